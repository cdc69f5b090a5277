//! Changes to a wallet that its owner did not make.

use pete_shared::{
    protocol::{ChangeCause, ChangeId, Net, WalletChange},
    time::Timestamp,
};

use super::{Db, StoreError, columns::from_row};
use crate::model::PlayerId;

from_row!(WalletChange { id, amount, cause, note, at_ms });

impl Db<'_, '_> {
    /// Call in the transaction that moves the chips.
    pub async fn record_change(
        &mut self,
        player: PlayerId,
        amount: Net,
        cause: ChangeCause,
        note: Option<String>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO wallet_changes (player_id, amount, cause, note, created_at)
             VALUES ($1, $2, $3, $4, $5)",
            &[&player, &amount, &cause, &note, &now],
        )
        .await?;
        Ok(())
    }

    /// Newest first, from the one after `before`.
    pub async fn wallet_changes(
        &mut self,
        player: PlayerId,
        before: Option<ChangeId>,
        limit: u32,
    ) -> Result<Vec<WalletChange>, StoreError> {
        self.all(
            "SELECT id, amount, cause, note, created_at AS at_ms FROM wallet_changes
             WHERE player_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3",
            &[&player, &before.unwrap_or(ChangeId(i64::MAX)), &limit],
        )
        .await
    }

    /// Newest first: those after `since`, and older ones if the player has not played since them.
    pub async fn recent_changes(
        &mut self,
        player: PlayerId,
        since: Timestamp,
        limit: u32,
    ) -> Result<Vec<WalletChange>, StoreError> {
        self.all(
            "SELECT id, amount, cause, note, created_at AS at_ms FROM wallet_changes c
             WHERE player_id = $1 AND (created_at > $2 OR NOT EXISTS
                 (SELECT 1 FROM plays p WHERE p.player_id = $1 AND p.created_at > c.created_at))
             ORDER BY id DESC LIMIT $3",
            &[&player, &since, &limit],
        )
        .await
    }
}
