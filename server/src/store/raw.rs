//! The three kinds of value that both databases hold, going into a query and coming out of a row.

use rusqlite::types::{FromSql, Value};
use sqlx::{ColumnIndex, Decode, Encode, Postgres, Row as _, Type};

use super::db::{Query, Row};

pub(super) trait Raw:
    Into<Value> + FromSql + Type<Postgres> + for<'q> Encode<'q, Postgres> + for<'r> Decode<'r, Postgres>
{
    fn for_postgres(self) -> Self {
        self
    }
}

impl Raw for i64 {}

impl Raw for Vec<u8> {}

impl Raw for String {
    /// PostgreSQL fails a statement over a NUL in its text.
    fn for_postgres(self) -> Self {
        if self.contains('\0') { self.replace('\0', "\u{fffd}") } else { self }
    }
}

impl Query {
    pub(super) fn bind<R: Raw>(self, value: Option<R>) -> Self {
        match self {
            Self::Sqlite(mut query) => {
                query.values.push(value.into());
                Self::Sqlite(query)
            }
            Self::Postgres(query) => Self::Postgres(query.bind(value.map(R::for_postgres))),
        }
    }
}

impl Row<'_> {
    pub(super) fn get<R: Raw>(&self, index: usize) -> sqlx::Result<Option<R>> {
        match self {
            Self::Sqlite { values, .. } => {
                let missing = sqlx::Error::ColumnIndexOutOfBounds { index, len: values.len() };
                let value: &Value = values.get(index).ok_or(missing)?;
                FromSql::column_result(value.into()).map_err(sqlx::Error::decode)
            }
            Self::Postgres(row) => row.try_get(index),
        }
    }

    pub(super) fn index_of(&self, column: &str) -> sqlx::Result<usize> {
        match *self {
            Self::Sqlite { names, .. } => (names.iter().rposition(|name| name == column))
                .ok_or_else(|| sqlx::Error::ColumnNotFound(column.to_owned())),
            Self::Postgres(row) => ColumnIndex::index(&column, row),
        }
    }
}
