//! A connection for the length of one piece of work. Each file of queries adds methods to it.

use std::{borrow::Cow, marker::PhantomData, time::Duration};

use rusqlite::types::Value;
use sqlx::{
    AssertSqlSafe, PgConnection, Postgres,
    postgres::{PgArguments, PgRow},
};

use super::{
    Pending, StoreError,
    columns::{Bind, FromRow},
    postgres::within,
    sqlite::{self, Connection, Worker},
};

/// Room for every statement in the store, at each of its row counts.
pub(super) const STATEMENTS: usize = 400;

enum Link<'c> {
    /// On a thread that may block.
    Sqlite(&'c mut Connection),
    /// On a task, which sends each statement to such a thread.
    SqliteThread(&'c mut Worker),
    /// With how long each statement may take.
    Postgres(&'c mut PgConnection, Duration),
}

pub(super) enum Query {
    Sqlite(sqlite::Query),
    Postgres(sqlx::query::Query<'static, Postgres, PgArguments>),
}

pub(super) enum Row<'r> {
    Sqlite { names: &'r [String], values: &'r [Value] },
    Postgres(&'r PgRow),
}

enum Rows {
    Sqlite(sqlite::Rows),
    Postgres(Vec<PgRow>),
}

/// `'a` is what the work borrows from its caller, which outlives the connection's loan.
pub struct Db<'c, 'a> {
    link: Link<'c>,
    caller: PhantomData<&'c &'a ()>,
}

fn mismatched<'c, T: 'c>() -> Pending<'c, T> {
    Box::pin(async { Err(StoreError::failed("a query was made for the other database")) })
}

impl<'c, 'a> Db<'c, 'a> {
    /// The same connection, for work that takes a `Db` of its own.
    pub fn lend(&mut self) -> Db<'_, 'a> {
        match &mut self.link {
            Link::Sqlite(connection) => Db::new(connection),
            Link::SqliteThread(worker) => Db::through(worker),
            Link::Postgres(connection, patience) => Db::on_postgres(connection, *patience),
        }
    }

    pub(super) fn for_owned_work(self) -> Db<'c, 'static> {
        Db { link: self.link, caller: PhantomData }
    }

    pub(super) fn new(connection: &'c mut Connection) -> Self {
        Self { link: Link::Sqlite(connection), caller: PhantomData }
    }

    pub(super) fn through(worker: &'c mut Worker) -> Self {
        Self { link: Link::SqliteThread(worker), caller: PhantomData }
    }

    pub(super) fn on_postgres(connection: &'c mut PgConnection, patience: Duration) -> Self {
        Self { link: Link::Postgres(connection, patience), caller: PhantomData }
    }

    pub(super) fn is_postgres(&self) -> bool {
        matches!(self.link, Link::Postgres(..))
    }

    /// `sql` must hold nothing that came from outside.
    pub(super) fn query(&self, sql: Cow<'static, str>, values: &[&dyn Bind]) -> Query {
        let query = match (self.is_postgres(), sql) {
            (true, Cow::Borrowed(sql)) => Query::Postgres(sqlx::query(sql)),
            (true, Cow::Owned(sql)) => Query::Postgres(sqlx::query(AssertSqlSafe(sql))),
            (false, sql) => {
                Query::Sqlite(sqlite::Query { sql, values: Vec::with_capacity(values.len()) })
            }
        };
        values.iter().fold(query, |query, value| value.bind_to(query))
    }

    /// Answers how many rows the statement changed.
    pub(super) fn execute(&mut self, sql: &'static str, values: &[&dyn Bind]) -> Pending<'_, u64> {
        self.run(self.query(sql.into(), values))
    }

    pub(super) fn run(&mut self, query: Query) -> Pending<'_, u64> {
        match (&mut self.link, query) {
            (Link::Sqlite(connection), Query::Sqlite(query)) => {
                Box::pin(async move { Ok(query.execute(connection)?) })
            }
            (Link::SqliteThread(worker), Query::Sqlite(query)) => {
                Box::pin(
                    async move { Ok(worker.run(|connection| query.execute(connection)).await??) },
                )
            }
            (Link::Postgres(connection, patience), Query::Postgres(query)) => {
                let running = within(*patience, query.execute(&mut **connection));
                Box::pin(async move { Ok(running.await?.rows_affected()) })
            }
            _ => mismatched(),
        }
    }

    fn rows(&mut self, sql: &'static str, values: &[&dyn Bind]) -> Pending<'_, Rows> {
        match (self.query(sql.into(), values), &mut self.link) {
            (Query::Sqlite(query), Link::Sqlite(connection)) => {
                Box::pin(async move { Ok(Rows::Sqlite(query.rows(connection)?)) })
            }
            (Query::Sqlite(query), Link::SqliteThread(worker)) => Box::pin(async move {
                Ok(Rows::Sqlite(worker.run(|connection| query.rows(connection)).await??))
            }),
            (Query::Postgres(query), Link::Postgres(connection, patience)) => {
                let running = within(*patience, query.fetch_all(&mut **connection));
                Box::pin(async move { Ok(Rows::Postgres(running.await?)) })
            }
            _ => mismatched(),
        }
    }

    pub(super) async fn all<T: FromRow>(
        &mut self,
        sql: &'static str,
        values: &[&dyn Bind],
    ) -> Result<Vec<T>, StoreError> {
        let read = |row: Row<'_>| -> Result<T, StoreError> { Ok(T::from_row(&row)?) };
        match self.rows(sql, values).await? {
            Rows::Sqlite(sqlite::Rows { ref names, values }) => {
                let rows = values.chunks(names.len().max(1));
                rows.map(|values| read(Row::Sqlite { names, values })).collect()
            }
            Rows::Postgres(rows) => rows.iter().map(Row::Postgres).map(read).collect(),
        }
    }

    pub(super) async fn first<T: FromRow>(
        &mut self,
        sql: &'static str,
        values: &[&dyn Bind],
    ) -> Result<Option<T>, StoreError> {
        Ok(self.all(sql, values).await?.into_iter().next())
    }

    pub(super) async fn one<T: FromRow>(
        &mut self,
        sql: &'static str,
        values: &[&dyn Bind],
    ) -> Result<T, StoreError> {
        self.first(sql, values).await?.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }
}
