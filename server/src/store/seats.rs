//! Who is at which table, and their checkpoints.

use pete_shared::{
    chips::Chips,
    ids::{Seat, TableId},
    protocol::ErrorCode,
};

use super::{Db, StoreError, columns::from_row, rows::Statement};
use crate::model::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeatRow {
    pub table_id: TableId,
    pub seat: Seat,
    pub player_id: PlayerId,
    pub checkpoint: Chips,
}
from_row!(SeatRow { table_id, seat, player_id, checkpoint });

impl Db<'_, '_> {
    pub async fn seat_of(&mut self, player: PlayerId) -> Result<Option<SeatRow>, StoreError> {
        self.first("SELECT * FROM seats WHERE player_id = $1 AND table_id IS NOT NULL", &[&player])
            .await
    }

    pub async fn seats_at(&mut self, table: TableId) -> Result<Vec<SeatRow>, StoreError> {
        self.all("SELECT * FROM seats WHERE table_id = $1 ORDER BY seat", &[&table]).await
    }

    pub async fn claim_seat(&mut self, row: SeatRow) -> Result<(), StoreError> {
        self.claim(row.player_id, Some(row.table_id), Some(row.seat), row.checkpoint).await
    }

    pub async fn claim_round(&mut self, player: PlayerId) -> Result<(), StoreError> {
        self.claim(player, None, None, Chips::ZERO).await
    }

    async fn claim(
        &mut self,
        player: PlayerId,
        table: Option<TableId>,
        seat: Option<Seat>,
        checkpoint: Chips,
    ) -> Result<(), StoreError> {
        let claimed = self.execute(
            "INSERT INTO seats (player_id, table_id, seat, checkpoint) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player_id) DO NOTHING",
            &[&player, &table, &seat, &checkpoint],
        );
        if claimed.await? == 0 {
            let why = "You are in a game already. Finish it or get up first.";
            return Err(ErrorCode::Conflict.because(why).into());
        }
        Ok(())
    }

    /// Whether the player is at a table or in a round.
    pub async fn is_in_game(&mut self, player: PlayerId) -> Result<bool, StoreError> {
        self.one("SELECT COUNT(*) FROM seats WHERE player_id = $1", &[&player]).await
    }

    /// The player's chips that are out of their wallet: a checkpoint or a running round's stake,
    /// and tournaments' buy-ins. The chips at a night's or a tournament's table never were in it.
    pub async fn chips_in_game(&mut self, player: PlayerId) -> Result<Chips, StoreError> {
        let sql = "SELECT CASE WHEN table_id IS NULL THEN stake ELSE checkpoint END
                   FROM seats LEFT JOIN rounds USING (player_id)
                   LEFT JOIN tables ON tables.id = table_id
                   WHERE player_id = $1 AND night_id IS NULL AND tournament_id IS NULL";
        let in_game: Chips = self.first(sql, &[&player]).await?.unwrap_or_default();
        Ok(in_game + self.staked_in_tournaments(player).await?)
    }

    /// No player may be named twice.
    pub async fn set_checkpoints(&mut self, to: &[(PlayerId, Chips)]) -> Result<(), StoreError> {
        let statement = Statement(
            "UPDATE seats SET checkpoint = kept.column2
             FROM (VALUES $ROWS) AS kept WHERE player_id = kept.column1",
        );
        self.execute_rows(statement, to, |(player, chips), slots| slots.fill([player, chips]))
            .await?;
        Ok(())
    }

    pub async fn release_seat(&mut self, player: PlayerId) -> Result<(), StoreError> {
        self.execute("DELETE FROM seats WHERE player_id = $1", &[&player]).await?;
        Ok(())
    }
}
