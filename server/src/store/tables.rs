//! A table's row. Every change to one is conditional on its version.

use pete_shared::{
    games::Game,
    ids::{TableId, Version},
    protocol::Status,
    time::Timestamp,
};

use super::{Db, StoreError, columns::from_row};
use crate::tables::Format;

/// The columns that are set once.
pub struct NewTable {
    pub game: Game,
    pub name: Option<String>,
    pub private: bool,
}

/// The columns that every step writes.
pub struct TableRow {
    pub tier: String,
    pub seats: u8,
    pub status: Status,
    pub phase: String,
    pub humans: u8,
    pub host_name: String,
    pub wake_at: Option<Timestamp>,
    pub state: Vec<u8>,
}

pub struct StoredTable {
    pub id: TableId,
    pub game: Game,
    pub tier: String,
    pub name: Option<String>,
    pub private: bool,
    pub version: Version,
    pub status: Status,
    pub grace_until: Option<Timestamp>,
    pub impound_reason: Option<String>,
    pub format: Format,
    pub state: Vec<u8>,
}
from_row!(StoredTable {
    id,
    game,
    tier,
    name,
    private,
    version,
    status,
    grace_until,
    impound_reason,
    format,
    state
});

fn guarded(changed: u64) -> Result<(), StoreError> {
    if changed == 1 { Ok(()) } else { Err(StoreError::Stale) }
}

impl Db<'_, '_> {
    pub async fn table(&mut self, id: TableId) -> Result<Option<StoredTable>, StoreError> {
        self.first("SELECT * FROM tables WHERE id = $1", &[&id]).await
    }

    pub async fn table_version(&mut self, id: TableId) -> Result<Option<Version>, StoreError> {
        self.first("SELECT version FROM tables WHERE id = $1", &[&id]).await
    }

    #[rustfmt::skip]
    pub async fn insert_table(
        &mut self,
        id: TableId,
        new: &NewTable,
        row: &TableRow,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let inserted = self.execute(
            "INSERT INTO tables (id, game, tier, name, private, seats, created_at, active_at,
                 version, status, phase, humans, host_name, wake_at, format, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $7, 1, $8, $9, $10, $11, $12, $13, $14)
             ON CONFLICT DO NOTHING",
            &[
                &id, &new.game, &row.tier, &new.name, &new.private, &row.seats, &now, &row.status,
                &row.phase, &row.humans, &row.host_name, &row.wake_at, &Format::CURRENT, &row.state,
            ],
        );
        guarded(inserted.await?)
    }

    #[rustfmt::skip]
    pub async fn update_table(
        &mut self,
        id: TableId,
        from: Version,
        row: &TableRow,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let updated = self.execute(
            "UPDATE tables SET version = $2 + 1, active_at = $3, status = $4, phase = $5,
                 humans = $6, host_name = $7, wake_at = $8, format = $9, state = $10,
                 tier = $11, seats = $12, grace_until = NULL
             WHERE id = $1 AND version = $2",
            &[
                &id, &from, &now, &row.status, &row.phase, &row.humans, &row.host_name,
                &row.wake_at, &Format::CURRENT, &row.state, &row.tier, &row.seats,
            ],
        );
        guarded(updated.await?)
    }

    /// Impounds or settles a table, and leaves its state as it was found.
    pub async fn freeze_table(
        &mut self,
        id: TableId,
        from: Version,
        status: Status,
        reason: &str,
    ) -> Result<(), StoreError> {
        let updated = self.execute(
            "UPDATE tables SET version = $2 + 1, status = $3, wake_at = NULL,
                 impound_reason = COALESCE(impound_reason, $4)
             WHERE id = $1 AND version = $2",
            &[&id, &from, &status, &reason.to_owned()],
        );
        guarded(updated.await?)
    }

    pub async fn delete_table(&mut self, id: TableId) -> Result<(), StoreError> {
        self.execute("DELETE FROM tables WHERE id = $1", &[&id]).await?;
        Ok(())
    }

    pub async fn due_tables(&mut self, now: Timestamp) -> Result<Vec<TableId>, StoreError> {
        self.all("SELECT id FROM tables WHERE wake_at <= $1 ORDER BY wake_at", &[&now]).await
    }

    /// Puts off every live deadline that would come before `until`.
    pub async fn grant_grace(&mut self, until: Timestamp) -> Result<(), StoreError> {
        self.execute(
            "UPDATE tables SET grace_until = $1, wake_at = $1 WHERE wake_at < $1",
            &[&until],
        )
        .await?;
        Ok(())
    }
}
