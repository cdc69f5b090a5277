//! Lends connections, each of which lives on a thread of its own.
//!
//! A thread does its jobs in order. So the rollback that ends a lease comes after any statement that
//! its caller gave up waiting for, and before the next caller's first.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use futures::channel::oneshot;
use parking_lot::Mutex;
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use super::connection::{Connection, LOCK_PATIENCE, connect, roll_back};
use crate::store::StoreError;

/// It is given the thread's connection, which is opened when it is needed.
type Job = Box<dyn FnOnce(&mut Lazy) + Send>;

struct Lazy {
    file: PathBuf,
    pragmas: &'static str,
    connection: Option<Connection>,
}

pub(super) struct Pool {
    file: PathBuf,
    pragmas: &'static str,
    size: u32,
    places: Semaphore,
    /// A thread ends when its sender is dropped.
    idle: Mutex<Vec<mpsc::Sender<Job>>>,
}

pub(super) struct Lease<'p> {
    pub worker: Worker,
    pool: &'p Pool,
    _place: SemaphorePermit<'p>,
}

pub(in crate::store) struct Worker {
    jobs: mpsc::Sender<Job>,
    may_be_in_transaction: bool,
}

impl Pool {
    pub fn new(file: &Path, size: u32, pragmas: &'static str) -> Self {
        let places = Semaphore::new(size as usize);
        Self { file: file.to_owned(), pragmas, size, places, idle: Mutex::default() }
    }

    pub async fn lease(&self) -> Result<Lease<'_>, StoreError> {
        let waited = timeout(LOCK_PATIENCE * 2, self.places.acquire()).await;
        let place = waited.map_err(|_| sqlx::Error::PoolTimedOut)?;
        let _place = place.map_err(|_| sqlx::Error::PoolClosed)?;
        let idle = self.idle.lock().pop();
        let jobs = idle.map_or_else(|| self.start_thread(), Ok)?;
        Ok(Lease { worker: Worker { jobs, may_be_in_transaction: false }, pool: self, _place })
    }

    fn start_thread(&self) -> sqlx::Result<mpsc::Sender<Job>> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let mut lazy = Lazy { file: self.file.clone(), pragmas: self.pragmas, connection: None };
        thread::Builder::new().name("sqlite".to_owned()).spawn(move || {
            for job in queue {
                // Its caller hears nothing, and so ends the lease.
                catch_unwind(AssertUnwindSafe(|| job(&mut lazy))).ok();
            }
        })?;
        Ok(jobs)
    }

    /// Waits for what is lent.
    pub async fn close(&self) {
        let _all = self.places.acquire_many(self.size).await;
        self.places.close();
        let idle: Vec<mpsc::Sender<Job>> = std::mem::take(&mut self.idle.lock());
        for jobs in idle {
            ask(&jobs, |lazy| lazy.connection = None).await.ok();
        }
    }
}

fn ask<T: Send + 'static>(
    jobs: &mpsc::Sender<Job>,
    job: impl FnOnce(&mut Lazy) -> T + Send + 'static,
) -> oneshot::Receiver<T> {
    let (answer, answered) = oneshot::channel();
    jobs.send(Box::new(|lazy| drop(answer.send(job(lazy))))).ok();
    answered
}

impl Lazy {
    fn open(&mut self) -> rusqlite::Result<&mut Connection> {
        let connection =
            self.connection.take().map_or_else(|| connect(&self.file, self.pragmas), Ok)?;
        Ok(self.connection.insert(connection))
    }
}

impl Worker {
    pub async fn run<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Connection) -> T + Send + 'static,
    ) -> Result<T, StoreError> {
        self.may_be_in_transaction = true;
        let asked = ask(&self.jobs, |lazy| {
            lazy.open().map(|connection| (job(connection), connection.is_autocommit()))
        });
        let (done, is_outside) =
            asked.await.map_err(|_| StoreError::failed("a query panicked"))??;
        self.may_be_in_transaction = !is_outside;
        Ok(done)
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        let Worker { jobs, may_be_in_transaction } = &self.worker;
        if *may_be_in_transaction {
            jobs.send(Box::new(|lazy| lazy.connection = lazy.connection.take().filter(roll_back)))
                .ok();
        }
        self.pool.idle.lock().push(jobs.clone());
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    async fn begun(pool: &Pool) -> Lease<'_> {
        let mut lease = pool.lease().await.unwrap();
        let begin = "BEGIN; INSERT INTO notes VALUES (1)";
        lease.worker.run(move |db| db.execute_batch(begin)).await.unwrap().unwrap();
        lease
    }

    #[tokio::test]
    async fn nothing_is_left_of_a_transaction_that_panicked_or_whose_caller_gave_up() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let pool = Pool::new(file.path(), 1, "CREATE TABLE notes (note)");
        assert!(begun(&pool).await.worker.run(|_| panic!("a planted panic")).await.is_err());

        let (mut lease, (go_on, held)) = (begun(&pool).await, mpsc::channel());
        let late = lease.worker.run(move |db| {
            held.recv().unwrap();
            db.execute_batch("INSERT INTO notes VALUES (2)").unwrap();
        });
        assert!(late.now_or_never().is_none());
        drop(lease);
        go_on.send(()).unwrap();

        let count =
            |db: &mut Connection| db.query_one("SELECT COUNT(*) FROM notes", [], |row| row.get(0));
        assert_eq!(pool.lease().await.unwrap().worker.run(count).await.unwrap(), Ok(0));
    }
}
