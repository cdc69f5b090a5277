//! The ledger entries that a step makes.

use pete_shared::chips::Chips;

use super::Step;
use crate::{
    model::{LedgerAccount, PlayerId, Reason, Transfer},
    tables::commit::Effect,
};

impl Step<'_> {
    pub(super) fn take_from(&mut self, player: PlayerId, amount: Chips, reason: Reason) {
        self.report.touched.push(player);
        self.bring_in(self.state.funding.account_of(player), amount, reason);
    }

    pub(super) fn pay_to(&mut self, player: PlayerId, amount: Chips) {
        // What they won may be chips that the house has only just put in.
        self.post_house();
        self.report.touched.push(player);
        self.pay_out(self.state.funding.account_of(player), amount, Reason::GetUp);
    }

    /// Posts what the engine has counted for the house since the last time.
    pub(super) fn post_house(&mut self) {
        let counted = self.state.engine.chairs().house();
        let posted = std::mem::replace(&mut self.posted, counted);
        let house = self.state.funding.house();
        self.bring_in(house, counted.put_in.above(posted.put_in), Reason::HouseIn);
        self.pay_out(house, counted.took_out.above(posted.took_out), Reason::HouseOut);
        self.pay_out(house, counted.raked.above(posted.raked), Reason::Rake);
    }

    fn bring_in(&mut self, debit: LedgerAccount, amount: Chips, reason: Reason) {
        self.balance += i128::from(amount.signed());
        self.post(Transfer { debit, credit: LedgerAccount::Table(self.at.table), amount, reason });
    }

    fn pay_out(&mut self, credit: LedgerAccount, amount: Chips, reason: Reason) {
        self.balance -= i128::from(amount.signed());
        self.post(Transfer { debit: LedgerAccount::Table(self.at.table), credit, amount, reason });
    }

    /// A step with no transfer is much cheaper to commit.
    fn post(&mut self, transfer: Transfer) {
        if !transfer.amount.is_zero() {
            self.effects.push(Effect::Transfer(transfer));
        }
    }
}
