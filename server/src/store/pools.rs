//! Opens the SQLite file: one connection that writes, and a few that read.

use std::{path::Path, time::Duration};

use futures::future::BoxFuture;
use pete_shared::protocol::Bank;
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection as _, SqlitePool,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Access, Connection, Database, Db, OpenError, Pending, Work, write_queue::WriteQueue};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!("../migrations/sqlite");

/// How long a write waits for another process's lock before it is `unavailable`.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const READERS: u32 = 4;
/// How many writes for one caller each may be ahead of a batch, such as the tables' steps.
const SINGLES_AHEAD: u32 = 8;
/// Room for every statement in the store, at each of its row counts.
pub(super) const STATEMENTS: usize = 400;
/// These change what a commit costs, and not what it promises.
const WRITER_PRAGMAS: [(&str, &str); 4] = [
    // What undoes one statement is never needed after a crash.
    ("temp_store", "MEMORY"),
    // In KiB: the rows of some thousands of live tables.
    ("cache_size", "-8000"),
    // In pages. Play rewrites the same few, which a checkpoint copies only once.
    ("wal_autocheckpoint", "8000"),
    // In bytes, and a little over those pages. A log that outgrew it is cut back when it starts over.
    ("journal_size_limit", "36000000"),
];

/// Brings the schema up to date, and binds a new database to its bank for good.
pub async fn prepare(connection: &mut Connection, bank: Bank) -> Result<(), OpenError> {
    // One transaction, so that two processes starting together migrate once.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    MIGRATOR.run_direct(None, &mut *transaction, false).await?;
    Db::new(&mut transaction).bind_to_bank(bank).await?;
    Ok(transaction.commit().await?)
}

pub struct Pools {
    readers: SqlitePool,
    writer: SqlitePool,
    queue: WriteQueue,
    /// Where single writes wait for a place in `queue`.
    singles: WriteQueue,
}

impl Pools {
    /// Creates the file if need be, and [`prepare`]s it.
    pub async fn open(file: &Path, bank: Bank) -> Result<Self, OpenError> {
        let options = options(file).create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
        let pools = Self::connect(options).await?;
        prepare(&mut *pools.writer.acquire().await?, bank).await?;
        Ok(pools)
    }

    /// Opens a file that exists, for a command that only reads it.
    pub async fn inspect(file: &Path) -> Result<Self, OpenError> {
        let pools = Self::connect(options(file).pragma("query_only", "ON")).await?;
        Db::new(&mut *pools.writer.acquire().await?).check_release(&MIGRATOR).await?;
        Ok(pools)
    }

    async fn connect(options: SqliteConnectOptions) -> Result<Self, OpenError> {
        let pool = |size: u32| {
            SqlitePoolOptions::new()
                .max_connections(size)
                .acquire_timeout(LOCK_PATIENCE * 2)
                .test_before_acquire(false)
        };
        let writing = (WRITER_PRAGMAS.into_iter())
            .fold(options.clone(), |options, (name, value)| options.pragma(name, value));
        let writer = pool(1).connect_with(writing).await?;
        let readers = pool(READERS).connect_lazy_with(options.pragma("query_only", "ON"));
        let [queue, singles] =
            [1, SINGLES_AHEAD].map(|size| WriteQueue::new(size, LOCK_PATIENCE * 2));
        Ok(Self { readers, writer, queue, singles })
    }
}

pub(super) fn options(file: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(file)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(LOCK_PATIENCE)
        .statement_cache_capacity(STATEMENTS)
        .disable_statement_logging()
}

impl Database for Pools {
    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Pending<'a, ()> {
        let pool = if access.writes() { &self.writer } else { &self.readers };
        let running = Box::pin(async move { access.run(&mut *pool.acquire().await?, work).await });
        match access {
            Access::Read | Access::Snapshot => running,
            Access::Write => Box::pin(self.singles.run(self.queue.run(running))),
            Access::Batch | Access::Steps => Box::pin(self.queue.run(running)),
        }
    }

    fn shrink_log(&self) -> Pending<'_, ()> {
        // Waiting for a reader, such as a backup, would hold up every write.
        let sql = format!(
            "PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {}",
            LOCK_PATIENCE.as_millis()
        );
        Box::pin(self.queue.run(Box::pin(async move {
            let mut writer = self.writer.acquire().await?;
            let done = sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut *writer).await;
            // It may have been left with no patience.
            done.inspect_err(|_| writer.close_on_drop())?;
            Ok(())
        })))
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            self.readers.close().await;
            self.writer.close().await;
        })
    }
}
