//! Who is in the public rooms. No query here reads a private table, a night or a tournament.

use pete_shared::{
    ids::TableId,
    protocol::{AnyGame, Avatar, Present},
    time::Timestamp,
};

use super::{Db, StoreError, avatars::chosen_or_first, columns::from_row, rows::Statement};
use crate::model::PlayerId;

pub struct Sighting {
    pub id: PlayerId,
    name: String,
    avatar: Option<Avatar>,
    game: Option<AnyGame>,
    table_id: Option<TableId>,
}
from_row!(Sighting { id, name, avatar, game, table_id });

impl From<Sighting> for Present {
    fn from(Sighting { id, name, avatar, game, table_id }: Sighting) -> Self {
        Self { name, avatar: chosen_or_first(avatar, id), game, table: table_id }
    }
}

/// `$from` has a `player_id`. The newest accounts are the first to be left out.
macro_rules! sightings {
    ($game:literal, $table:literal, $from:literal) => {
        concat!(
            "SELECT players.id, players.name, avatar, ",
            $game,
            " AS game, ",
            $table,
            " AS table_id FROM (",
            $from,
            ") AS seen JOIN players ON players.id = player_id
             WHERE banned = 0 ORDER BY players.id LIMIT $1"
        )
    };
}

impl Db<'_, '_> {
    pub async fn seen_at_public_tables(&mut self, most: u8) -> Result<Vec<Sighting>, StoreError> {
        let sql = sightings!(
            "game",
            "table_id",
            "SELECT player_id, table_id, game FROM seats JOIN tables ON tables.id = table_id
             WHERE status IN ('open', 'playing') AND private = 0 AND funding = 'wallet'"
        );
        self.all(sql, &[&most]).await
    }

    pub async fn seen_in_front_room(
        &mut self,
        most: u8,
        now: Timestamp,
    ) -> Result<Vec<Sighting>, StoreError> {
        let sql = sightings!(
            "CAST(NULL AS TEXT)",
            "CAST(NULL AS TEXT)",
            "SELECT player_id FROM presence WHERE expires_at > $2"
        );
        self.all(sql, &[&most, &now]).await
    }

    /// Those in a round, and those who have finished one lately and sat down nowhere since.
    pub async fn seen_at_rounds(
        &mut self,
        most: u8,
        since: Timestamp,
    ) -> Result<Vec<Sighting>, StoreError> {
        let sql = sightings!(
            "game",
            "CAST(NULL AS TEXT)",
            "SELECT player_id, game FROM rounds WHERE wake_at IS NOT NULL
             UNION
             SELECT player_id, game
             FROM (SELECT player_id, game_type, created_at FROM plays ORDER BY id DESC LIMIT 200) AS latest
               JOIN rounds USING (player_id)
             WHERE created_at > $2 AND game_type = game
               AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.player_id = rounds.player_id)"
        );
        self.all(sql, &[&most, &since]).await
    }

    /// No player may be named twice.
    pub async fn mark_present(
        &mut self,
        until: &[(PlayerId, Timestamp)],
    ) -> Result<(), StoreError> {
        let statement = Statement(
            "INSERT INTO presence (player_id, expires_at) VALUES $ROWS
             ON CONFLICT (player_id) DO UPDATE SET expires_at = excluded.expires_at",
        );
        self.execute_rows(statement, until, |(player, at), slots| slots.fill([player, at])).await?;
        Ok(())
    }

    pub async fn mark_gone(&mut self, players: &[PlayerId]) -> Result<(), StoreError> {
        let statement = Statement("DELETE FROM presence WHERE player_id IN (VALUES $ROWS)");
        self.execute_rows(statement, players, |player, slots| slots.fill([player])).await?;
        Ok(())
    }
}
