//! What stands in for SQLite's single writer. Locks are taken in this order, so none can deadlock:
//!
//! 1. The bank, by every write but those of [`Access::Steps`]. Whatever reads and then writes a
//!    wallet, a seat, a round or an account therefore does so alone, across all nodes.
//! 2. The floor: shared by every write, and taken whole to change all tables at once.
//! 3. The rows of the tables that a commit steps, by id.

use pete_shared::ids::TableId;

use crate::store::{Access, Db, StoreError};

/// Advisory locks belong to one database. The first key spells "pete".
macro_rules! lock {
    (bank) => {
        "SELECT pg_advisory_xact_lock(1885697125, 1)"
    };
    (shared floor) => {
        "SELECT pg_advisory_xact_lock_shared(1885697125, 2)"
    };
    (floor) => {
        "SELECT pg_advisory_xact_lock(1885697125, 2)"
    };
}

/// A writer must see what was committed while it waited, whatever the server's default level is.
pub(super) fn begin(access: Access) -> &'static str {
    match access {
        Access::Read | Access::Snapshot => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        Access::Steps => concat!("BEGIN ISOLATION LEVEL READ COMMITTED;", lock!(shared floor)),
        Access::Write | Access::Batch => {
            concat!("BEGIN ISOLATION LEVEL READ COMMITTED;", lock!(bank), ";", lock!(shared floor))
        }
    }
}

impl Db<'_, '_> {
    /// Call it before a commit writes anything.
    pub async fn lock_tables(
        &mut self,
        tables: impl Iterator<Item = TableId> + Send,
    ) -> Result<(), StoreError> {
        if self.is_postgres() {
            let ids: Vec<String> = tables.map(|id| id.to_string()).collect();
            let sql = "SELECT 1 FROM tables WHERE id = ANY (string_to_array($1, ' '))
                       ORDER BY id FOR NO KEY UPDATE";
            self.execute(sql, &[&ids.join(" ")]).await?;
        }
        Ok(())
    }

    pub(in crate::store) async fn lock_floor(&mut self) -> Result<(), StoreError> {
        if self.is_postgres() {
            self.execute(lock!(floor), &[]).await?;
        }
        Ok(())
    }
}
