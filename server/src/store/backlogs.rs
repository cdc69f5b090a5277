//! How far behind each process is in writing the round moves that have reached it.

use pete_shared::time::Timestamp;

use super::{Db, NodeId, StoreError};

impl Db<'_, '_> {
    pub async fn note_backlog(
        &mut self,
        node: NodeId,
        arrived: Timestamp,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.execute(
            "INSERT INTO backlogs (node, arrived_at, written_at) VALUES ($1, $2, $3)
             ON CONFLICT (node) DO UPDATE SET arrived_at = $2, written_at = $3",
            &[&node, &arrived, &now],
        )
        .await?;
        Ok(())
    }

    /// The earliest arrival that a process has got to, of those that have written `since`.
    pub async fn backlog(&mut self, since: Timestamp) -> Result<Option<Timestamp>, StoreError> {
        let sql = "SELECT arrived_at FROM backlogs WHERE written_at > $1 ORDER BY 1 LIMIT 1";
        self.first(sql, &[&since]).await
    }
}
