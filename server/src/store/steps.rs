//! The log of recent steps.

use pete_shared::{
    codec,
    ids::{TableId, Version},
    time::Timestamp,
};

use super::{Db, StoreError};
use crate::{
    auth::PlayerId,
    tables::{Format, Script},
};

/// Tells one running process's steps from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(pub i64);

/// A place in the log, which grows in commit order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StepId(pub i64);

/// Scripts only decorate a view, so one that cannot be read is told as no events.
fn script(bytes: Option<Vec<u8>>) -> Script {
    bytes.and_then(|bytes| codec::decode(&bytes).ok()).unwrap_or_default()
}

impl Db<'_, '_> {
    pub async fn log_step(
        &mut self,
        step: Option<(TableId, Version)>,
        by: Option<PlayerId>,
        node: NodeId,
        script: &Script,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let (table, version) = step.unzip();
        self.execute(
            "INSERT INTO steps (table_id, version, player_id, node, format, script, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            &[&table, &version, &by, &node, &Format::CURRENT, &codec::encode(script), &now],
        )
        .await?;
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
                "SELECT version, CASE WHEN format = $3 THEN script END FROM steps
                 WHERE table_id = $1 AND version > $2 ORDER BY version",
                &[&table, &version, &Format::CURRENT],
            )
            .await?;
        Ok(rows.into_iter().map(|(version, bytes)| (version, script(bytes))).collect())
    }

    pub async fn last_step(&mut self) -> Result<StepId, StoreError> {
        self.one("SELECT COALESCE(MAX(id), 0) FROM steps", &[]).await
    }

    /// What other processes have committed since `after`.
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
