//! Finding out whether the database takes writes.

use std::sync::atomic::Ordering;

use pete_shared::time::Timestamp;

use super::{Store, queries};

impl Store {
    /// Whether the last write failed, or else a small one made now does. The last counts once.
    pub async fn writes_fail(&self, now: Timestamp) -> bool {
        if !self.last_write_failed.load(Ordering::Relaxed) {
            // The value changes, or SQLite would not go to the disk.
            let sql = "INSERT INTO meta VALUES ('health_checked_at', $1)
                       ON CONFLICT (key) DO UPDATE SET value = $1";
            queries!(self.write, db => db.execute(sql, &[&now.0.to_string()]).await).await.ok();
        }
        self.last_write_failed.swap(false, Ordering::Relaxed)
    }
}
