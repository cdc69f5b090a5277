//! When gogobee last asked for each kind of work.

use std::time::Duration;

use pete_shared::time::Timestamp;

use super::{Db, OrderKind, Store, StoreError, queries};

/// gogobee polls the cage every 3 seconds. Noting each poll would be a commit each time.
const NOTE_EVERY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub enum Poll {
    Escrow,
    Orders(OrderKind),
}

impl Poll {
    fn key(self) -> String {
        match self {
            Self::Escrow => "escrow_polled_at",
            Self::Orders(OrderKind::Mischief) => "mischief_polled_at",
            Self::Orders(OrderKind::Equipment) => "equipment_polled_at",
            Self::Orders(OrderKind::Adventure) => "adventure_polled_at",
        }
        .to_owned()
    }

    /// Several of its intervals. One pass over adventure orders may take five minutes.
    fn patience(self) -> Duration {
        match self {
            Self::Escrow => Duration::from_secs(30),
            Self::Orders(OrderKind::Adventure) => Duration::from_mins(6),
            Self::Orders(_) => Duration::from_mins(2),
        }
    }
}

impl Db<'_, '_> {
    async fn last_poll(&mut self, poll: Poll) -> Result<Timestamp, StoreError> {
        let sql = "SELECT CAST(value AS BIGINT) FROM meta WHERE key = $1";
        Ok(self.first(sql, &[&poll.key()]).await?.unwrap_or_default())
    }

    pub async fn is_unattended(&mut self, poll: Poll, now: Timestamp) -> Result<bool, StoreError> {
        Ok(now.since(self.last_poll(poll).await?) > poll.patience())
    }
}

impl Store {
    pub async fn note_poll(&self, poll: Poll, now: Timestamp) -> Result<(), StoreError> {
        if now.since(queries!(self.read, db => db.last_poll(poll).await).await?) < NOTE_EVERY {
            return Ok(());
        }
        let sql = "INSERT INTO meta VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value = $2";
        queries!(self.write, db => db.execute(sql, &[&poll.key(), &now.0.to_string()]).await.map(drop)).await
    }
}
