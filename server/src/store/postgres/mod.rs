//! What PostgreSQL needs beyond the shared queries: connections, locks, and notifications between nodes.

mod locks;
mod moving;
mod notifications;
mod scratch;

use std::time::Duration;

use futures::{executor::block_on, future::BoxFuture};
pub use moving::{MoveError, move_casino};
pub use notifications::{Notification, Notifications};
use pete_shared::protocol::Bank;
pub use scratch::ScratchCluster;
use sqlx::{
    ConnectOptions, Connection as _, Executor, PgConnection, PgPool, migrate::Migrator,
    postgres::PgPoolOptions,
};
use tokio::task::spawn_blocking;

use super::{
    Access, Database, Db, OpenError, Pending, StoreError, Work, db::STATEMENTS,
    write_queue::WriteQueue,
};
use crate::settings::PostgresUrl;

static MIGRATOR: Migrator = sqlx::migrate!("../migrations/postgres");

const READERS: u32 = 8;
/// Only one can hold the bank's lock. The other waits next in line for it.
const WRITERS: u32 = 2;
const CONNECT_PATIENCE: Duration = Duration::from_secs(4);
/// How long an answer may take before the server counts as gone. TCP would wait many minutes.
const PATIENCE: Duration = Duration::from_secs(15);
/// A connection that has been idle this long may have died unnoticed.
const PING_AFTER: Duration = Duration::from_secs(1);

/// A commit waits for the disk, even where the server's default says otherwise.
const SESSION: &str = "SET client_min_messages = error; SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'";
/// A node that freezes or is cut off in a transaction loses its locks, and the others play on.
const TIMEOUTS: &str = "SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '5s'";

pub(super) struct Postgres {
    url: PostgresUrl,
    readers: PgPool,
    writers: PgPool,
    /// The committer's own, so that moves never queue behind writes that wait for the bank.
    steps: PgPool,
    /// A batch goes past it, straight to the pool.
    queue: WriteQueue,
    patience: Duration,
}

impl Postgres {
    pub async fn open(url: &PostgresUrl, bank: Bank) -> Result<Self, OpenError> {
        let mut connection = connect(url).await?;
        let mut transaction = connection.begin_with(locks::begin(Access::Write)).await?;
        prepare(&mut transaction, bank).await?;
        transaction.commit().await?;
        connection.close().await?;
        Ok(Self::pools(url, PATIENCE, TIMEOUTS))
    }

    pub async fn inspect(url: &PostgresUrl) -> Result<Self, OpenError> {
        let mut connection = connect(url).await?;
        Db::on_postgres(&mut connection, PATIENCE).check_release(&MIGRATOR).await?;
        connection.close().await?;
        // An audit sums every play that there has ever been.
        Ok(Self::pools(url, Duration::MAX, ""))
    }

    fn pools(url: &PostgresUrl, patience: Duration, timeouts: &'static str) -> Self {
        let [readers, writers, steps] = [READERS, WRITERS, 1].map(|size| pool(url, size, timeouts));
        let queue = WriteQueue::new(WRITERS, CONNECT_PATIENCE);
        Self { url: url.clone(), readers, writers, steps, queue, patience }
    }

    fn pool_for(&self, access: Access) -> &PgPool {
        match access {
            Access::Read | Access::Snapshot => &self.readers,
            Access::Write | Access::Batch => &self.writers,
            Access::Steps => &self.steps,
        }
    }

    fn in_turn<'a>(&'a self, access: Access, running: Pending<'a, ()>) -> Pending<'a, ()> {
        if access == Access::Write { Box::pin(self.queue.run(running)) } else { running }
    }
}

async fn transact(
    pool: &PgPool,
    patience: Duration,
    access: Access,
    work: Work<'_>,
) -> Result<(), StoreError> {
    let mut connection = pool.acquire().await?;
    let outcome = async {
        if access == Access::Read {
            return work(Db::on_postgres(&mut connection, patience)).await;
        }
        let mut transaction = within(PATIENCE, connection.begin_with(locks::begin(access))).await?;
        work(Db::on_postgres(&mut transaction, patience)).await?;
        Ok(within(PATIENCE, transaction.commit()).await?)
    }
    .await;
    // It may be dead, or to a server that is no longer the primary.
    if matches!(outcome, Err(StoreError::Failed(_))) {
        drop(connection.detach());
    }
    outcome
}

impl Database for Postgres {
    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Pending<'a, ()> {
        self.in_turn(access, Box::pin(transact(self.pool_for(access), self.patience, access, work)))
    }

    fn run_aside(&self, access: Access, work: Work<'static>) -> Pending<'_, ()> {
        let (pool, patience) = (self.pool_for(access).clone(), self.patience);
        let running = async move {
            let working = spawn_blocking(move || block_on(transact(&pool, patience, access, work)));
            working.await.map_err(|_| StoreError::failed("a write panicked"))?
        };
        self.in_turn(access, Box::pin(running))
    }

    fn listen(&self) -> Pending<'_, Option<Notifications>> {
        Box::pin(async { Ok(Some(notifications::listen(self.url.clone()).await?)) })
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            tokio::join!(self.readers.close(), self.writers.close(), self.steps.close());
        })
    }
}

/// Call it under the bank's lock, so that nodes that start together migrate once.
async fn prepare(connection: &mut PgConnection, bank: Bank) -> Result<(), OpenError> {
    let sql = "SELECT current_setting('server_encoding')";
    let encoding: String = Db::on_postgres(connection, PATIENCE).one(sql, &[]).await?;
    if encoding != "UTF8" {
        return Err(OpenError::Encoding(encoding));
    }
    MIGRATOR.run_direct(None, connection, false).await?;
    Db::on_postgres(connection, PATIENCE).bind_to_bank(bank).await
}

/// A pool would keep trying, and then say only that it had timed out.
async fn connect(url: &PostgresUrl) -> sqlx::Result<PgConnection> {
    let mut connection = within(PATIENCE, url.options().connect()).await?;
    connection.execute(SESSION).await?;
    Ok(connection)
}

fn pool(url: &PostgresUrl, size: u32, timeouts: &'static str) -> PgPool {
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(CONNECT_PATIENCE)
        .test_before_acquire(false)
        .before_acquire(|connection, meta| {
            Box::pin(async move {
                if meta.idle_for >= PING_AFTER {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
        .after_connect(move |connection, _| {
            Box::pin(async move {
                connection.execute(SESSION).await?;
                connection.execute(timeouts).await.map(drop)
            })
        })
        .connect_lazy_with(url.options().statement_cache_capacity(STATEMENTS))
}

pub(super) async fn within<T>(
    patience: Duration,
    answer: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    let silent = |_| Err(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()));
    tokio::time::timeout(patience, answer).await.unwrap_or_else(silent)
}
