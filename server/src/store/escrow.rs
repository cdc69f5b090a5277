//! Requests at the cage.

use pete_shared::{
    chips::Chips,
    euros::Euros,
    protocol::{Cage, EscrowKind, EscrowState, Guid, Status, Unanswered},
    round::RoundKind,
    time::Timestamp,
};

use super::{Db, StoreError, columns::from_row};
use crate::model::{Player, PlayerId};

#[derive(Clone, Debug)]
pub struct Escrow {
    pub guid: Guid,
    pub player_id: PlayerId,
    pub matrix_user: String,
    pub kind: EscrowKind,
    pub amount: Chips,
    pub state: EscrowState,
    pub reason: Option<String>,
    pub balance_after: Option<Euros>,
    pub decided_by: Option<PlayerId>,
    pub created_at: Timestamp,
    pub first_claimed_at: Option<Timestamp>,
}
from_row!(Escrow {
    guid,
    player_id,
    matrix_user,
    kind,
    amount,
    state,
    reason,
    balance_after,
    decided_by,
    created_at,
    first_claimed_at,
});
from_row!(Unanswered { guid, matrix_user, kind, amount, first_claimed_ms });

/// The sum of one player's requests of one kind in one state.
pub struct EscrowTotal {
    pub player_id: PlayerId,
    pub kind: EscrowKind,
    pub state: EscrowState,
    pub amount: Chips,
}
from_row!(EscrowTotal { player_id, kind, state, amount });

/// The game that holds some of a player's wallet, which a night's or a tournament's table never does.
pub enum InGame {
    Round(RoundKind),
    Table(Status),
}

impl Db<'_, '_> {
    pub async fn game_of(&mut self, player: PlayerId) -> Result<Option<InGame>, StoreError> {
        let sql = "SELECT status, rounds.game FROM seats LEFT JOIN tables ON tables.id = table_id
                   LEFT JOIN rounds USING (player_id) WHERE player_id = $1
                   AND night_id IS NULL AND tournament_id IS NULL";
        let found: Option<(Option<Status>, Option<RoundKind>)> =
            self.first(sql, &[&player]).await?;
        Ok(found.and_then(|(table, round)| table.map(InGame::Table).or(round.map(InGame::Round))))
    }

    #[rustfmt::skip]
    pub async fn save_escrow(&mut self, row: &Escrow, now: Timestamp) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO escrow (guid, player_id, matrix_user, kind, amount, created_at,
                 state, reason, balance_after, decided_by, first_claimed_at, updated_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
             ON CONFLICT (guid) DO UPDATE SET state = $7, reason = $8, balance_after = $9,
                 decided_by = $10, first_claimed_at = $11, updated_at = $12",
            &[
                &row.guid, &row.player_id, &row.matrix_user, &row.kind, &row.amount,
                &row.created_at, &row.state, &row.reason, &row.balance_after, &row.decided_by,
                &row.first_claimed_at, &now,
            ],
        )
        .await?;
        Ok(())
    }

    pub async fn escrow(&mut self, guid: &Guid) -> Result<Option<Escrow>, StoreError> {
        self.first("SELECT * FROM escrow WHERE guid = $1", &[guid]).await
    }

    /// New requests, and then those whose latest claim was no later than `claimed_by`.
    pub async fn escrow_on_offer(
        &mut self,
        lapsed_by: Timestamp,
        claimed_by: Timestamp,
    ) -> Result<Vec<Escrow>, StoreError> {
        self.all(
            "SELECT * FROM escrow
             WHERE (state = 'requested' AND (kind = 'cashout' OR created_at > $1))
                OR (state = 'claimed' AND updated_at <= $2)
             ORDER BY state DESC, updated_at, id LIMIT 50",
            &[&lapsed_by, &claimed_by],
        )
        .await
    }

    pub async fn lapsed_buyins(&mut self, lapsed_by: Timestamp) -> Result<Vec<Guid>, StoreError> {
        self.all(
            "SELECT guid FROM escrow WHERE state = 'requested' AND kind = 'buyin'
               AND created_at <= $1 LIMIT 20",
            &[&lapsed_by],
        )
        .await
    }

    pub async fn unanswered_escrow(&mut self) -> Result<Vec<Unanswered>, StoreError> {
        self.all(
            "SELECT guid, matrix_user, kind, amount, first_claimed_at AS first_claimed_ms
             FROM escrow WHERE state = 'claimed' ORDER BY first_claimed_at, id",
            &[],
        )
        .await
    }

    /// The open ones, and then the latest that have ended.
    pub async fn recent_escrow(&mut self, player: PlayerId) -> Result<Vec<Escrow>, StoreError> {
        let sql = "SELECT * FROM escrow WHERE player_id = $1
                   AND (state IN ('requested', 'claimed')) = ($2 = 1) ORDER BY id DESC LIMIT $3";
        let mut rows: Vec<Escrow> = self.all(sql, &[&player, &true, &Cage::OPEN_REQUESTS]).await?;
        rows.extend(self.all::<Escrow>(sql, &[&player, &false, &Cage::ENDED_REQUESTS]).await?);
        Ok(rows)
    }

    /// Newest first.
    pub async fn escrow_before(
        &mut self,
        player: PlayerId,
        before: Option<Guid>,
        most: u8,
    ) -> Result<Vec<Escrow>, StoreError> {
        self.all(
            "SELECT * FROM escrow WHERE player_id = $1 AND (CAST($2 AS TEXT) IS NULL
                 OR id < (SELECT id FROM escrow WHERE guid = $2 AND player_id = $1))
             ORDER BY id DESC LIMIT $3",
            &[&player, &before, &most],
        )
        .await
    }

    /// The balance that the latest verdict gave, unless that is older than `since`.
    pub async fn balance_after(
        &mut self,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Option<Euros>, StoreError> {
        self.first(
            "SELECT balance_after FROM escrow
             WHERE player_id = $1 AND balance_after IS NOT NULL AND updated_at >= $2
             ORDER BY updated_at DESC, id DESC LIMIT 1",
            &[&player, &since],
        )
        .await
    }

    pub async fn pending_buyins(&mut self, player: PlayerId) -> Result<Chips, StoreError> {
        self.one(
            "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM escrow
             WHERE player_id = $1 AND kind = 'buyin' AND state IN ('requested', 'claimed')",
            &[&player],
        )
        .await
    }

    pub async fn escrow_totals(&mut self) -> Result<Vec<EscrowTotal>, StoreError> {
        self.all(
            "SELECT player_id, kind, state, CAST(SUM(amount) AS BIGINT) AS amount FROM escrow
             GROUP BY player_id, kind, state",
            &[],
        )
        .await
    }

    /// Players with chips and no game, who have not played or used the cage after `since`.
    pub async fn idle_wallets(
        &mut self,
        since: Timestamp,
        only: Option<PlayerId>,
    ) -> Result<Vec<Player>, StoreError> {
        self.all(
            "SELECT p.id, name, username, vouched
             FROM players p JOIN accounts a ON a.id = 'wallet:' || p.id
             WHERE p.id = COALESCE($2, p.id) AND vouched = 1 AND balance > 0 AND moved_at <= $1
               AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = p.id)
               AND NOT EXISTS (SELECT 1 FROM plays WHERE player_id = p.id AND created_at > $1)
               AND NOT EXISTS (SELECT 1 FROM escrow WHERE player_id = p.id AND created_at > $1)
             LIMIT 20",
            &[&since, &only],
        )
        .await
    }
}
