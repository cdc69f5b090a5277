//! Slow work, kept off the threads that serve the tables, with only so much of it at once.

use std::sync::Arc;

use tokio::sync::Semaphore;

pub struct Workers(Arc<Semaphore>);

impl Workers {
    pub fn new(count: usize) -> Self {
        Self(Arc::new(Semaphore::new(count)))
    }

    /// Also answers `None` if the work panics.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Option<T> + Send + 'static,
    ) -> Option<T> {
        // The permit goes with the work, which runs on even if the caller hangs up.
        let permit = self.0.clone().acquire_owned().await;
        tokio::task::spawn_blocking(move || permit.ok().and_then(|_held| work())).await.ok()?
    }
}
