//! Shares one transaction, and so one wait for the disk, among the steps of many tables.

use tokio::sync::{mpsc, oneshot};

use super::commit::Commit;
use crate::store::{NodeId, Store, StoreError, queries};

const MOST_STEPS_IN_A_COMMIT: usize = 256;

type Job = (Commit, oneshot::Sender<Result<(), StoreError>>);

/// The queue needs no bound of its own: each table has at most one step in it.
pub(super) struct Committer(mpsc::UnboundedSender<Job>);

impl Committer {
    pub fn start(store: Store, node: NodeId) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, MOST_STEPS_IN_A_COMMIT).await > 0 {
                write_batch(&store, node, &mut batch).await;
            }
        });
        Self(sender)
    }

    /// Answers once the step is on disk.
    pub async fn commit(&self, commit: Commit) -> Result<(), StoreError> {
        let (answer, answered) = oneshot::channel();
        self.0.send((commit, answer)).ok();
        answered.await.unwrap_or_else(|_| Err(StoreError::failed("the committer has stopped")))
    }
}

/// Answers every job in the batch. A step that fails is dropped and the rest are written again:
/// failures are rare, and a savepoint for each step would slow every commit.
async fn write_batch(store: &Store, node: NodeId, batch: &mut Vec<Job>) {
    while !batch.is_empty() {
        let mut culprit: Option<usize> = None;
        let (jobs, blame) = (batch.as_slice(), &mut culprit);
        let outcome = queries!(store.write, db => {
            for (place, (commit, _)) in jobs.iter().enumerate() {
                commit.write(&mut db, node).await.inspect_err(|_| *blame = Some(place))?;
            }
            Ok(())
        })
        .await;
        let answered = culprit.map_or(0..batch.len(), |place| place..place + 1);
        for (_, answer) in batch.drain(answered) {
            answer.send(outcome.clone()).ok();
        }
    }
}
