//! One connection to SQLite, whose statements block the thread that runs them.

use std::{borrow::Cow, path::Path, time::Duration};

pub use rusqlite::Connection;
use rusqlite::{CachedStatement, OpenFlags, config::DbConfig, types::Value};

use crate::store::db::STATEMENTS;

/// How long a write waits for another process's lock before it is `unavailable`.
pub(super) const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// Opens a file that exists.
pub(in crate::store) fn connect(file: &Path, pragmas: &str) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
    let connection = Connection::open_with_flags(file, flags)?;
    configure(&connection)?;
    connection.execute_batch(pragmas)?;
    Ok(connection)
}

pub fn configure(connection: &Connection) -> rusqlite::Result<()> {
    connection.busy_timeout(LOCK_PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS);
    // Otherwise a statement is compiled again each time that its `LIMIT` is bound. The price is
    // that a partial index serves only a query that spells out its condition.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")
}

/// Ends any transaction that was left open, and answers whether the connection is fit to use again.
pub(in crate::store) fn roll_back(connection: &Connection) -> bool {
    connection.is_autocommit() || connection.execute_batch("ROLLBACK").is_ok()
}

/// SQL whose values are either all `?`, or are numbered as `$1`.
pub(in crate::store) struct Query {
    pub sql: Cow<'static, str>,
    pub values: Vec<Value>,
}

#[derive(Default)]
pub(in crate::store) struct Rows {
    pub names: Vec<String>,
    /// Row after row.
    pub values: Vec<Value>,
}

impl Query {
    /// Answers how many rows were changed.
    pub fn execute(self, connection: &Connection) -> rusqlite::Result<u64> {
        Ok(self.bound(connection)?.raw_execute()? as u64)
    }

    pub fn rows(self, connection: &Connection) -> rusqlite::Result<Rows> {
        let (mut statement, mut values) = (self.bound(connection)?, Vec::<Value>::new());
        let mut rows = statement.raw_query();
        while let Some(row) = rows.next()? {
            for index in 0..row.as_ref().column_count() {
                values.push(row.get(index)?);
            }
        }
        drop(rows);
        if values.is_empty() {
            return Ok(Rows::default());
        }
        Ok(Rows { names: statement.column_names().map(str::to_owned).collect(), values })
    }

    /// To SQLite `$2` is a mere name, which it counts in the order that it first meets them.
    fn bound<'c>(&self, connection: &'c Connection) -> rusqlite::Result<CachedStatement<'c>> {
        let mut statement = connection.prepare_cached(&self.sql)?;
        for place in 1..=statement.parameter_count() {
            let named =
                statement.parameter_name(place).and_then(|name| name.get(1..)?.parse().ok());
            let number: usize = named.unwrap_or(place);
            let missing = rusqlite::Error::InvalidParameterCount(self.values.len(), number);
            let value = self.values.get(number.wrapping_sub(1)).ok_or(missing)?;
            statement.raw_bind_parameter(place, value)?;
        }
        Ok(statement)
    }
}
