//! Who is at which table, and their checkpoints.

use pete_shared::{
    chips::Chips,
    ids::{Seat, TableId},
    protocol::ErrorCode,
};

use super::{Db, StoreError, columns::from_row};
use crate::auth::PlayerId;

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
        self.first("SELECT * FROM seats WHERE player_id = $1", &[&player]).await
    }

    pub async fn seats_at(&mut self, table: TableId) -> Result<Vec<SeatRow>, StoreError> {
        self.all("SELECT * FROM seats WHERE table_id = $1 ORDER BY seat", &[&table]).await
    }

    pub async fn claim_seat(&mut self, row: SeatRow) -> Result<(), StoreError> {
        let claimed = self.execute(
            "INSERT INTO seats (player_id, table_id, seat, checkpoint) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player_id) DO NOTHING",
            &[&row.player_id, &row.table_id, &row.seat, &row.checkpoint],
        );
        if claimed.await? == 0 {
            let why = "You are in a game already. Get up from it first.";
            return Err(ErrorCode::Conflict.because(why).into());
        }
        Ok(())
    }

    pub async fn set_checkpoint(&mut self, player: PlayerId, to: Chips) -> Result<(), StoreError> {
        self.execute("UPDATE seats SET checkpoint = $2 WHERE player_id = $1", &[&player, &to])
            .await?;
        Ok(())
    }

    pub async fn release_seat(&mut self, player: PlayerId) -> Result<(), StoreError> {
        self.execute("DELETE FROM seats WHERE player_id = $1", &[&player]).await?;
        Ok(())
    }
}
