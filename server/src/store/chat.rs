//! Table talk.

use pete_shared::ids::{NightId, TableId};

use super::{Db, StoreError, columns::from_row};
use crate::model::Said;

from_row!(Said { id, hand_no, player_id, name, body, said_at });

impl Db<'_, '_> {
    pub async fn add_chat(&mut self, table: TableId, said: &Said) -> Result<(), StoreError> {
        let Said { id, hand_no, player_id, name, body, said_at } = said;
        self.execute(
            "INSERT INTO chat (table_id, id, hand_no, player_id, name, body, said_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            &[&table, id, hand_no, player_id, name, body, said_at],
        )
        .await?;
        Ok(())
    }

    /// The last 50 lines, oldest first.
    pub async fn recent_chat(&mut self, table: TableId) -> Result<Vec<Said>, StoreError> {
        let sql = "SELECT * FROM chat WHERE table_id = $1 ORDER BY id DESC LIMIT 50";
        let mut lines = self.all(sql, &[&table]).await?;
        lines.reverse();
        Ok(lines)
    }

    pub async fn add_night_chat(&mut self, night: NightId, said: &Said) -> Result<(), StoreError> {
        let Said { id, hand_no, player_id, name, body, said_at } = said;
        self.execute(
            "INSERT INTO night_chat (night_id, id, hand_no, player_id, name, body, said_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            &[&night, id, hand_no, player_id, name, body, said_at],
        )
        .await?;
        Ok(())
    }

    /// The last 50 lines, oldest first.
    pub async fn night_chat(&mut self, night: NightId) -> Result<Vec<Said>, StoreError> {
        let sql = "SELECT * FROM night_chat WHERE night_id = $1 ORDER BY id DESC LIMIT 50";
        let mut lines = self.all(sql, &[&night]).await?;
        lines.reverse();
        Ok(lines)
    }
}
