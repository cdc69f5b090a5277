//! Shares one transaction, and so one wait for the disk, among the steps of many tables.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
    panic::AssertUnwindSafe,
    sync::Arc,
    time::Duration,
};

use futures::FutureExt;
use parking_lot::Mutex;
use pete_shared::ids::{TableId, Version};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep_until},
};

use super::{
    commit::{Commit, write_all},
    lag::Lag,
};
use crate::{
    plumbing::World,
    store::{Access, NodeId, Store, StoreError, queries},
};

const MOST_STEPS_IN_A_COMMIT: usize = 256;
/// A commit costs several times what a step in it does. So once tables are sharing commits, the next
/// begins no sooner than this after the last, and is shared by more of them.
const GATHERING: Duration = Duration::from_millis(2);

type Job = (Arc<Commit>, oneshot::Sender<Result<(), StoreError>>);

/// The queue needs no bound of its own: each table has at most one step in it.
pub(super) struct Committer {
    queue: mpsc::UnboundedSender<Job>,
    pub lag: Arc<Mutex<Lag>>,
}

impl Committer {
    pub fn start(store: Store, world: Arc<dyn World>, node: NodeId) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel::<Job>();
        let committer = Self { queue: sender, lag: Arc::default() };
        let lag = committer.lag.clone();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while queue.recv_many(&mut batch, MOST_STEPS_IN_A_COMMIT).await > 0 {
                let (oldest, is_shared) = (batch[0].0.now, batch.len() > 1);
                let next = Instant::now() + GATHERING;
                let written =
                    AssertUnwindSafe(write_batch(&store, node, &mut batch)).catch_unwind();
                if written.await.is_err() {
                    // Their tables hear of a failure, and look to see what was stored.
                    batch.clear();
                }
                lag.lock().note(oldest, world.now());
                if is_shared && Instant::now() < next {
                    sleep_until(next).await;
                }
            }
        });
        committer
    }

    /// Answers once the step is on disk.
    pub async fn commit(&self, commit: Commit) -> Result<(), StoreError> {
        let (answer, answered) = oneshot::channel();
        self.queue.send((commit.into(), answer)).ok();
        answered.await.unwrap_or_else(|_| Err(StoreError::failed("the commit was cut short")))
    }
}

/// Answers every job in the batch. If the shared statements fail, the steps are written one by one to
/// find whose fault it is. That step is dropped and the rest are written again: failures are rare,
/// and a savepoint for each step would slow every commit.
async fn write_batch(store: &Store, node: NodeId, batch: &mut Vec<Job>) {
    let mut at_once = batch.len();
    while !batch.is_empty() {
        let commits: Vec<Arc<Commit>> = batch.iter().map(|(commit, _)| commit.clone()).collect();
        let (blame, mut blamed) = oneshot::channel::<Range<usize>>();
        let local = commits.iter().all(|commit| commit.keeps_to_its_table());
        let access = if local { Access::Steps } else { Access::Batch };
        let outcome = queries!(store.run_aside(access), db => {
            db.lock_tables(commits.iter().map(|commit| commit.table)).await?;
            for (group, first) in commits.chunks(at_once).zip((0..).step_by(at_once)) {
                if let Err(error) = write_all(&mut db, group, node).await {
                    blame.send(first..first + group.len()).ok();
                    return Err(error);
                }
            }
            Ok(())
        })
        .await;
        match blamed.try_recv().ok() {
            Some(several) if several.len() > 1 => {
                let any_dropped = drop_overtaken(store, batch).await;
                at_once = if any_dropped { batch.len() } else { 1 };
            }
            one_or_none => {
                for (_, answer) in batch.drain(one_or_none.unwrap_or(0..batch.len())) {
                    answer.send(outcome.clone()).ok();
                }
                at_once = batch.len();
            }
        }
    }
}

/// A tournament's new level steps all its tables, and so outdates every step of theirs that was
/// waiting. This answers those together, and says whether there were any.
async fn drop_overtaken(store: &Store, batch: &mut Vec<Job>) -> bool {
    let tournaments = batch.iter().filter_map(|(commit, _)| commit.funding.tournament());
    let mut stored: BTreeMap<TableId, Version> = BTreeMap::new();
    for tournament in BTreeSet::from_iter(tournaments) {
        let read = queries!(store.read, db => db.table_versions_in(tournament).await);
        stored.extend(read.await.unwrap_or_default());
    }
    let before = batch.len();
    let is_overtaken =
        |(commit, _): &mut Job| stored.get(&commit.table).is_some_and(|now| *now > commit.from);
    for (_, answer) in batch.extract_if(.., is_overtaken) {
        answer.send(Err(StoreError::Stale)).ok();
    }
    batch.len() < before
}
