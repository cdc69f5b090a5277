//! The log of recent steps.
//!
//! It is indexed by time alone, so writing it only ever touches its last pages. A table's steps are
//! found by going back from its row: each says when the one before it was made.

use pete_shared::{
    codec,
    ids::{TableId, Version},
    time::Timestamp,
};

use super::{Db, StoreError, rows::Statement};
use crate::{
    auth::PlayerId,
    tables::{Format, Script},
};

/// Tells one running process's steps from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(pub i64);

impl NodeId {
    pub const COMMAND_LINE: Self = Self(0);
}

/// A place in the log, which on SQLite grows in commit order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepId(pub i64);

pub struct LoggedStep<'a> {
    /// The table, the version that the step made, and when the version before it was made. A
    /// change to a wallet away from any table has none.
    pub at: Option<(TableId, Version, Timestamp)>,
    pub by: Option<PlayerId>,
    pub script: &'a Script,
    pub now: Timestamp,
}

/// Scripts only decorate a view, so one that cannot be read is told as no events.
fn script(bytes: Option<Vec<u8>>) -> Script {
    bytes.and_then(|bytes| codec::decode(&bytes).ok()).unwrap_or_default()
}

impl Db<'_, '_> {
    pub async fn log_steps(
        &mut self,
        steps: &[LoggedStep<'_>],
        node: NodeId,
    ) -> Result<(), StoreError> {
        let statement = Statement(
            "INSERT INTO steps (table_id, version, previous_at, player_id, node, format, script, created_at)
             VALUES $ROWS",
        );
        let logged =
            self.execute_rows(statement, steps, |LoggedStep { at, by, script, now }, slots| {
                let (table, version, previous) =
                    (at.map(|at| at.0), at.map(|at| at.1), at.map(|at| at.2));
                slots.fill([
                    &table,
                    &version,
                    &previous,
                    by,
                    &node,
                    &Format::CURRENT,
                    &codec::encode(*script),
                    now,
                ])
            });
        logged.await?;
        if self.is_postgres() {
            self.announce(steps, node).await?;
        }
        Ok(())
    }

    /// The steps still logged that came after `version`, oldest first.
    pub async fn scripts_after(
        &mut self,
        table: TableId,
        version: Version,
    ) -> Result<Vec<(Version, Script)>, StoreError> {
        let rows: Vec<(Version, Option<Vec<u8>>)> = self
            .all(
                "WITH RECURSIVE chain (version, previous_at, script) AS (
                     SELECT version + 1, active_at, CAST(NULL AS BYTEA) FROM tables WHERE id = $1
                     UNION ALL
                     SELECT steps.version, steps.previous_at, CASE WHEN format = $3 THEN steps.script END
                     FROM chain JOIN steps ON created_at = chain.previous_at
                     WHERE table_id = $1 AND steps.version = chain.version - 1 AND steps.version > $2)
                 SELECT version, script FROM chain
                 WHERE version <= (SELECT version FROM tables WHERE id = $1) ORDER BY version",
                &[&table, &version, &Format::CURRENT],
            )
            .await?;
        Ok(rows.into_iter().map(|(version, bytes)| (version, script(bytes))).collect())
    }

    pub async fn last_step(&mut self) -> Result<StepId, StoreError> {
        self.one("SELECT COALESCE(MAX(id), 0) FROM steps", &[]).await
    }

    /// What other processes have committed since `after`. It would miss some on PostgreSQL.
    pub async fn steps_by_others(
        &mut self,
        node: NodeId,
        after: StepId,
    ) -> Result<Vec<(Option<TableId>, Script)>, StoreError> {
        let rows: Vec<(Option<TableId>, Option<Vec<u8>>)> = self
            .all(
                "SELECT table_id, CASE WHEN format = $3 THEN script END FROM steps
                 WHERE id > $1 AND node <> $2 ORDER BY id",
                &[&after, &node, &Format::CURRENT],
            )
            .await?;
        Ok(rows.into_iter().map(|(table, bytes)| (table, script(bytes))).collect())
    }
}
