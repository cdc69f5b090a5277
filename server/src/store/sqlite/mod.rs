//! Opens the SQLite file: one connection that writes, and a few that read.

mod connection;
mod pool;
mod schema;

use std::{path::Path, time::Duration};

pub use connection::{Connection, configure};
use connection::{LOCK_PATIENCE, roll_back};
pub(super) use connection::{Query, Rows, connect};
use futures::{executor::block_on, future::BoxFuture};
use pete_shared::protocol::Bank;
pub(super) use pool::Worker;
use pool::{Lease, Pool};
use rusqlite::Row;
pub(super) use schema::{MIGRATOR, prepare};
use sqlx::Connection as _;
use tokio::task::unconstrained;

use super::{Access, Database, Db, OpenError, Pending, StoreError, Work, write_queue::WriteQueue};

const READERS: u32 = 4;
/// How many writes for one caller each may be ahead of a batch, such as the tables' steps.
const SINGLES_AHEAD: u32 = 8;
/// In pages that are yet to be copied into the file.
const LONG_LOG: i64 = 4000;
const READING: &str = "PRAGMA query_only = ON";
/// These change what a commit costs, and not what it promises.
const WRITING: &str = concat!(
    // What undoes one statement is never needed after a crash.
    "PRAGMA temp_store = MEMORY;",
    // In KiB: the rows of some thousands of live tables.
    "PRAGMA cache_size = -8000;",
    // In pages, for a log that outruns `copy_log`.
    "PRAGMA wal_autocheckpoint = 8000;",
    // In bytes, and a little over those pages. A log that outgrew it is cut back when it starts over.
    "PRAGMA journal_size_limit = 36000000;",
);

pub(super) struct Sqlite {
    readers: Pool,
    writer: Pool,
    queue: WriteQueue,
    /// Where single writes wait for a place in `queue`.
    singles: WriteQueue,
}

impl Sqlite {
    pub async fn open(file: &Path, bank: Bank) -> Result<Self, OpenError> {
        let (migrator, opened) = (prepare(file, bank).await?, Self::new(file, WRITING));
        opened.check_release().await?;
        migrator.close().await?;
        Ok(opened)
    }

    /// Opens a file that exists, for a command that only reads it.
    pub async fn inspect(file: &Path) -> Result<Self, OpenError> {
        let opened = Self::new(file, READING);
        opened.check_release().await.map(|()| opened)
    }

    fn new(file: &Path, writing: &'static str) -> Self {
        let (readers, writer) = (Pool::new(file, READERS, READING), Pool::new(file, 1, writing));
        let [queue, singles] =
            [1, SINGLES_AHEAD].map(|size| WriteQueue::new(size, LOCK_PATIENCE * 2));
        Self { readers, writer, queue, singles }
    }

    async fn check_release(&self) -> Result<(), OpenError> {
        Db::through(&mut self.writer.lease().await?.worker).check_release(&MIGRATOR).await
    }

    fn on_writer(&self, job: fn(&mut Connection) -> rusqlite::Result<()>) -> Pending<'_, ()> {
        self.in_turn(
            Access::Batch,
            move |mut lease| async move { Ok(lease.worker.run(job).await??) },
        )
    }

    fn in_turn<'a, Job: Future<Output = Result<(), StoreError>> + Send + 'a>(
        &'a self,
        access: Access,
        job: impl FnOnce(Lease<'a>) -> Job + Send + 'a,
    ) -> Pending<'a, ()> {
        let pool = if access.writes() { &self.writer } else { &self.readers };
        let running = Box::pin(async move { job(pool.lease().await?).await });
        match access {
            Access::Read | Access::Snapshot => running,
            Access::Write => Box::pin(self.singles.run(self.queue.run(running))),
            Access::Batch | Access::Steps => Box::pin(self.queue.run(running)),
        }
    }
}

/// Answers how many of the log's pages are left to copy.
fn checkpoint(connection: &Connection, mode: &str) -> rusqlite::Result<i64> {
    let left = |row: &Row| Ok(row.get::<_, i64>("log")? - row.get::<_, i64>("checkpointed")?);
    connection.query_one(&format!("PRAGMA wal_checkpoint({mode})"), [], left)
}

impl Access {
    /// Does the work on this thread, and blocks it meanwhile.
    pub fn run(self, connection: &mut Connection, work: Work<'_>) -> Result<(), StoreError> {
        let outcome = block_on(unconstrained(self.transact(Db::new(connection), work)));
        roll_back(connection);
        outcome
    }

    /// After an error, the transaction may be left open.
    async fn transact<'a>(self, mut db: Db<'_, 'a>, work: Work<'a>) -> Result<(), StoreError> {
        let begin = match self {
            Self::Read => return work(db).await,
            Self::Snapshot => "BEGIN",
            // Taking the lock first makes a writer wait for another process rather than fail.
            Self::Write | Self::Batch | Self::Steps => "BEGIN IMMEDIATE",
        };
        db.execute(begin, &[]).await?;
        work(db.lend()).await?;
        db.execute("COMMIT", &[]).await.map(drop)
    }
}

impl Database for Sqlite {
    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Pending<'a, ()> {
        self.in_turn(access, move |mut lease| async move {
            access.transact(Db::through(&mut lease.worker), work).await
        })
    }

    fn run_aside(&self, access: Access, work: Work<'static>) -> Pending<'_, ()> {
        self.in_turn(access, move |mut lease| async move {
            lease.worker.run(move |connection| access.run(connection, work)).await?
        })
    }

    /// SQLite would copy the whole log within one unlucky commit. A reader copies most of it instead,
    /// and then what came meanwhile. The log starts over only if the writer copies the last of it.
    fn copy_log(&self) -> Pending<'_, ()> {
        let most_of_it = |connection: &mut Connection| -> rusqlite::Result<bool> {
            let is_long = checkpoint(connection, "NOOP")? >= LONG_LOG;
            if is_long {
                checkpoint(connection, "PASSIVE")?;
                checkpoint(connection, "PASSIVE")?;
            }
            Ok(is_long)
        };
        Box::pin(async move {
            if !self.readers.lease().await?.worker.run(most_of_it).await?? {
                return Ok(());
            }
            self.on_writer(|connection| checkpoint(connection, "PASSIVE").map(drop)).await
        })
    }

    fn shrink_log(&self) -> Pending<'_, ()> {
        self.on_writer(|connection| {
            // Waiting for a reader, such as a backup, would hold up every write.
            connection.busy_timeout(Duration::ZERO)?;
            let done = checkpoint(connection, "TRUNCATE").map(drop);
            connection.busy_timeout(LOCK_PATIENCE).and(done)
        })
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            self.readers.close().await;
            self.writer.close().await;
        })
    }
}
