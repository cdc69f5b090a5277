//! The queue for a writing connection. A pool would give up after a fixed time, and so refuse the
//! tail of a burst that the database is working through, such as a whole room's cash-outs.

use std::{
    pin::pin,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use tokio::{sync::Semaphore, time::timeout};

use super::StoreError;

/// However well the queue moves, nobody waits longer than this many times its patience.
pub(super) const MOST_WAITS: u32 = 5;

pub(super) struct WriteQueue {
    connections: Semaphore,
    /// How long a write waits while none before it is served.
    patience: Duration,
    served: AtomicU64,
}

impl WriteQueue {
    pub fn new(connections: u32, patience: Duration) -> Self {
        Self { connections: Semaphore::new(connections as usize), patience, served: 0.into() }
    }

    /// Writes begin in the order that they came.
    pub async fn run(
        &self,
        write: impl Future<Output = Result<(), StoreError>>,
    ) -> Result<(), StoreError> {
        let mut place = pin!(self.connections.acquire());
        for _ in 0..MOST_WAITS {
            let before = self.served.load(Ordering::Relaxed);
            if let Ok(_turn) = timeout(self.patience, &mut place).await {
                let outcome = write.await;
                if !matches!(outcome, Err(StoreError::Failed(_))) {
                    self.served.fetch_add(1, Ordering::Relaxed);
                }
                return outcome;
            }
            if self.served.load(Ordering::Relaxed) == before {
                break;
            }
        }
        Err(sqlx::Error::PoolTimedOut.into())
    }
}

#[cfg(test)]
mod tests {
    use futures::future::join_all;
    use tokio::time::{Instant, sleep};

    use super::*;

    /// Of 100 writes that come at once and take 300 ms each: how many succeed, and in how long.
    async fn burst(outcome: Result<(), StoreError>) -> (usize, u128) {
        let (queue, began) = (WriteQueue::new(1, Duration::from_secs(4)), Instant::now());
        let write = async || {
            sleep(Duration::from_millis(300)).await;
            outcome.clone()
        };
        let outcomes = join_all((0..100).map(|_| queue.run(write()))).await;
        (outcomes.iter().flatten().count(), began.elapsed().as_millis())
    }

    #[tokio::test(start_paused = true)]
    async fn writes_wait_longer_while_those_before_them_succeed() {
        assert_eq!(burst(Ok(())).await, (67, 20_100));
        assert_eq!(burst(Err(StoreError::failed("locked"))).await, (0, 4_200));
    }
}
