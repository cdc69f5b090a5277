//! What the tables report: stacks, knockouts, and the order of going out.

use std::time::Duration;

use super::{Director, Finish};
use crate::{
    chips::Chips,
    ids::TableId,
    protocol::TournamentStatus,
    time::Timestamp,
    tournament::{Bust, EntryNo, MoveReason, Order, Payout, Report, count, prizes},
};

/// How long the end waits for someone who may enter again.
const TIME_TO_REENTER: Duration = Duration::from_secs(20);

impl Director {
    /// Each table's reports must come in order, and all of them before the next `direct`.
    pub fn hear(&mut self, from: TableId, report: Report, now: Timestamp) {
        let running = self.status == TournamentStatus::Running;
        let Some(at) = self.tables.iter().position(|table| running && table.id == from) else {
            return;
        };
        let table = &mut self.tables[at];
        match report {
            Report::Hand { stacks, busts } => {
                table.cue.after_hand(!busts.is_empty());
                table.entries.retain(|entry| busts.iter().all(|bust| bust.entry != *entry));
                self.end_hand(&stacks, &busts, now);
            }
            Report::Stopped(order) => {
                let turn =
                    |entry: &EntryNo| order.iter().take_while(|other| *other != entry).count();
                table.entries.sort_by_key(turn);
                table.stopped = true;
            }
            Report::Frozen => table.frozen = true,
            Report::Lost => {
                for number in self.tables.remove(at).entries {
                    if let Some(entry) = self.entry_mut(number) {
                        (entry.table, entry.moved) = (None, Some((MoveReason::TableLost, 0)));
                    }
                }
            }
        }
    }

    fn end_hand(&mut self, stacks: &[(EntryNo, Chips)], busts: &[Bust], now: Timestamp) {
        let waits_for_others = !busts.is_empty() && self.is_hand_for_hand();
        if !busts.is_empty() && !waits_for_others {
            self.place_the_fallen();
        }
        for &(number, stack) in stacks {
            if let Some(entry) = self.entry_mut(number).filter(|_| !stack.is_zero()) {
                entry.stack = stack;
                entry.moved = entry.moved_because().and(entry.moved).map(|(why, n)| (why, n + 1));
            }
        }
        for bust in busts {
            self.knock_out(bust, now);
        }
        if !busts.is_empty() && !waits_for_others {
            self.place_the_fallen();
        }
    }

    fn knock_out(&mut self, Bust { entry: number, by }: &Bust, now: Timestamp) {
        let Some(entry) = self.entry_mut(*number).filter(|entry| entry.is_in()) else { return };
        let (began_with, player) = (std::mem::take(&mut entry.stack), entry.player);
        (entry.table, entry.moved) = (None, None);
        self.fallen.push((*number, began_with));
        // With nobody to claim it, a bounty goes back to its owner.
        let winners = if by.is_empty() { std::slice::from_ref(number) } else { by };
        for (winner, share) in
            winners.iter().zip(prizes::split(self.structure.bounty, winners.len()))
        {
            self.pay_bounty(*winner, share);
        }
        if let Some(player) = player {
            self.order(Order::Retire(player));
            if self.may_register(Some(player)).is_ok() {
                self.reentry_until = Some(now + TIME_TO_REENTER);
            }
        }
        self.forget_the_deal();
    }

    pub(super) fn pay_bounty(&mut self, to: EntryNo, amount: Chips) {
        let Some(entry) = self.entry_mut(to) else { return };
        entry.bounties += amount;
        let player = entry.player;
        self.pay(player, amount, Payout::Bounty);
    }

    /// Whether the next to go out is the last to win nothing, and could be at any of several tables.
    pub fn is_hand_for_hand(&self) -> bool {
        let unplaced = self.left() + count(self.fallen.len());
        self.tables.len() > 1 && unplaced == self.structure.paid(self.entry_count()) + 1
    }

    /// Whether every table that can play a hand has stopped.
    pub(super) fn have_all_stopped(&self) -> bool {
        self.tables.iter().all(|table| table.stopped || table.frozen || table.entries.len() < 2)
    }

    /// Hand for hand, those who go out at any table count as out in the one hand.
    pub(super) fn place_the_fallen_in_time(&mut self) {
        if !self.fallen.is_empty() && (self.have_all_stopped() || !self.is_hand_for_hand()) {
            self.place_the_fallen();
        }
    }

    pub(super) fn place_the_fallen(&mut self) {
        let fallen = std::mem::take(&mut self.fallen);
        self.place(fallen);
    }

    /// Gives these the lowest places that are left, by their chips. Equal stacks tie.
    pub(super) fn place(&mut self, mut entries: Vec<(EntryNo, Chips)>) {
        let mut outlasted =
            count(self.entries.iter().filter(|entry| entry.finish.is_some()).count());
        entries.sort_by_key(|&(number, chips)| (chips, number));
        for equals in entries.chunk_by(|(_, a), (_, b)| a == b) {
            let tied = count(equals.len());
            for (nth, (number, _)) in (0..).zip(equals) {
                if let Some(entry) = self.entry_mut(*number) {
                    entry.finish = Some(Finish { outlasted, tied, nth });
                }
            }
            outlasted += tied;
        }
    }
}
