//! The pool's entries in the ledger, and each entry's result. With its own chips there are none.

use pete_shared::{
    chips::Chips,
    tournament::{Outcome, Payout},
};

use super::Update;
use crate::{
    model::{EntryKey, LedgerAccount, PlayerId, Reason, Transfer},
    store::{Db, StoreError, TournamentResult},
};

/// The house stands for the bots.
fn account(player: Option<PlayerId>) -> LedgerAccount {
    player.map_or(LedgerAccount::House, LedgerAccount::Wallet)
}

impl Update<'_> {
    pub(super) async fn collect(
        &mut self,
        db: &mut Db<'_, '_>,
        player: Option<PlayerId>,
        amount: Chips,
    ) -> Result<(), StoreError> {
        let (debit, credit) = (account(player), LedgerAccount::Pool(self.id));
        self.post(db, Transfer { debit, credit, amount, reason: Reason::Entry }).await?;
        self.stake(db, player, amount.signed()).await
    }

    pub(super) async fn pay(
        &mut self,
        db: &mut Db<'_, '_>,
        player: Option<PlayerId>,
        amount: Chips,
        payout: Payout,
    ) -> Result<(), StoreError> {
        let (reason, unstaked) = match payout {
            Payout::Refund => (Reason::Refund, amount),
            Payout::Prize => (Reason::Prize, Chips::ZERO),
            Payout::Bounty => (Reason::Bounty, Chips::ZERO),
        };
        let (debit, credit) = (LedgerAccount::Pool(self.id), account(player));
        self.post(db, Transfer { debit, credit, amount, reason }).await?;
        self.stake(db, player, -unstaked.signed()).await
    }

    pub(super) async fn record(
        &mut self,
        db: &mut Db<'_, '_>,
        outcome: Outcome,
    ) -> Result<(), StoreError> {
        let Outcome { player, place, prize, bounties, from_house } = outcome;
        let (details, director) = (&self.scene.tournament.details, &self.scene.tournament.director);
        let (player, buy_in) = (PlayerId::from(player), details.terms.buyin);
        if !details.terms.has_own_chips() && !buy_in.is_zero() {
            let result = TournamentResult {
                player,
                game: details.terms.game(),
                buy_in,
                winnings: prize + bounties,
                house_win: from_house,
                details: serde_json::json!({
                    "tournament": self.id,
                    "name": details.name,
                    "place": place,
                    "entries": director.entry_count(),
                    "prize": prize,
                    "bounties": bounties,
                }),
            };
            db.record_result(&result, self.now).await?;
        }
        self.stake(db, Some(player), -buy_in.signed()).await
    }

    async fn post(&mut self, db: &mut Db<'_, '_>, transfer: Transfer) -> Result<(), StoreError> {
        let details = &mut self.scene.tournament.details;
        if details.terms.has_own_chips() {
            return Ok(());
        }
        details.postings += 1;
        db.post(&EntryKey::Pool(self.id, details.postings), transfer, self.now).await
    }

    /// Counts what a person's wallet has in the pool, and has them told.
    async fn stake(
        &mut self,
        db: &mut Db<'_, '_>,
        player: Option<PlayerId>,
        by: i64,
    ) -> Result<(), StoreError> {
        self.aftermath.touched.extend(player);
        match player.filter(|_| by != 0 && !self.scene.tournament.details.terms.has_own_chips()) {
            Some(player) => db.add_stake((self.id, player), by).await,
            None => Ok(()),
        }
    }
}
