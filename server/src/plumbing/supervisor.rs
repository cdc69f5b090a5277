//! Runs the background tasks, and starts again any that panics.

use std::{panic::AssertUnwindSafe, time::Duration};

use futures::FutureExt;
use prometheus_client::metrics::counter::Counter;
use tokio_util::sync::CancellationToken;

/// So that a task that panics at once does not spin.
const RESTART_AFTER: Duration = Duration::from_secs(1);

pub struct Supervisor {
    /// Ends every task.
    pub closing: CancellationToken,
    pub restarts: Counter,
}

impl Supervisor {
    /// A task that returns has finished its work, and is not started again.
    pub fn spawn<Task: Future<Output = ()> + Send>(
        &self,
        name: &'static str,
        mut start: impl FnMut() -> Task + Send + 'static,
    ) {
        let restarts = self.restarts.clone();
        tokio::spawn(self.closing.clone().run_until_cancelled_owned(async move {
            while AssertUnwindSafe(start()).catch_unwind().await.is_err() {
                tracing::error!(
                    task = name,
                    "a background task panicked, and will be started again"
                );
                restarts.inc();
                tokio::time::sleep(RESTART_AFTER).await;
            }
        }));
    }
}

#[cfg(test)]
mod tests {
    use futures::{StreamExt, channel::mpsc};

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_task_is_started_again_until_it_returns() {
        let supervisor =
            Supervisor { closing: CancellationToken::new(), restarts: Counter::default() };
        let ((tell, runs), mut started) = (mpsc::unbounded(), 0);
        supervisor.spawn("shaky", move || {
            started += 1;
            tell.unbounded_send(started).unwrap();
            async move { assert!(started > 2, "a planted panic") }
        });
        assert_eq!(runs.collect::<Vec<u8>>().await, [1, 2, 3]);
        assert_eq!(supervisor.restarts.get(), 2);
    }
}
