//! What a disk is made of: SQLite in memory, or PostgreSQL if this run has a cluster.

#[allow(dead_code)]
#[path = "../../api/support/books.rs"]
mod books;

use std::{
    sync::{Arc, LazyLock, OnceLock},
    time::Duration,
};

use books::{Books, test_cluster};
use futures::executor::block_on;
use parking_lot::Mutex;
use pete_server::{
    settings::DatabaseUrl,
    store::{Access, Connection, Database, StoreError, Work, configure},
};
use pete_shared::protocol::Bank;
use rusqlite::{Row, backup::Backup};
use tokio::{runtime::Runtime, task::unconstrained};

pub enum Medium {
    Sqlite(Mutex<Connection>),
    Postgres(Books, Arc<dyn Database>),
}

/// Sockets and threads need a runtime that is neither blocked nor paused. Blocking on it keeps the
/// paused clock still and every other task waiting, which is what makes a seed repeat exactly.
fn elsewhere<T>(work: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
    let _inside = RUNTIME.enter();
    block_on(unconstrained(work))
}

fn in_memory(original: &Connection) -> Connection {
    let mut copy = Connection::open_in_memory().unwrap();
    Backup::new(original, &mut copy)
        .unwrap()
        .run_to_completion(i32::MAX, Duration::ZERO, None)
        .unwrap();
    configure(&copy).unwrap();
    copy
}

/// The migrations are run once for each bank.
fn new_casino(bank: Bank) -> Connection {
    static MIGRATED: [OnceLock<Mutex<Connection>>; 2] = [const { OnceLock::new() }; 2];
    let migrated = MIGRATED[bank as usize].get_or_init(|| {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("casino.db");
        elsewhere(DatabaseUrl::Sqlite(file.clone()).open(bank)).unwrap();
        in_memory(&Connection::open(file).unwrap()).into()
    });
    in_memory(&migrated.lock())
}

impl Medium {
    pub fn new(bank: Bank) -> Self {
        if let Some(cluster) = test_cluster() {
            let books = elsewhere(cluster.create_beside());
            let database = elsewhere(books.place().open(bank)).unwrap();
            return Self::Postgres(books, database);
        }
        Self::Sqlite(new_casino(bank).into())
    }

    pub fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Result<(), StoreError> {
        match self {
            Self::Sqlite(connection) => access.run(&mut connection.lock(), work),
            Self::Postgres(_, database) => elsewhere(database.run(access, work)),
        }
    }

    /// Reads behind the casino's back.
    pub fn sql<T: for<'r> TryFrom<&'r Row<'r>, Error = rusqlite::Error>>(
        &self,
        sql: &str,
    ) -> Vec<T> {
        let Self::Sqlite(connection) = self else { panic!("this test is for SQLite") };
        let connection = connection.lock();
        let mut statement = connection.prepare_cached(sql).unwrap();
        statement.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
    }

    pub fn run_sql(&self, sql: &str) {
        match self {
            Self::Sqlite(connection) => connection.lock().execute_batch(sql).unwrap(),
            Self::Postgres(books, _) => elsewhere(books.execute(sql)),
        }
    }

    pub fn number(&self, sql: &str) -> i64 {
        match self {
            Self::Sqlite(_) => self.sql::<(Option<i64>,)>(sql)[0].0.unwrap_or(0),
            Self::Postgres(books, _) => {
                elsewhere(books.numbers(&format!("SELECT COALESCE(({sql}), 0)")))[0]
            }
        }
    }
}

impl Drop for Medium {
    fn drop(&mut self) {
        if let Self::Postgres(books, _) = self {
            elsewhere(books.discard());
        }
    }
}
