//! Shares one transaction, and so one wait for the disk, among many callers' small writes.
//!
//! Each write has a savepoint, so one that is refused leaves nothing behind and fails no other.
//! However many are waiting, they hold one place in the queue for the database.

use std::{panic::AssertUnwindSafe, time::Duration};

use futures::FutureExt;
use pete_shared::time::Timestamp;
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use super::{
    Access, Cause, Db, LoggedStep, Node, Pending, StoreError, queries, write_queue::MOST_WAITS,
};
use crate::model::{PlayerId, StepReport};

/// Few enough that no table's step waits long behind them.
const MOST_WRITES: usize = 16;
/// How long a write waits while no batch before it is served.
const PATIENCE: Duration = Duration::from_secs(4);

type Write<T> = Box<dyn for<'c> FnOnce(Db<'c, 'c>, Timestamp) -> Pending<'c, T> + Send>;
type Outcome<T> = Result<T, StoreError>;

struct Job<T> {
    /// Whose wallet it may change, and why.
    owner: Option<(PlayerId, Cause)>,
    write: Write<T>,
}

struct Waiter<T> {
    since: Instant,
    answer: oneshot::Sender<Outcome<T>>,
}

/// Writes are made in the order that they were asked for, even if their callers stop waiting.
/// Each is given the time, read once it holds the lock, and is answered once it is on disk.
pub struct Batcher<T>(mpsc::UnboundedSender<(Job<T>, Waiter<T>)>);

impl<T: Send + 'static> Batcher<T> {
    pub fn start(node: Node) -> Self {
        let (sender, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(node, queue));
        Self(sender)
    }

    pub fn write(
        &self,
        write: impl for<'c> FnOnce(Db<'c, 'c>, Timestamp) -> Pending<'c, T> + Send + 'static,
    ) -> Pending<'static, T> {
        self.queue(Job { owner: None, write: Box::new(write) })
    }

    /// With all that [`Node::write_for`] adds.
    pub fn write_for(
        &self,
        player: PlayerId,
        cause: Cause,
        write: impl for<'c> FnOnce(Db<'c, 'c>, Timestamp) -> Pending<'c, T> + Send + 'static,
    ) -> Pending<'static, T> {
        self.queue(Job { owner: Some((player, cause)), write: Box::new(write) })
    }

    fn queue(&self, job: Job<T>) -> Pending<'static, T> {
        let (answer, answered) = oneshot::channel();
        self.0.send((job, Waiter { since: Instant::now(), answer })).ok();
        Box::pin(async { answered.await.map_err(|_| StoreError::failed("a write was given up"))? })
    }
}

async fn serve<T: Send + 'static>(
    node: Node,
    mut queue: mpsc::UnboundedReceiver<(Job<T>, Waiter<T>)>,
) {
    let (mut batch, mut served_at) = (Vec::new(), Instant::now());
    while queue.recv_many(&mut batch, MOST_WRITES).await > 0 {
        let (jobs, waiters): (Vec<Job<T>>, Vec<Waiter<T>>) =
            batch.drain(..).filter(|(_, waiter)| waiter.is_patient(served_at)).unzip();
        if jobs.is_empty() {
            continue;
        }
        let owners: Vec<Option<PlayerId>> = jobs.iter().map(Job::player).collect();
        let outcomes = commit(&node, jobs).await;
        if outcomes.iter().any(|outcome| !matches!(outcome, Err(StoreError::Failed(_)))) {
            served_at = Instant::now();
        }
        for ((owner, waiter), outcome) in owners.into_iter().zip(waiters).zip(outcomes) {
            if let Some(player) = owner {
                node.tell_of(player, &outcome);
            }
            waiter.answer.send(outcome).ok();
        }
    }
}

/// Answers each job's outcome, in order.
async fn commit<T: Send + 'static>(node: &Node, jobs: Vec<Job<T>>) -> Vec<Outcome<T>> {
    let (count, writer, (note, noted)) = (jobs.len(), node.clone(), oneshot::channel());
    let committed = queries!(node.store.run_aside(Access::Batch), db => {
        let mut outcomes = Vec::new();
        let written = write_each(&mut db, &writer, jobs, &mut outcomes).await;
        note.send(outcomes).ok();
        written
    });
    match committed.await {
        // A refusal may have rested on a write before it, so it falls with the rest.
        Err(failure @ StoreError::Failed(_)) => (0..count).map(|_| Err(failure.clone())).collect(),
        _ => noted.await.unwrap_or_default(),
    }
}

async fn write_each<T: Send>(
    db: &mut Db<'_, '_>,
    node: &Node,
    jobs: Vec<Job<T>>,
    outcomes: &mut Vec<Outcome<T>>,
) -> Result<(), StoreError> {
    let mut changes: Vec<(Option<PlayerId>, StepReport, Timestamp)> = Vec::new();
    for job in jobs {
        let now = node.world.now();
        let change = (job.owner.as_ref())
            .map(|(player, cause)| (cause.author(*player), StepReport::touching(*player), now));
        // The name means the newest of that name, so none needs releasing before the commit.
        db.execute("SAVEPOINT batched", &[]).await?;
        let outcome = AssertUnwindSafe(job.run(db, now)).catch_unwind().await;
        let outcome = outcome.unwrap_or_else(|_| Err(StoreError::failed("a write panicked")));
        match &outcome {
            Ok(_) => changes.extend(change),
            // This fails, and the batch with it, if the error has ended the whole transaction.
            Err(_) => drop(db.execute("ROLLBACK TO batched", &[]).await?),
        }
        outcomes.push(outcome);
    }
    // With nothing to keep, there is no need to wait for the disk.
    if let (Some(Err(last)), true) = (outcomes.last(), outcomes.iter().all(Result::is_err)) {
        return Err(last.clone());
    }
    let steps: Vec<LoggedStep> = (changes.iter())
        .map(|(by, report, now)| LoggedStep { at: None, by: *by, report, now: *now })
        .collect();
    db.log_steps(&steps, node.id).await
}

impl<T> Job<T> {
    fn player(&self) -> Option<PlayerId> {
        self.owner.as_ref().map(|(player, _)| *player)
    }

    async fn run(self, db: &mut Db<'_, '_>, now: Timestamp) -> Outcome<T> {
        db.keep_receipt(self.owner.as_ref().and_then(|(_, cause)| cause.receipt()), now).await?;
        (self.write)(db.lend(), now).await
    }
}

impl<T> Waiter<T> {
    fn is_patient(&self, served_at: Instant) -> bool {
        self.since.max(served_at).elapsed() < PATIENCE
            && self.since.elapsed() < PATIENCE * MOST_WAITS
    }
}
