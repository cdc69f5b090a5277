//! The three kinds of value that both databases hold, going into a query and coming out of a row.

use sqlx::{ColumnIndex, Decode, Encode, Postgres, Row as _, Sqlite, Type};

use super::db::{Query, Row};

pub(super) trait Raw:
    Sized
    + Type<Sqlite>
    + Type<Postgres>
    + for<'q> Encode<'q, Sqlite>
    + for<'q> Encode<'q, Postgres>
    + for<'r> Decode<'r, Sqlite>
    + for<'r> Decode<'r, Postgres>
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
            Self::Sqlite(query) => Self::Sqlite(query.bind(value)),
            Self::Postgres(query) => Self::Postgres(query.bind(value.map(R::for_postgres))),
        }
    }
}

impl Row<'_> {
    pub(super) fn get<R: Raw>(&self, index: usize) -> sqlx::Result<Option<R>> {
        match self {
            Self::Sqlite(row) => row.try_get(index),
            Self::Postgres(row) => row.try_get(index),
        }
    }

    pub(super) fn index_of(&self, column: &str) -> sqlx::Result<usize> {
        match *self {
            Self::Sqlite(row) => ColumnIndex::index(&column, row),
            Self::Postgres(row) => ColumnIndex::index(&column, row),
        }
    }
}
