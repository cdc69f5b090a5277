//! Who plays at which table, and when each table may deal.

use std::cmp::Reverse;

use rand::seq::SliceRandom;

use super::{Director, Table};
use crate::{
    ids::TableId,
    protocol::Hold,
    seed::GameRng,
    tournament::{Cue, Entrant, EntryNo, MoveReason, Order},
};

/// A table as it will be once every move that is wanted has been made.
struct Planned {
    at: usize,
    players: usize,
}

impl Director {
    pub(super) fn arrange_tables(&mut self, rng: &mut GameRng) {
        self.seat_newcomers(rng);
        let hand_for_hand = self.is_hand_for_hand();
        // Hand for hand, nobody moves until the hand is over everywhere.
        let is_between_hands = !hand_for_hand || self.have_all_stopped();
        let awaited = if is_between_hands { self.balance(rng) } else { Vec::new() };
        self.has_spread |= self.tables.len() > 1;
        let all = self.cue();
        let next_hand = is_between_hands && awaited.is_empty();
        for table in self.tables.iter_mut().filter(|table| !table.frozen) {
            let is_playing_its_hand = table.cue.hand_for_hand && table.cue.hold.is_none();
            let own = match all.hand_for_hand {
                _ if awaited.contains(&table.id) => Some(Hold::Seating),
                true if !next_hand && !is_playing_its_hand => Some(Hold::HandForHand),
                _ => None,
            };
            let cue = Cue { hold: all.hold.or(own), ..all };
            if cue != table.cue {
                (table.cue, table.stopped) = (cue, table.stopped && cue.hold.is_some());
                self.orders.0.push(Order::Cue { table: table.id, cue });
            }
        }
    }

    /// What holds for every table.
    fn cue(&self) -> Cue {
        let holds = [
            (self.agreed, Hold::Deal),
            (self.is_paused(), Hold::Paused),
            (self.is_decided(), Hold::Reentry),
            (self.clock.on_break, Hold::Break),
        ];
        Cue {
            level: self.clock.level,
            blinds: self.structure.level(self.clock.level),
            hold: holds.into_iter().find_map(|(holds, why)| holds.then_some(why)),
            hand_for_hand: self.is_hand_for_hand(),
            final_table: self.tables.len() == 1,
        }
    }

    fn working(&self) -> Vec<Planned> {
        let working = self.tables.iter().enumerate().filter(|(_, table)| !table.frozen);
        working.map(|(at, table)| Planned { at, players: table.entries.len() }).collect()
    }

    fn tables_needed(&self, players: usize) -> usize {
        players.div_ceil(self.structure.seats.into())
    }

    /// Each goes to the emptiest table, of as few as will hold everyone.
    fn seat_newcomers(&mut self, rng: &mut GameRng) {
        let unseated = self.numbered().filter(|(_, entry)| entry.is_in() && entry.table.is_none());
        let mut unseated: Vec<EntryNo> = unseated.map(|(number, _)| number).collect();
        if unseated.is_empty() {
            return;
        }
        unseated.shuffle(rng);
        let working = self.working();
        let players = working.iter().map(|table| table.players).sum::<usize>() + unseated.len();
        let new: Vec<TableId> =
            (working.len()..self.tables_needed(players)).map(|_| self.add_table(rng)).collect();
        for number in unseated {
            let working = self.tables.iter_mut().filter(|table| !table.frozen);
            let Some(table) = working.min_by_key(|table| table.entries.len()) else { return };
            table.entries.push(number);
            let table = table.id;
            self.entry_mut(number).into_iter().for_each(|entry| entry.table = Some(table));
            if let Some(entrant) = self.entrant(number).filter(|_| !new.contains(&table)) {
                self.order(Order::Seat { table, entrant });
            }
        }
        let cue = self.cue();
        let cue = Cue { hand_for_hand: false, ..cue };
        for at in 0..self.tables.len() {
            let Table { id: table, number, ref entries, .. } = self.tables[at];
            if new.contains(&table) {
                let entrants = entries.iter().filter_map(|number| self.entrant(*number)).collect();
                self.tables[at].cue = cue;
                self.order(Order::Open { table, number, cue, entrants });
            }
        }
    }

    /// It gets the lowest number that is not in use.
    fn add_table(&mut self, rng: &mut GameRng) -> TableId {
        let at =
            (1..).zip(&self.tables).take_while(|(number, table)| table.number == *number).count();
        let (id, number, cue) = (TableId::random(rng), at as u32 + 1, self.cue());
        let table = Table { id, number, entries: Vec::new(), cue, stopped: false, frozen: false };
        self.tables.insert(at, table);
        id
    }

    fn entrant(&self, entry: EntryNo) -> Option<Entrant> {
        let found = self.entry(entry)?;
        Some(Entrant { entry, player: found.player, name: found.name.clone(), stack: found.stack })
    }

    /// Makes the moves that it can. Answers the tables that must stop for the others.
    fn balance(&mut self, rng: &mut GameRng) -> Vec<TableId> {
        let (mut plan, mut awaited, mut closed) = (self.working(), Vec::new(), Vec::new());
        let needed = self.tables_needed(plan.iter().map(|table| table.players).sum()).max(1);
        let readiness = |table: &Table| (table.stopped, table.cue.hold.is_some());
        // Every table that breaks is chosen first, so that nobody is sent to one of them.
        plan.sort_by_key(|table| (readiness(&self.tables[table.at]), Reverse(table.players)));
        for Planned { at, players } in plan.split_off(needed.min(plan.len())) {
            let table = &mut self.tables[at];
            table.entries.shuffle(rng);
            if table.stopped {
                closed.push(table.id)
            } else {
                awaited.push(table.id)
            }
            (0..players).for_each(|_| self.send_one(at, &mut plan, MoveReason::TableBroke));
        }
        loop {
            let fewest = plan.iter().map(|table| table.players).min().unwrap_or(0);
            let fullest = plan
                .iter_mut()
                .max_by_key(|table| (table.players, readiness(&self.tables[table.at])));
            let Some(fullest) = fullest.filter(|table| table.players > fewest + 1) else { break };
            fullest.players -= 1;
            let at = fullest.at;
            awaited.extend((!self.tables[at].stopped).then_some(self.tables[at].id));
            self.send_one(at, &mut plan, MoveReason::Balance);
        }
        self.tables.retain(|table| !closed.contains(&table.id));
        self.orders.0.extend(closed.into_iter().map(|table| Order::Close { table }));
        awaited
    }

    /// Counts one more at the emptiest table. If the table `from` has stopped, its first goes there.
    fn send_one(&mut self, from: usize, plan: &mut [Planned], why: MoveReason) {
        let Some(emptiest) = plan.iter_mut().min_by_key(|table| table.players) else { return };
        emptiest.players += 1;
        let source = &mut self.tables[from];
        if source.stopped && !source.entries.is_empty() {
            let (entry, from) = (source.entries.remove(0), source.id);
            let target = &mut self.tables[emptiest.at];
            target.entries.push(entry);
            let to = target.id;
            if let Some(entry) = self.entry_mut(entry) {
                (entry.table, entry.moved) = (Some(to), Some((why, 0)));
            }
            self.order(Order::Move { entry, from, to });
        }
    }
}
