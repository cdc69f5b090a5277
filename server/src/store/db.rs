//! A connection for the length of one piece of work. Each file of queries adds methods to it.

use std::{marker::PhantomData, time::Duration};

use sqlx::{
    PgConnection, Postgres, SqlSafeStr, Sqlite,
    postgres::{PgArguments, PgRow},
    sqlite::{SqliteArguments, SqliteRow},
};

use super::{
    Pending, StoreError,
    columns::{Bind, FromRow},
    postgres::within,
};

pub type Connection = sqlx::SqliteConnection;

enum Link<'c> {
    Sqlite(&'c mut Connection),
    /// With how long each statement may take.
    Postgres(&'c mut PgConnection, Duration),
}

pub(super) enum Query {
    Sqlite(sqlx::query::Query<'static, Sqlite, SqliteArguments>),
    Postgres(sqlx::query::Query<'static, Postgres, PgArguments>),
}

pub(super) enum Row<'r> {
    Sqlite(&'r SqliteRow),
    Postgres(&'r PgRow),
}

enum Rows {
    Sqlite(Vec<SqliteRow>),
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
            Link::Postgres(connection, patience) => Db::on_postgres(connection, *patience),
        }
    }

    pub(super) fn new(connection: &'c mut Connection) -> Self {
        Self { link: Link::Sqlite(connection), caller: PhantomData }
    }

    pub(super) fn on_postgres(connection: &'c mut PgConnection, patience: Duration) -> Self {
        Self { link: Link::Postgres(connection, patience), caller: PhantomData }
    }

    pub(super) fn is_postgres(&self) -> bool {
        matches!(self.link, Link::Postgres(..))
    }

    pub(super) fn query(&self, sql: impl SqlSafeStr, values: &[&dyn Bind]) -> Query {
        let query = match self.link {
            Link::Sqlite(_) => Query::Sqlite(sqlx::query(sql)),
            Link::Postgres(..) => Query::Postgres(sqlx::query(sql)),
        };
        values.iter().fold(query, |query, value| value.bind_to(query))
    }

    /// Answers how many rows the statement changed.
    pub(super) fn execute(&mut self, sql: &'static str, values: &[&dyn Bind]) -> Pending<'_, u64> {
        self.run(self.query(sql, values))
    }

    pub(super) fn run(&mut self, query: Query) -> Pending<'_, u64> {
        match (&mut self.link, query) {
            (Link::Sqlite(connection), Query::Sqlite(query)) => {
                let running = query.execute(&mut **connection);
                Box::pin(async move { Ok(running.await?.rows_affected()) })
            }
            (Link::Postgres(connection, patience), Query::Postgres(query)) => {
                let running = within(*patience, query.execute(&mut **connection));
                Box::pin(async move { Ok(running.await?.rows_affected()) })
            }
            _ => mismatched(),
        }
    }

    fn rows(&mut self, sql: &'static str, values: &[&dyn Bind]) -> Pending<'_, Rows> {
        match (self.query(sql, values), &mut self.link) {
            (Query::Sqlite(query), Link::Sqlite(connection)) => {
                let running = query.fetch_all(&mut **connection);
                Box::pin(async move { Ok(Rows::Sqlite(running.await?)) })
            }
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
            Rows::Sqlite(rows) => rows.iter().map(Row::Sqlite).map(read).collect(),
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
