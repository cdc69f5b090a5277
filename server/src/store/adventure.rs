//! What gogobee has pushed: the board, the private sheets, the prices, the siege, the realm and the dispatches.

use pete_shared::{adventure::Report, time::Timestamp};
use serde::{Deserialize, Serialize};

use super::{Db, StoreError, columns::from_row};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PushKind {
    Roster,
    Details,
    Tiers,
    Siege,
    Realm,
    /// It has no body, and only counts the batches of beats.
    Runs,
}

/// Which push of its kind this is, and when it came. Both are zero before the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub edition: i64,
    pub received_at: Timestamp,
}
from_row!(Stamp { edition, received_at });

fn report(json: String) -> Result<Report, StoreError> {
    serde_json::from_str(&json).map_err(|_| StoreError::failed("a stored dispatch is not JSON"))
}

impl Db<'_, '_> {
    pub async fn save_push(
        &mut self,
        kind: PushKind,
        body: Vec<u8>,
        now: Timestamp,
    ) -> Result<Stamp, StoreError> {
        self.one(
            "INSERT INTO pushes (kind, edition, received_at, body) VALUES ($1, 1, $2, $3)
             ON CONFLICT (kind) DO UPDATE
             SET edition = pushes.edition + 1, received_at = $2, body = $3
             RETURNING edition, received_at",
            &[&kind, &now, &body],
        )
        .await
    }

    pub async fn push_stamp(&mut self, kind: PushKind) -> Result<Stamp, StoreError> {
        let sql = "SELECT edition, received_at FROM pushes WHERE kind = $1";
        Ok(self.first(sql, &[&kind]).await?.unwrap_or_default())
    }

    pub async fn push_body(&mut self, kind: PushKind) -> Result<Option<Vec<u8>>, StoreError> {
        self.first("SELECT body FROM pushes WHERE kind = $1", &[&kind]).await
    }

    /// Grows with every push and every new dispatch.
    pub async fn adventure_edition(&mut self) -> Result<i64, StoreError> {
        self.one(
            "SELECT CAST((SELECT COALESCE(SUM(edition), 0) FROM pushes)
                 + (SELECT COALESCE(MAX(id), 0) FROM dispatches) AS BIGINT)",
            &[],
        )
        .await
    }

    /// A repeated guid changes nothing.
    pub async fn add_dispatch(&mut self, report: &Report) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO dispatches (guid, occurred_at, report) VALUES ($1, $2, $3)
             ON CONFLICT (guid) DO NOTHING",
            &[&report.guid, &report.occurred_at, &serde_json::json!(report).to_string()],
        )
        .await?;
        Ok(())
    }

    pub async fn latest_dispatches(&mut self) -> Result<Vec<Report>, StoreError> {
        let sql = "SELECT report FROM dispatches ORDER BY occurred_at DESC, id DESC LIMIT 50";
        self.all(sql, &[]).await?.into_iter().map(report).collect()
    }

    pub async fn dispatch(&mut self, guid: String) -> Result<Option<Report>, StoreError> {
        let sql = "SELECT report FROM dispatches WHERE guid = $1";
        self.first(sql, &[&guid]).await?.map(report).transpose()
    }
}
