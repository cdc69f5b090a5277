//! Copies a whole SQLite casino into PostgreSQL, in one transaction that its audit must pass.

use std::{path::Path, time::Duration};

use pete_shared::{protocol::Bank, seed::hex};
use rusqlite::{ErrorCode, types::ValueRef};
use sqlx::{AssertSqlSafe, Connection as _, Executor, PgConnection};

use super::{connect, locks, prepare};
use crate::{
    settings::PostgresUrl,
    store::{Access, Books, Connection, Db, OpenError, StoreError, sqlite},
};

/// What a casino holds merely for having been started.
const SET_UP: [&str; 2] = ["meta", "flights"];
const CHUNK_BYTES: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    #[error("the file is in use; stop the server first")]
    InUse,
    #[error("the file cannot be used: {0}")]
    Source(OpenError),
    #[error("the PostgreSQL database cannot be used: {0}")]
    Target(OpenError),
    #[error("the PostgreSQL database holds a casino already, with rows in `{0}`")]
    Occupied(String),
    #[error("the audit of the {0} found faults:\n{faults}", faults = .1.join("\n"))]
    Faults(&'static str, Vec<String>),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<sqlx::Error> for MoveError {
    fn from(error: sqlx::Error) -> Self {
        Self::Store(error.into())
    }
}

/// Answers what `audit` made of the copy. Its error is a list of faults. Reading the file blocks the
/// thread, so this is for a command with nothing else to do.
pub async fn move_casino<T>(
    file: &Path,
    url: &PostgresUrl,
    bank: Bank,
    audit: impl Fn(&Books) -> Result<T, Vec<String>>,
) -> Result<T, MoveError> {
    let sound = async |which: &'static str, mut db: Db<'_, '_>| {
        audit(&db.books().await?).map_err(|faults| MoveError::Faults(which, faults))
    };
    Db::new(&mut seize(file)?).check_release(&sqlite::MIGRATOR).await.map_err(MoveError::Source)?;
    sqlite::prepare(file, bank).await.map_err(MoveError::Source)?.close().await?;
    let mut from = seize(file)?;
    sound("file", Db::new(&mut from)).await?;
    // In the order of their making, each table comes after those that it refers to.
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table'
                  AND name NOT LIKE 'sqlite%' AND name <> '_sqlx_migrations' ORDER BY rowid";
    let tables: Vec<String> = Db::new(&mut from).all(tables, &[]).await?;

    let mut connection = connect(url).await.map_err(|error| MoveError::Target(error.into()))?;
    let mut to = connection.begin_with(locks::begin(Access::Write)).await?;
    prepare(&mut to, bank).await.map_err(MoveError::Target)?;
    for table in &tables {
        let any_row = AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1"));
        if !SET_UP.contains(&table.as_str()) && to.fetch_optional(any_row).await?.is_some() {
            return Err(MoveError::Occupied(table.clone()));
        }
    }
    for table in SET_UP {
        to.execute(AssertSqlSafe(format!("DELETE FROM {table}"))).await?;
    }
    for table in &tables {
        // What a trigger would write is in the file already, and is copied with the rest.
        to.execute(AssertSqlSafe(format!("ALTER TABLE {table} DISABLE TRIGGER USER"))).await?;
        copy_table(&mut from, &mut to, table).await?;
        to.execute(AssertSqlSafe(format!("ALTER TABLE {table} ENABLE TRIGGER USER"))).await?;
    }
    let audit = sound("copy", Db::on_postgres(&mut to, Duration::MAX)).await?;
    to.commit().await?;
    connection.close().await.ok();
    Ok(audit)
}

/// Opens the file unless another process has it open, and keeps all others out.
fn seize(file: &Path) -> Result<Connection, MoveError> {
    let seized = sqlite::connect(file, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
    seized.map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => MoveError::InUse,
        _ => MoveError::Source(OpenError::Database(error.to_string())),
    })
}

async fn copy_table(
    from: &mut Connection,
    to: &mut PgConnection,
    table: &String,
) -> Result<(), StoreError> {
    let columns = "SELECT name FROM pragma_table_info($1)";
    let columns = Db::new(from).all::<String>(columns, &[table]).await?.join(", ");
    let mut copy = to.copy_in_raw(&format!("COPY {table} ({columns}) FROM STDIN")).await?;
    let mut select = from.prepare(&format!("SELECT {columns} FROM {table}"))?;
    let (width, mut rows, mut chunk) = (select.column_count(), select.raw_query(), String::new());
    while let Some(row) = rows.next()? {
        let cells = (0..width).map(|index| cell(row.get_ref(index)?));
        chunk += &cells.collect::<rusqlite::Result<Vec<String>>>()?.join("\t");
        chunk.push('\n');
        if chunk.len() >= CHUNK_BYTES {
            copy.send(std::mem::take(&mut chunk).into_bytes()).await?;
        }
    }
    copy.send(chunk.into_bytes()).await?;
    copy.finish().await?;

    let counted = "SELECT COUNT(*) FROM pg_attribute WHERE attrelid = to_regclass($1)
                   AND attname = 'id' AND attidentity <> ''";
    if Db::on_postgres(to, Duration::MAX).one::<bool>(counted, &[table]).await? {
        let go_on =
            format!("SELECT setval(pg_get_serial_sequence('{table}', 'id'), MAX(id)) FROM {table}");
        to.execute(AssertSqlSafe(go_on)).await?;
    }
    to.execute(AssertSqlSafe(format!("ANALYZE {table}"))).await?;
    Ok(())
}

/// A value as COPY's text format has it.
fn cell(value: ValueRef<'_>) -> rusqlite::Result<String> {
    Ok(match value {
        ValueRef::Null => r"\N".to_owned(),
        ValueRef::Integer(number) => number.to_string(),
        ValueRef::Blob(bytes) => format!(r"\\x{}", hex(bytes)),
        _ => [("\\", r"\\"), ("\t", r"\t"), ("\n", r"\n"), ("\r", r"\r"), ("\0", "\u{fffd}")]
            .iter()
            .fold(value.as_str()?.to_owned(), |text: String, (plain, escaped)| {
                text.replace(plain, escaped)
            }),
    })
}
