//! The record of finished hands.

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::{HandNo, Seat, TableId},
    protocol::Net,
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

    pub async fn record_shown(
        &mut self,
        (table, hand_no): (TableId, HandNo),
        seat: Seat,
    ) -> Result<(), StoreError> {
        self.execute(
            "UPDATE hands SET shown = shown | $3 WHERE table_id = $1 AND hand_no = $2",
            &[&table, &hand_no, &1_i64.unbounded_shl(seat.0.into())],
        )
        .await?;
        Ok(())
    }

    pub async fn house_win_since(
        &mut self,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<i64, StoreError> {
        self.one(
            "SELECT CAST(COALESCE(SUM(house_win), 0) AS BIGINT) FROM plays
             WHERE player_id = $1 AND created_at >= $2",
            &[&player, &since],
        )
        .await
    }

    /// `stack` is what the player has at the table once the hand is paid.
    #[rustfmt::skip]
    pub async fn record_play(
        &mut self,
        player: PlayerId,
        game: Game,
        (table, hand_no): (TableId, HandNo),
        (play, house_win): (&Play, i64),
        stack: Chips,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO plays (player_id, game_type, table_id, hand_no, bet_amount, winnings,
                 rake, outcome, details, created_at, house_win, balance_after)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $13,
                 $11 + COALESCE((SELECT balance FROM accounts WHERE id = $12), 0))",
            &[
                &player, &game, &table, &hand_no, &play.bet, &play.winnings, &play.rake,
                &play.outcome.to_owned(), &play.details.to_string(), &now, &stack,
                &LedgerAccount::Wallet(player), &house_win,
            ],
        )
        .await?;
        self.tally_play(player, Net::of(play.winnings, play.bet), now).await
    }
}
