//! Tables and wallets that obey a director, and check each of its orders.

use std::{collections::BTreeMap, time::Duration};

use pete_shared::{
    chips::Chips,
    ids::TableId,
    protocol::{EntryLine, PlayerRef, TournamentTerms},
    seed::{GameRng, Seed},
    time::Timestamp,
    tournament::{Bust, Cue, Director, Entrant, EntryNo, Order, Outcome, Report},
};

pub struct Table {
    /// From the next to post the big blind.
    pub stacks: Vec<(EntryNo, Chips)>,
    pub cue: Cue,
    /// Who is in the running hand.
    pub hand: Vec<EntryNo>,
    has_reported_stop: bool,
}

pub struct Room {
    pub director: Director,
    pub terms: TournamentTerms,
    pub now: Timestamp,
    pub rng: GameRng,
    pub tables: BTreeMap<TableId, Table>,
    /// Each player's net, and the house's under `None`.
    pub wallets: BTreeMap<Option<i64>, i64>,
    pub pool: Chips,
    pub outcomes: Vec<Outcome>,
    reports: Vec<(TableId, Report)>,
}

impl Room {
    /// Players are numbered from 0, and so are their entries if there are no bots.
    pub fn start(terms: TournamentTerms, people: i64, seed: u64) -> Self {
        let mut room = Self::plan(terms, people, seed);
        room.director.start(room.now).ok();
        room.sweep();
        room
    }

    pub fn plan(terms: TournamentTerms, people: i64, seed: u64) -> Self {
        terms.check().unwrap();
        let (now, rng) = (Timestamp(0), Seed::numbered(seed).rng());
        let (tables, wallets, pool, outcomes, reports) = Default::default();
        let director = Director::new(&terms, None, now);
        let mut room = Self { director, terms, now, rng, tables, wallets, pool, outcomes, reports };
        for player in 0..people {
            room.director.register(PlayerRef(player), format!("p{player}")).unwrap();
        }
        room.director.fit_levels(&room.terms);
        room
    }

    pub fn pass(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
        self.sweep();
    }

    /// As the server does it, through a save and a load.
    pub fn sweep(&mut self) {
        for _ in 0..10 {
            for (table, report) in std::mem::take(&mut self.reports) {
                self.director.hear(table, report, self.now);
            }
            let orders = self.director.direct(self.now, &mut self.rng);
            if orders.is_empty() {
                let (format, bytes) = self.director.save();
                return self.director = Director::load(format, &bytes).unwrap();
            }
            orders.into_iter().for_each(|order| self.obey(order));
        }
        panic!("the orders would not end");
    }

    fn table(&mut self, id: TableId) -> &mut Table {
        self.tables.get_mut(&id).unwrap()
    }

    fn seat(&mut self, id: TableId, stack: (EntryNo, Chips)) {
        let seats = usize::from(self.director.structure().seats);
        self.table(id).stacks.push(stack);
        assert!(self.table(id).stacks.len() <= seats, "a table is overfull");
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Open { table, cue, entrants, .. } => {
                let (stacks, hand) = Default::default();
                self.tables.insert(table, Table { stacks, cue, hand, has_reported_stop: false });
                for Entrant { entry, stack, .. } in entrants {
                    self.seat(table, (entry, stack));
                }
                self.report_any_stop(table);
            }
            Order::Seat { table, entrant } => self.seat(table, (entrant.entry, entrant.stack)),
            Order::Move { entry, from, to } => {
                let from = self.table(from);
                assert!(from.hand.is_empty() && from.cue.hold.is_some(), "moved during a hand");
                let at = from.stacks.iter().position(|(number, _)| *number == entry).unwrap();
                let stack = from.stacks.remove(at);
                self.seat(to, stack);
            }
            Order::Cue { table, cue } => {
                self.table(table).cue = cue;
                self.table(table).has_reported_stop &= cue.hold.is_some();
                self.report_any_stop(table);
            }
            Order::Close { table } => {
                let closed = self.tables.remove(&table).unwrap();
                assert!(closed.stacks.is_empty() || !self.director.status().is_live());
            }
            Order::Collect { player, amount } => {
                *self.wallets.entry(player.map(|player| player.0)).or_default() -= amount.signed();
                self.pool += amount;
            }
            Order::Pay { player, amount, .. } => {
                *self.wallets.entry(player.map(|player| player.0)).or_default() += amount.signed();
                self.pool = self.pool.checked_sub(amount).expect("the pool is overdrawn");
            }
            Order::Record(outcome) => self.outcomes.push(outcome),
            Order::Retire(_) => {}
        }
    }

    fn report_any_stop(&mut self, id: TableId) {
        let table = self.table(id);
        if table.cue.hold.is_some() && table.hand.is_empty() && !table.has_reported_stop {
            table.has_reported_stop = true;
            let order = table.stacks.iter().map(|(entry, _)| *entry).collect();
            self.reports.push((id, Report::Stopped(order)));
        }
    }

    /// Answers whether the table could.
    pub fn deal(&mut self, id: TableId) -> bool {
        let table = self.table(id);
        let can = table.cue.hold.is_none() && table.hand.is_empty() && table.stacks.len() > 1;
        if can {
            table.hand = table.stacks.iter().map(|(entry, _)| *entry).collect();
            table.stacks.rotate_left(1);
        }
        can
    }

    /// The `winner` takes up to so much from each of the losers. The director is not yet told.
    pub fn end_hand(&mut self, id: TableId, winner: EntryNo, losses: &[(EntryNo, Chips)]) {
        let table = self.table(id);
        assert!(
            table.hand.contains(&winner)
                && losses.iter().all(|(loser, _)| table.hand.contains(loser))
        );
        let mut pot = Chips::ZERO;
        for (entry, stack) in &mut table.stacks {
            pot += stack.take(
                losses.iter().find(|(loser, _)| loser == entry).map_or(Chips::ZERO, |lost| lost.1),
            );
        }
        table.stacks.iter_mut().filter(|(entry, _)| *entry == winner).for_each(|won| won.1 += pot);
        let stacks = table.stacks.clone();
        let out = table.stacks.extract_if(.., |(_, stack)| stack.is_zero());
        let busts: Vec<Bust> = out.map(|(entry, _)| Bust { entry, by: vec![winner] }).collect();
        table.cue.after_hand(!busts.is_empty());
        (table.hand, table.has_reported_stop) = (Vec::new(), false);
        self.reports.push((id, Report::Hand { stacks, busts }));
        self.report_any_stop(id);
    }

    /// Plays one hand at the winner's table, and tells the director.
    pub fn hand(&mut self, winner: u32, losses: &[(u32, u64)]) {
        let table = self.line(winner).table.unwrap();
        assert!(self.deal(table) || !self.tables[&table].hand.is_empty(), "the table is holding");
        let losses: Vec<_> =
            losses.iter().map(|&(loser, lost)| (EntryNo(loser), Chips::new(lost))).collect();
        self.end_hand(table, EntryNo(winner), &losses);
        self.sweep();
    }

    pub fn report(&mut self, table: TableId, report: Report) {
        self.reports.push((table, report));
        self.sweep();
    }

    pub fn line(&self, entry: u32) -> EntryLine {
        let mut lines = self.director.standings().lines.into_iter();
        lines.find(|(number, _)| number.0 == entry).unwrap().1
    }

    /// Each table's entries, from the next to post the big blind. The tables go by their numbers.
    pub fn seating(&self) -> Vec<Vec<u32>> {
        let entries =
            |id: TableId| self.tables[&id].stacks.iter().map(|(entry, _)| entry.0).collect();
        self.director.tables().iter().map(|table| entries(table.id)).collect()
    }
}
