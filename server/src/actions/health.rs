//! Whether this server can run a game: its clock is going, and its database reads and writes.

use std::time::Duration;

use pete_shared::{
    protocol::{ApiError, ErrorCode},
    time::Timestamp,
};

use super::Casino;
use crate::store::queries;

/// Twenty sweeps.
const CLOCK_STOPPED_AFTER: Duration = Duration::from_secs(5);
/// Anyone may ask, so asking often must not mean writing often.
const VERDICT_LASTS: Duration = Duration::from_secs(1);

pub(super) struct Health {
    swept_at: parking_lot::Mutex<Timestamp>,
    /// When writes were last tried, and whether they failed. It is held while they are.
    verdict: tokio::sync::Mutex<(Timestamp, bool)>,
}

impl Health {
    pub fn new(now: Timestamp) -> Self {
        Self { swept_at: now.into(), verdict: Default::default() }
    }

    pub fn note_sweep(&self, now: Timestamp) {
        *self.swept_at.lock() = now;
    }
}

impl Casino {
    pub async fn check_health(&self) -> Result<(), ApiError> {
        queries!(self.store.read, db => db.last_step().await).await?;
        if self.writes_fail().await {
            return Err(ErrorCode::Unavailable.because("The casino cannot write to its database."));
        }
        if self.world.now().since(*self.health.swept_at.lock()) > CLOCK_STOPPED_AFTER {
            return Err(ErrorCode::Unavailable.because("The casino's clock has stopped."));
        }
        Ok(())
    }

    async fn writes_fail(&self) -> bool {
        let mut verdict = self.health.verdict.lock().await;
        let ((reached_at, _), now) = (*verdict, self.world.now());
        if !(reached_at..reached_at + VERDICT_LASTS).contains(&now) {
            let failed = self.store.writes_fail(now).await;
            *verdict = (self.world.now(), failed);
        }
        verdict.1
    }
}
