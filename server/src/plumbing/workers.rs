//! Slow work, kept off the threads that serve the tables, with only so much of it at once.

use std::sync::Arc;

use tokio::sync::{Semaphore, oneshot};

use super::{RealWorld, World};

#[derive(Clone)]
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
        self.run_in(&RealWorld, work).await
    }

    async fn run_in<T: Send + 'static>(
        &self,
        world: &dyn World,
        work: impl FnOnce() -> Option<T> + Send + 'static,
    ) -> Option<T> {
        // The permit goes with the work, which runs on even if the caller hangs up.
        let permit = self.0.clone().acquire_owned().await;
        let (answer, answered) = oneshot::channel();
        world.run_aside(Box::new(|| drop(answer.send(permit.ok().and_then(|_held| work())))));
        answered.await.ok()?
    }
}

/// Workers with a queue of a fixed length, for work that is better refused than late.
pub struct Pool {
    world: Arc<dyn World>,
    workers: Workers,
    places: Arc<Semaphore>,
}

impl Pool {
    /// `places` counts the work that is running, and the work that waits.
    pub fn new(world: Arc<dyn World>, workers: usize, places: usize) -> Self {
        Self { world, workers: Workers::new(workers), places: Arc::new(Semaphore::new(places)) }
    }

    /// `None` at once if the pool is full, and otherwise as [`Workers::run`].
    pub fn try_run<T: Send + 'static, Work: FnOnce() -> Option<T> + Send + 'static>(
        &self,
        work: Work,
    ) -> Option<impl Future<Output = Option<T>> + use<T, Work>> {
        let place = self.places.clone().try_acquire_owned().ok()?;
        let (world, workers) = (self.world.clone(), self.workers.clone());
        let work = || {
            let _held = place;
            work()
        };
        Some(async move { workers.run_in(&*world, work).await })
    }
}
