//! A connection for the length of one piece of work. Each file of queries adds methods to it.

use std::marker::PhantomData;

use sqlx::{Sqlite, sqlite::SqliteArguments};

use super::{
    Pending, StoreError,
    columns::{Bind, FromRow},
};

pub type Connection = sqlx::SqliteConnection;
pub(super) type Row = sqlx::sqlite::SqliteRow;
pub(super) type Query = sqlx::query::Query<'static, Sqlite, SqliteArguments>;

/// `'a` is what the work borrows from its caller, which outlives the connection's loan.
pub struct Db<'c, 'a> {
    connection: &'c mut Connection,
    caller: PhantomData<&'c &'a ()>,
}

fn query(sql: &'static str, values: &[&dyn Bind]) -> Query {
    values.iter().fold(sqlx::query(sql), |query, value| value.bind_to(query))
}

impl<'c, 'a> Db<'c, 'a> {
    /// The same connection, for work that takes a `Db` of its own.
    pub fn lend(&mut self) -> Db<'_, 'a> {
        Db::new(self.connection)
    }

    pub(super) fn new(connection: &'c mut Connection) -> Self {
        Self { connection, caller: PhantomData }
    }

    /// Answers how many rows the statement changed.
    pub(super) fn execute(&mut self, sql: &'static str, values: &[&dyn Bind]) -> Pending<'_, u64> {
        self.run(query(sql, values))
    }

    pub(super) fn run(&mut self, query: Query) -> Pending<'_, u64> {
        let running = query.execute(&mut *self.connection);
        Box::pin(async move { Ok(running.await?.rows_affected()) })
    }

    fn rows(&mut self, sql: &'static str, values: &[&dyn Bind]) -> Pending<'_, Vec<Row>> {
        let running = query(sql, values).fetch_all(&mut *self.connection);
        Box::pin(async move { Ok(running.await?) })
    }

    pub(super) async fn all<T: FromRow>(
        &mut self,
        sql: &'static str,
        values: &[&dyn Bind],
    ) -> Result<Vec<T>, StoreError> {
        self.rows(sql, values).await?.iter().map(|row| Ok(T::from_row(row)?)).collect()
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
