//! The log of recent steps.
//!
//! It is indexed by time alone, so writing it only ever touches its last pages. A table's steps are
//! found by going back from its row: each says when the one before it was made.

use pete_shared::{
    codec,
    ids::{TableId, Version},
    stored::{Format, Stored},
    time::Timestamp,
};

use super::{
    Db, StoreError, StoredTable,
    columns::{FromRow, from_row},
    db::Row,
    rows::Statement,
};
use crate::model::{PlayerId, StepReport};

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
    pub report: &'a StepReport,
    pub now: Timestamp,
}

struct StoredStep {
    table_id: Option<TableId>,
    version: Option<Version>,
    report_format: Format,
    script: Vec<u8>,
}
from_row!(StoredStep { table_id, version, report_format, script });

impl StoredStep {
    /// Events only decorate a view, so a report that cannot be read is told as having none.
    fn report(&self) -> StepReport {
        StepReport::read(self.report_format, &self.script).unwrap_or_default()
    }
}

/// A table's row, with the report of the step that made it.
pub struct LatestStep {
    pub table: StoredTable,
    pub report: StepReport,
}

impl FromRow for LatestStep {
    fn from_row(row: &Row) -> sqlx::Result<Self> {
        Ok(Self { table: StoredTable::from_row(row)?, report: StoredStep::from_row(row)?.report() })
    }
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
            self.execute_rows(statement, steps, |LoggedStep { at, by, report, now }, slots| {
                let (table, version, previous) =
                    (at.map(|at| at.0), at.map(|at| at.1), at.map(|at| at.2));
                slots.fill([
                    &table,
                    &version,
                    &previous,
                    by,
                    &node,
                    &StepReport::FORMAT,
                    &codec::encode(*report),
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
    pub async fn reports_after(
        &mut self,
        table: TableId,
        version: Version,
    ) -> Result<Vec<(Version, StepReport)>, StoreError> {
        let rows: Vec<StoredStep> = self
            .all(
                "WITH RECURSIVE chain (table_id, version, previous_at, report_format, script) AS (
                     SELECT id, version + 1, active_at, format, CAST(NULL AS BYTEA) FROM tables WHERE id = $1
                     UNION ALL
                     SELECT chain.table_id, steps.version, steps.previous_at, steps.format, steps.script
                     FROM chain JOIN steps ON created_at = chain.previous_at
                     WHERE steps.table_id = $1 AND steps.version = chain.version - 1 AND steps.version > $2)
                 SELECT * FROM chain
                 WHERE version <= (SELECT version FROM tables WHERE id = $1) ORDER BY version",
                &[&table, &version],
            )
            .await?;
        Ok(rows.iter().filter_map(|step| Some((step.version?, step.report()))).collect())
    }

    /// For PostgreSQL. It leaves out a table whose last step is no longer logged.
    pub async fn latest_steps(
        &mut self,
        tables: &[TableId],
    ) -> Result<Vec<LatestStep>, StoreError> {
        let ids: Vec<String> = tables.iter().map(TableId::to_string).collect();
        self.all(
            "SELECT tables.*, step.* FROM tables CROSS JOIN LATERAL (
                 SELECT table_id, format AS report_format, script FROM steps
                 WHERE created_at = active_at AND table_id = tables.id AND version = tables.version
                 LIMIT 1) AS step
             WHERE id = ANY (string_to_array($1, ' '))",
            &[&ids.join(" ")],
        )
        .await
    }

    pub async fn steps_before(&mut self, time: Timestamp) -> Result<u32, StoreError> {
        self.one("SELECT COUNT(*) FROM steps WHERE created_at < $1", &[&time]).await
    }

    pub async fn last_step(&mut self) -> Result<StepId, StoreError> {
        self.one("SELECT COALESCE(MAX(id), 0) FROM steps", &[]).await
    }

    /// What other processes have committed since `after`. It would miss some on PostgreSQL.
    pub async fn steps_by_others(
        &mut self,
        node: NodeId,
        after: StepId,
    ) -> Result<Vec<(Option<TableId>, StepReport)>, StoreError> {
        let sql = "SELECT table_id, version, format AS report_format, script FROM steps
                   WHERE id > $1 AND node <> $2 ORDER BY id";
        let rows: Vec<StoredStep> = self.all(sql, &[&after, &node]).await?;
        Ok(rows.iter().map(|step| (step.table_id, step.report())).collect())
    }
}
