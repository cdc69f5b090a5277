//! What a disk is made of: SQLite in memory, or PostgreSQL if this run has a cluster.

#[allow(dead_code)]
#[path = "../../api/support/books.rs"]
mod books;

use std::sync::{Arc, LazyLock};

use books::{Books, test_cluster};
use futures::executor::block_on;
use parking_lot::Mutex;
use pete_server::store::{Access, Connection, Database, StoreError, Work, prepare};
use pete_shared::protocol::Bank;
use sqlx::{AssertSqlSafe, Connection as _, FromRow, sqlite::SqliteRow};
use tokio::{runtime::Runtime, task::unconstrained};

pub enum Medium {
    Sqlite(Mutex<Connection>),
    Postgres(Books, Arc<dyn Database>),
}

/// The database answers from another thread. Blocking on it keeps the paused clock still and every
/// other task waiting, which is what makes a seed repeat exactly.
fn at_once<T>(work: impl Future<Output = T>) -> T {
    block_on(unconstrained(work))
}

/// Sockets and their timeouts need a runtime that is neither blocked nor paused.
fn over_a_socket<T>(work: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
    let _inside = RUNTIME.enter();
    at_once(work)
}

impl Medium {
    pub fn new(bank: Bank) -> Self {
        if let Some(cluster) = test_cluster() {
            let books = over_a_socket(cluster.create_beside());
            let database = over_a_socket(books.place().open(bank)).unwrap();
            return Self::Postgres(books, database);
        }
        let mut connection = at_once(Connection::connect("sqlite::memory:")).unwrap();
        at_once(prepare(&mut connection, bank)).unwrap();
        Self::Sqlite(connection.into())
    }

    pub fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Result<(), StoreError> {
        match self {
            Self::Sqlite(connection) => at_once(access.run(&mut connection.lock(), work)),
            Self::Postgres(_, database) => over_a_socket(database.run(access, work)),
        }
    }

    /// Reads behind the casino's back.
    pub fn sql<T: for<'r> FromRow<'r, SqliteRow> + Send + Unpin>(&self, sql: &str) -> Vec<T> {
        let Self::Sqlite(connection) = self else { panic!("this test is for SQLite") };
        at_once(sqlx::query_as(AssertSqlSafe(sql)).fetch_all(&mut *connection.lock())).unwrap()
    }

    pub fn run_sql(&self, sql: &str) {
        match self {
            Self::Sqlite(connection) => {
                at_once(sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut *connection.lock()))
                    .unwrap();
            }
            Self::Postgres(books, _) => over_a_socket(books.execute(sql)),
        }
    }

    pub fn number(&self, sql: &str) -> i64 {
        match self {
            Self::Sqlite(_) => self.sql::<(Option<i64>,)>(sql)[0].0.unwrap_or(0),
            Self::Postgres(books, _) => {
                over_a_socket(books.numbers(&format!("SELECT COALESCE(({sql}), 0)")))[0]
            }
        }
    }
}

impl Drop for Medium {
    fn drop(&mut self) {
        if let Self::Postgres(books, _) = self {
            over_a_socket(books.discard());
        }
    }
}
