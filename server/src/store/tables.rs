//! A table's row. Every change to one is conditional on its version.

use pete_shared::{
    games::Game,
    ids::{TableId, Version},
    protocol::Status,
    stored::Format,
    time::Timestamp,
};

use super::{Db, Receipt, StoreError, columns::from_row, rows::Statement};
use crate::model::Funding;

/// The columns that are set once.
pub struct NewTable {
    pub game: Game,
    pub funding: Funding,
    pub name: Option<String>,
    pub private: bool,
}

/// The columns that change only as people come and go, or the host changes the table.
#[derive(PartialEq, Eq)]
pub struct Listing {
    pub tier: String,
    pub seats: u8,
    pub status: Status,
    pub humans: u8,
    pub host_name: String,
}

/// The columns that every step writes.
pub struct Progress {
    pub phase: String,
    pub paused: bool,
    pub wake_at: Option<Timestamp>,
    pub format: Format,
    pub state: Vec<u8>,
}

/// A step that leaves the listing as it was.
pub struct Advance<'a> {
    pub table: TableId,
    pub from: Version,
    pub now: Timestamp,
    pub progress: &'a Progress,
    /// A command's id that is kept in the state, and must not have been used for anything else.
    pub unused: Option<&'a Receipt>,
}

pub struct StoredTable {
    pub id: TableId,
    pub game: Game,
    pub funding: Funding,
    pub tier: String,
    pub name: Option<String>,
    pub private: bool,
    pub version: Version,
    pub status: Status,
    pub active_at: Timestamp,
    pub grace_until: Option<Timestamp>,
    pub impound_reason: Option<String>,
    pub format: Format,
    pub state: Vec<u8>,
}
from_row!(StoredTable {
    id,
    game,
    funding,
    tier,
    name,
    private,
    version,
    status,
    active_at,
    grace_until,
    impound_reason,
    format,
    state
});

/// Either half picks out the live tables. One is the condition of each database's index of them.
macro_rules! live {
    () => {
        "status IN ('open', 'playing') AND wake_at > 0"
    };
}
pub(super) use live;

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

    pub async fn table_funding(&mut self, id: TableId) -> Result<Option<Funding>, StoreError> {
        self.first("SELECT funding FROM tables WHERE id = $1", &[&id]).await
    }

    #[rustfmt::skip]
    pub async fn insert_table(
        &mut self,
        id: TableId,
        new: &NewTable,
        (listing, row): (&Listing, &Progress),
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let inserted = self.execute(
            "INSERT INTO tables (id, game, tier, name, private, seats, created_at, active_at,
                 version, status, phase, humans, host_name, wake_at, format, state, funding, paused,
                 night_id, tournament_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $7, 1, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)
             ON CONFLICT DO NOTHING",
            &[
                &id, &new.game, &listing.tier, &new.name, &new.private, &listing.seats, &now,
                &listing.status, &row.phase, &listing.humans, &listing.host_name, &row.wake_at,
                &row.format, &row.state, &new.funding, &row.paused, &new.funding.night(),
                &new.funding.tournament(),
            ],
        );
        guarded(inserted.await?)
    }

    #[rustfmt::skip]
    pub async fn update_table(
        &mut self,
        id: TableId,
        from: Version,
        (listing, row): (&Listing, &Progress),
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let updated = self.execute(
            "UPDATE tables SET version = $2 + 1, active_at = $3, status = $4, phase = $5,
                 humans = $6, host_name = $7, wake_at = $8, format = $9, state = $10,
                 tier = $11, seats = $12, paused = $13, grace_until = NULL
             WHERE id = $1 AND version = $2",
            &[
                &id, &from, &now, &listing.status, &row.phase, &listing.humans, &listing.host_name,
                &row.wake_at, &row.format, &row.state, &listing.tier, &listing.seats, &row.paused,
            ],
        );
        guarded(updated.await?)
    }

    /// It names no column of the listing, so that the lobby's indexes are mostly left alone.
    #[rustfmt::skip]
    pub async fn advance_tables(&mut self, steps: &[Advance<'_>]) -> Result<(), StoreError> {
        let statement = Statement(
            "UPDATE tables SET version = step.column2 + 1, active_at = step.column3,
                 phase = step.column4, wake_at = step.column5, format = step.column6,
                 state = step.column7, paused = step.column10, grace_until = NULL
             FROM (VALUES $ROWS) AS step
             WHERE id = step.column1 AND version = step.column2 AND NOT EXISTS (
                 SELECT 1 FROM receipts WHERE player_id = step.column8 AND command_id = step.column9)",
        );
        let changed = self.execute_rows(statement, steps, |step, slots| {
            let Progress { phase, paused, wake_at, format, state } = step.progress;
            let (player, id) = step.unused.map(|used| (used.player, used.id.0.clone())).unzip();
            slots.fill([
                &step.table, &step.from, &step.now, phase, wake_at, format, state, &player, &id,
                paused,
            ])
        });
        if changed.await? == steps.len() as u64 {
            return Ok(());
        }
        match steps {
            [Advance { unused: Some(id), .. }] if self.has_receipt(id).await? => Err(StoreError::Repeated),
            _ => Err(StoreError::Stale),
        }
    }

    /// Impounds or settles a table, and leaves its state as it was found.
    pub async fn freeze_table(
        &mut self,
        id: TableId,
        from: Version,
        status: Status,
        reason: &str,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let updated = self.execute(
            "UPDATE tables SET version = $2 + 1, status = $3, wake_at = NULL, active_at = $5,
                 impound_reason = COALESCE(impound_reason, $4)
             WHERE id = $1 AND version = $2",
            &[&id, &from, &status, &reason.to_owned(), &now],
        );
        guarded(updated.await?)
    }

    pub async fn delete_table(&mut self, id: TableId) -> Result<(), StoreError> {
        self.execute("DELETE FROM tables WHERE id = $1", &[&id]).await?;
        Ok(())
    }

    pub async fn due_tables(&mut self, now: Timestamp) -> Result<Vec<TableId>, StoreError> {
        self.all(
            concat!("SELECT id FROM tables WHERE ", live!(), " AND wake_at <= $1 ORDER BY wake_at"),
            &[&now],
        )
        .await
    }

    /// Puts off every live deadline that would come before `until`, unless a node has been serving
    /// all along: then nobody was locked out, and another that keeps restarting must stop no clock.
    pub async fn grant_grace(&mut self, until: Timestamp) -> Result<(), StoreError> {
        if self.is_being_served().await? {
            return Ok(());
        }
        self.lock_floor().await?;
        self.execute(
            concat!(
                "UPDATE tables SET grace_until = $1, wake_at = $1 WHERE ",
                live!(),
                " AND wake_at < $1"
            ),
            &[&until],
        )
        .await?;
        Ok(())
    }
}
