//! The ledger entries that a step makes.

use pete_shared::chips::Chips;

use super::Step;
use crate::{
    model::{Party, PlayerId, Reason, Trade},
    tables::commit::Effect,
};

impl Step<'_> {
    pub(super) fn take_from(&mut self, player: PlayerId, amount: Chips, reason: Reason) {
        self.report.touched.push(player);
        self.post(Trade::In(Party::Person(player), amount), reason);
    }

    pub(super) fn pay_to(&mut self, player: PlayerId, amount: Chips, reason: Reason) {
        // What they won may be chips that the house has only just put in.
        self.post_house();
        self.report.touched.push(player);
        self.post(Trade::Out(Party::Person(player), amount), reason);
    }

    /// Posts what the engine has counted for the house since the last time.
    pub(super) fn post_house(&mut self) {
        let counted = self.state.engine.chairs().house();
        let posted = std::mem::replace(&mut self.posted, counted);
        let house = Party::House;
        self.post(Trade::In(house, counted.put_in.above(posted.put_in)), Reason::HouseIn);
        self.post(Trade::Out(house, counted.took_out.above(posted.took_out)), Reason::HouseOut);
        self.post(Trade::Out(house, counted.raked.above(posted.raked)), Reason::Rake);
    }

    pub(super) fn post(&mut self, trade: Trade, reason: Reason) {
        self.balance += i128::from(trade.signed());
        let posting = self.state.funding.posting(self.at.table, trade, reason);
        self.effects.extend(posting.map(Effect::from));
    }
}
