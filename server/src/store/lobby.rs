//! Lists of the public live tables that are played from the wallet.

use pete_shared::{games::Game, protocol::TableSummary, time::Timestamp};

use super::{
    Db, StoreError,
    columns::{Field, FromRow, from_row},
    db::Row,
};

from_row!(TableSummary { id, game, tier, name, status, phase, humans, seats, host_name, paused });

/// The first two conditions are word for word those of the lobby's indexes.
macro_rules! public_tables {
    ($rest:literal) => {
        concat!(
            "SELECT id, game, tier, name, status, phase, humans, seats, host_name, active_at, paused
             FROM tables WHERE status IN ('open', 'playing') AND private = 0 AND funding = 'wallet' ",
            $rest
        )
    };
}

/// A table, with when it was last active.
pub struct Listed(pub TableSummary, pub Timestamp);

impl FromRow for Listed {
    fn from_row(row: &Row) -> sqlx::Result<Self> {
        Ok(Self(TableSummary::from_row(row)?, Field::read(row, 9)?))
    }
}

impl Db<'_, '_> {
    /// Newest activity first. The limit applies last, so full tables never crowd out the rest.
    pub async fn joinable_tables(
        &mut self,
        game: Game,
        limit: u8,
    ) -> Result<Vec<Listed>, StoreError> {
        let sql =
            public_tables!("AND humans < seats AND game = $1 ORDER BY active_at DESC, id LIMIT $2");
        self.all(sql, &[&game, &limit]).await
    }

    /// The last to open first, an order that their play does not disturb.
    pub async fn full_tables(&mut self, limit: u8) -> Result<Vec<TableSummary>, StoreError> {
        self.all(
            public_tables!("AND humans >= seats ORDER BY created_at DESC, id LIMIT $1"),
            &[&limit],
        )
        .await
    }

    pub async fn public_tables(&mut self) -> Result<Vec<TableSummary>, StoreError> {
        self.all(public_tables!("AND wake_at > 0 ORDER BY active_at DESC, id"), &[]).await
    }
}
