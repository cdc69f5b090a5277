//! A request at the cage, from asking to verdict, with the entries that each change posts.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    euros::Euros,
    protocol::{CageRequest, ChangeCause, ErrorCode, EscrowKind, EscrowState, Guid, Net},
    time::Timestamp,
};

use super::trade::Position;
use crate::{
    model::{EntryKey, LedgerAccount, PlayerId, Reason, Transfer},
    store::{Db, Escrow, StoreError},
};

/// How long a buy-in waits for gogobee. A cash-out waits for ever, or until it is cancelled.
pub const BUYIN_LAPSES: Duration = Duration::from_mins(10);
const CANCELLED: &str = "cancelled";

#[derive(Clone, Debug, Default)]
pub struct Verdict {
    /// Whether the euros moved.
    pub ok: bool,
    pub reason: Option<String>,
    pub balance_after: Option<Euros>,
    pub admin: Option<PlayerId>,
}

#[derive(Clone, Debug)]
pub enum Change {
    Claim,
    Decide(Verdict),
    Cancel,
    /// Only what the passing of time does.
    Age,
}

impl Escrow {
    pub async fn request(
        db: &mut Db<'_, '_>,
        guid: Guid,
        (player_id, matrix_user): (PlayerId, String),
        kind: EscrowKind,
        amount: Chips,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        if amount.is_zero() {
            return Err(ErrorCode::Invalid.because("Ask for at least 1 chip.").into());
        }
        let row = Self {
            guid,
            player_id,
            matrix_user,
            kind,
            amount,
            state: EscrowState::Requested,
            reason: None,
            balance_after: None,
            decided_by: None,
            created_at: now,
            first_claimed_at: None,
        };
        let position = Position::of(db, player_id).await?;
        match kind {
            EscrowKind::Buyin if amount > position.may_buy() => {
                return Err(position.buy_limit().into());
            }
            EscrowKind::Buyin => {}
            EscrowKind::Cashout => {
                position.no_cashout().map_or(Ok(()), Err)?;
                row.post(db, Reason::CashOut, now).await?;
            }
        }
        db.save_escrow(&row, now).await
    }

    /// Every change of state is here. What does not apply to the row leaves it as it is.
    pub async fn change(
        mut self,
        db: &mut Db<'_, '_>,
        change: Change,
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        use EscrowKind::{Buyin, Cashout};
        use EscrowState::{Claimed, Expired, Funded, Rejected, Requested, Settled};
        let lapsed = self.kind == Buyin && self.created_at + BUYIN_LAPSES <= now;
        self.state = match (self.state, change) {
            (Requested, Change::Claim | Change::Age) if lapsed => Expired,
            (Requested | Claimed, Change::Claim) => {
                self.first_claimed_at.get_or_insert(now);
                Claimed
            }
            (Requested, Change::Cancel) => {
                self.reason = Some(CANCELLED.to_owned());
                Expired
            }
            (_, Change::Cancel) => {
                let why =
                    format!("That request cannot be cancelled now. {}", self.shown().progress);
                return Err(ErrorCode::Conflict.because(why).into());
            }
            (Claimed, Change::Decide(Verdict { ok, reason, balance_after, admin })) => {
                (self.reason, self.balance_after, self.decided_by) = (reason, balance_after, admin);
                match (ok, self.kind) {
                    (true, Buyin) => Funded,
                    (true, Cashout) => Settled,
                    (false, _) => Rejected,
                }
            }
            (_, Change::Decide(Verdict { admin: Some(_), .. })) => {
                let why = "Only a claimed request with no verdict can be decided by hand.";
                return Err(ErrorCode::Conflict.because(why).into());
            }
            (Funded | Settled, Change::Decide(Verdict { ok: false, .. })) => {
                return self.contradicted(db, ["The euros moved", "They did not move"], now).await;
            }
            (Rejected | Expired, Change::Decide(Verdict { ok: true, .. })) => {
                return self.contradicted(db, ["No euros moved", "They moved"], now).await;
            }
            _ => return Ok(self),
        };
        if let Some(reason) = ending(self.kind, self.state) {
            self.post(db, reason, now).await?;
        }
        if (self.kind, self.state) == (Cashout, Rejected) {
            let back = Net(self.amount.signed());
            db.record_change(self.player_id, back, ChangeCause::CashoutRefused, None, now).await?;
        }
        db.save_escrow(&self, now).await?;
        Ok(self)
    }

    async fn contradicted(
        self,
        db: &mut Db<'_, '_>,
        [stands, verdict]: [&str; 2],
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        let kind = if self.kind == EscrowKind::Buyin { "Buy-in" } else { "Cash-out" };
        let words = [format!("{kind} of {}", self.amount), stands.to_owned(), verdict.to_owned()];
        db.record_contradiction((&self.guid, self.player_id), words, now).await.map(|()| self)
    }

    async fn post(
        &self,
        db: &mut Db<'_, '_>,
        reason: Reason,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let (debit, credit) = route(self.player_id, reason);
        let key = EntryKey::Escrow { guid: &self.guid, ends: reason != Reason::CashOut };
        db.post(&key, Transfer { debit, credit, amount: self.amount, reason }, now).await
    }

    pub fn shown(self) -> CageRequest {
        let progress = match (self.state, self.reason.as_deref()) {
            (EscrowState::Requested, _) => "Waiting for gogobee to pick it up.",
            (EscrowState::Claimed, _) => "gogobee is moving the euros.",
            (EscrowState::Funded, _) => "The chips are in your wallet.",
            (EscrowState::Settled, _) => "Paid out in euros.",
            (EscrowState::Expired, Some(CANCELLED)) => "You cancelled it.",
            (EscrowState::Expired, _) => "gogobee did not come for it in time. No euros moved.",
            (EscrowState::Rejected, _) if self.decided_by.is_some() => {
                "An admin found that no euros moved."
            }
            (EscrowState::Rejected, Some("insufficient_funds"))
                if self.kind == EscrowKind::Buyin =>
            {
                "You do not have enough euros."
            }
            (EscrowState::Rejected, Some("unknown_kind")) => {
                "gogobee did not understand the request."
            }
            (EscrowState::Rejected, _) => "gogobee refused it.",
        };
        let returned = ending(self.kind, self.state) == Some(Reason::CashBack);
        let Self { guid, kind, amount, state, balance_after, created_at: created_ms, .. } = self;
        let progress = format!("{progress}{}", if returned { " The chips came back." } else { "" });
        CageRequest { guid, kind, amount, state, progress, balance_after, created_ms }
    }
}

/// The entry that a request posts on reaching this state.
pub fn ending(kind: EscrowKind, state: EscrowState) -> Option<Reason> {
    match (kind, state) {
        (EscrowKind::Buyin, EscrowState::Funded) => Some(Reason::BuyIn),
        (EscrowKind::Cashout, EscrowState::Settled) => Some(Reason::CashPaid),
        (EscrowKind::Cashout, EscrowState::Rejected | EscrowState::Expired) => {
            Some(Reason::CashBack)
        }
        _ => None,
    }
}

/// The accounts that one of the cage's entries debits and credits.
pub fn route(player: PlayerId, reason: Reason) -> (LedgerAccount, LedgerAccount) {
    let wallet = LedgerAccount::Wallet(player);
    match reason {
        Reason::BuyIn => (LedgerAccount::Outside, wallet),
        Reason::CashOut => (wallet, LedgerAccount::Escrow),
        Reason::CashBack => (LedgerAccount::Escrow, wallet),
        _ => (LedgerAccount::Escrow, LedgerAccount::Outside),
    }
}
