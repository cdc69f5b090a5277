//! The record of finished hands.

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::{HandNo, TableId},
    table::Play,
    time::Timestamp,
};

use super::{Db, StoreError};
use crate::{auth::PlayerId, bank::LedgerAccount};

impl Db<'_, '_> {
    pub async fn record_hand(
        &mut self,
        (table, hand_no): (TableId, HandNo),
        record: &serde_json::Value,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO hands (table_id, hand_no, record, created_at) VALUES ($1, $2, $3, $4)",
            &[&table, &hand_no, &record.to_string(), &now],
        )
        .await?;
        Ok(())
    }

    /// `stack` is what the player has at the table once the hand is paid.
    #[rustfmt::skip]
    pub async fn record_play(
        &mut self,
        player: PlayerId,
        game: Game,
        (table, hand_no): (TableId, HandNo),
        play: &Play,
        stack: Chips,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO plays (player_id, game_type, table_id, hand_no, bet_amount, winnings,
                 rake, outcome, details, created_at, balance_after)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10,
                 $11 + COALESCE((SELECT balance FROM accounts WHERE id = $12), 0))",
            &[
                &player, &game, &table, &hand_no, &play.bet, &play.winnings, &play.rake,
                &play.outcome.to_owned(), &play.details.to_string(), &now, &stack,
                &LedgerAccount::Wallet(player),
            ],
        )
        .await?;
        Ok(())
    }
}
