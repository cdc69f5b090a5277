//! Paying: places as they become final, a deal, a cancellation, and the end.

use std::cmp::Reverse;

use super::{Director, Entry, Finish, Refusal};
use crate::{
    chips::Chips,
    protocol::{Net, PlayerRef, TournamentStatus},
    time::Timestamp,
    tournament::{EntryNo, Order, Outcome, Payout, count, icm, prizes},
};

impl Finish {
    pub(super) fn place(self, entries: u32) -> u32 {
        (entries + 1).saturating_sub(self.outlasted + self.tied)
    }

    /// Those who tie share their places' prizes.
    pub(super) fn prize(self, entries: u32, prizes: &[Chips]) -> Chips {
        let from = self.place(entries).saturating_sub(1) as usize;
        let shared = prizes.iter().skip(from).take(self.tied as usize).copied().sum();
        prizes::split(shared, self.tied as usize).nth(self.nth as usize).unwrap_or_default()
    }
}

impl Director {
    pub const MOST_IN_A_DEAL: u32 = 10;

    pub(super) fn pay(&mut self, player: Option<PlayerRef>, amount: Chips, payout: Payout) {
        if !amount.is_zero() {
            self.order(Order::Pay { player, amount, payout });
        }
    }

    /// What the pool must hold, bounties included.
    pub fn unpaid(&self) -> Chips {
        let paid = |entry: &Entry| entry.prize.unwrap_or_default() + entry.bounties;
        let collected = self.structure.buy_in.times(self.entry_count().into());
        let was_refunded = self.status == TournamentStatus::Cancelled && self.clock.level == 0;
        if was_refunded {
            Chips::ZERO
        } else {
            collected.above(self.entries.iter().map(paid).sum())
        }
    }

    pub(super) fn pay_final_places(&mut self) {
        let owed = self.numbered().filter(|(_, entry)| entry.prize.is_none());
        let owed: Vec<(EntryNo, Finish)> =
            owed.filter_map(|(number, entry)| Some((number, entry.finish?))).collect();
        if !owed.is_empty() && !self.is_registration_open() {
            let entries = self.entry_count();
            let prizes = self.structure.prizes(entries);
            for (number, finish) in owed {
                self.award(number, finish.prize(entries, &prizes));
            }
        }
    }

    fn award(&mut self, number: EntryNo, prize: Chips) {
        let (entries, buy_in) = (self.entry_count(), self.structure.buy_in);
        let bots = count(self.entries.iter().take_while(|entry| entry.player.is_none()).count());
        let Some(entry) = self.entry_mut(number) else { return };
        entry.prize = Some(prize);
        let Entry { player, bounties, finish, .. } = *entry;
        self.pay(player, prize, Payout::Prize);
        if let (Some(player), Some(finish)) = (player, finish) {
            let Net(net) = Net::of(prize + bounties, buy_in);
            let from_house = net.saturating_mul(bots.into()) / i64::from(entries.max(2) - 1);
            let place = finish.place(entries);
            self.order(Order::Record(Outcome { player, place, prize, bounties, from_house }));
        }
    }

    /// Those who are left, the chip leader first.
    pub(super) fn leaders(&self) -> Vec<(EntryNo, Chips)> {
        let left = self.numbered().filter(|(_, entry)| entry.is_in());
        let mut left: Vec<_> = left.map(|(number, entry)| (number, entry.stack)).collect();
        left.sort_by_key(|(_, stack)| Reverse(*stack));
        left
    }

    /// What each stack that is left is worth, the chip leader's first.
    pub(super) fn worth(&self) -> Vec<(EntryNo, Chips)> {
        let (numbers, stacks): (Vec<EntryNo>, Vec<Chips>) = self.leaders().into_iter().unzip();
        let prizes = self.structure.prizes(self.entry_count());
        numbers.into_iter().zip(icm::worth(&stacks, &prizes)).collect()
    }

    pub(super) fn check_deal(&self) -> Result<(), Refusal> {
        self.check_running()?;
        (self.left() <= Self::MOST_IN_A_DEAL).then_some(()).ok_or(Refusal::TooManyToDeal)
    }

    pub fn may_deal(&self, player: PlayerRef) -> Result<EntryNo, Refusal> {
        self.check_deal()?;
        match self.entry_of(player) {
            Some((_, entry)) if entry.is_in() && self.agreed => Err(Refusal::Agreed),
            Some((number, entry)) if entry.is_in() => Ok(number),
            _ => Err(Refusal::NotIn),
        }
    }

    /// An acceptance stands from hand to hand, until somebody goes out or enters.
    pub fn accept_deal(&mut self, player: PlayerRef, accepts: bool) -> Result<(), Refusal> {
        let number = self.may_deal(player)?;
        self.entry_mut(number).into_iter().for_each(|entry| entry.accepts_deal = accepts);
        self.agreed = self.entries.iter().all(|entry| entry.accepts_deal || !entry.is_in());
        Ok(())
    }

    pub fn is_agreed(&self) -> bool {
        self.agreed
    }

    pub fn ended_by_deal(&self) -> bool {
        self.agreed && self.status == TournamentStatus::Finished
    }

    pub(super) fn forget_the_deal(&mut self) {
        if !self.agreed {
            self.entries.iter_mut().for_each(|entry| entry.accepts_deal = entry.player.is_none());
        }
    }

    /// Whether no two are left, or no person.
    pub(super) fn is_decided(&self) -> bool {
        let has_person = self.entries.iter().any(|entry| entry.is_in() && entry.player.is_some());
        !has_person || self.left() < 2
    }

    fn awaits_reentry(&self) -> bool {
        let may_return =
            |entry: &Entry| entry.player.is_some() && self.may_register(entry.player).is_ok();
        self.reentry_until.is_some() && self.entries.iter().any(may_return)
    }

    pub(super) fn end_if_decided(&mut self, now: Timestamp) {
        let is_open = self.is_registration_open();
        self.reentry_until.take_if(|until| *until <= now || !is_open);
        if self.agreed && self.have_all_stopped() {
            self.end(TournamentStatus::Finished, self.worth(), now);
        } else if self.is_decided() && !self.awaits_reentry() {
            self.end(TournamentStatus::Finished, Vec::new(), now);
        }
    }

    /// Before the start everyone is refunded. After it, running hands are void, and each stack is
    /// paid what it is worth.
    pub fn cancel(&mut self, now: Timestamp) -> Result<(), Refusal> {
        self.check_live()?;
        if self.status == TournamentStatus::Running {
            self.end(TournamentStatus::Cancelled, self.worth(), now);
            return Ok(());
        }
        (self.status, self.ended_at) = (TournamentStatus::Cancelled, Some(now));
        for player in Vec::from_iter(self.entries.iter().map(|entry| entry.player)) {
            self.pay(player, self.structure.buy_in, Payout::Refund);
            self.orders.0.extend(player.map(Order::Retire));
        }
        Ok(())
    }

    /// Those who are left are placed by their chips, and keep their own bounties. Any of them with
    /// an amount in `agreed` gets that in place of their place's prize.
    fn end(&mut self, status: TournamentStatus, agreed: Vec<(EntryNo, Chips)>, now: Timestamp) {
        (self.status, self.ended_at, self.reentry_until) = (status, Some(now), None);
        for table in std::mem::take(&mut self.tables).into_iter().filter(|table| !table.frozen) {
            self.order(Order::Close { table: table.id });
        }
        self.place_the_fallen();
        let left = self.leaders();
        for &(number, _) in &left {
            self.pay_bounty(number, self.structure.bounty);
            let Some(entry) = self.entry_mut(number) else { continue };
            (entry.table, entry.moved) = (None, None);
            let player = entry.player;
            self.orders.0.extend(player.map(Order::Retire));
        }
        self.place(left);
        agreed.into_iter().for_each(|(number, amount)| self.award(number, amount));
    }
}
