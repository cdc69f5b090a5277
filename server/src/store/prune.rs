//! Deletes rows that are only kept for a while, and empties the write-ahead log.

use std::time::Duration;

use pete_shared::time::Timestamp;

use super::{Store, StoreError, queries};

/// Few enough that no table's step waits long behind them.
const BATCH: u32 = 500;
/// Leaves the lock free between batches, or another process could wait for it in vain.
const PAUSE: Duration = Duration::from_millis(10);

/// Each deletes a batch of the oldest rows.
const SWEEPS: [(&str, Duration); 5] = [
    (
        "DELETE FROM receipts
         WHERE id IN (SELECT id FROM receipts ORDER BY id LIMIT $2) AND created_at < $1",
        Duration::from_hours(24),
    ),
    // The newest step stays, or its id would be used again and other processes would miss it.
    (
        "DELETE FROM steps
         WHERE id IN (SELECT id FROM steps ORDER BY id LIMIT $2) AND created_at < $1
           AND id < (SELECT MAX(id) FROM steps)",
        Duration::from_hours(1),
    ),
    (
        "DELETE FROM credentials
         WHERE hash IN (SELECT hash FROM credentials WHERE expires_at < $1 LIMIT $2)",
        Duration::ZERO,
    ),
    (
        "DELETE FROM backlogs
         WHERE node IN (SELECT node FROM backlogs WHERE written_at < $1 LIMIT $2)",
        Duration::from_hours(1),
    ),
    (
        "DELETE FROM presence
         WHERE player_id IN (SELECT player_id FROM presence WHERE expires_at < $1 LIMIT $2)",
        Duration::ZERO,
    ),
];

impl Store {
    pub async fn prune(&self, now: Timestamp) -> Result<(), StoreError> {
        for (sql, kept_for) in SWEEPS {
            let before = now - kept_for;
            while queries!(self.write, db => db.execute(sql, &[&before, &BATCH]).await).await? > 0 {
                tokio::time::sleep(PAUSE).await;
            }
        }
        self.database.shrink_log().await
    }
}
