//! Lists of public live tables.

use pete_shared::{games::Game, protocol::TableSummary};

use super::{Db, StoreError, columns::from_row};

from_row!(TableSummary { id, game, tier, name, status, phase, humans, seats, host_name });

/// Which tables to list, by whether a newcomer could sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chairs {
    SomeFree,
    AllTaken,
    Any,
}

impl Db<'_, '_> {
    /// Newest activity first. The limit applies last, so full tables never crowd out the rest.
    pub async fn public_tables(
        &mut self,
        game: Option<Game>,
        chairs: Chairs,
        limit: u32,
    ) -> Result<Vec<TableSummary>, StoreError> {
        let (free, full) = (chairs != Chairs::AllTaken, chairs != Chairs::SomeFree);
        self.all(
            "SELECT id, game, tier, name, status, phase, humans, seats, host_name FROM tables
             WHERE wake_at > 0 AND private = 0 AND game = COALESCE($1, game)
               AND CASE WHEN humans < seats THEN $2 ELSE $3 END = 1
             ORDER BY active_at DESC, id LIMIT $4",
            &[&game, &free, &full, &i64::from(limit)],
        )
        .await
    }
}
