//! Makes the file and brings its schema up to date, which sqlx does for both databases.

use std::path::Path;

use pete_shared::protocol::Bank;
use sqlx::{
    ConnectOptions, Connection as _, SqliteConnection,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};

use super::connection::LOCK_PATIENCE;
use crate::store::{
    OpenError,
    columns::Column,
    open::{BIND_TO_BANK, KEPT_BANK, same_bank},
};

pub(in crate::store) static MIGRATOR: Migrator = sqlx::migrate!("../migrations/sqlite");

/// It also binds a new database to its bank for good. Closing the file's last connection would
/// checkpoint its whole log, so this one is left to the caller to close.
pub(in crate::store) async fn prepare(
    file: &Path,
    bank: Bank,
) -> Result<SqliteConnection, OpenError> {
    let options = SqliteConnectOptions::new()
        .filename(file)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(LOCK_PATIENCE)
        .disable_statement_logging();
    let mut connection = options.connect().await?;
    // One transaction, so that two processes starting together migrate once.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    MIGRATOR.run_direct(None, &mut *transaction, false).await?;
    sqlx::query(BIND_TO_BANK).bind(bank.raw()).execute(&mut *transaction).await?;
    let kept: String = sqlx::query_scalar(KEPT_BANK).fetch_one(&mut *transaction).await?;
    same_bank(Bank::from_raw(kept).map_err(sqlx::Error::Decode)?, bank)?;
    transaction.commit().await?;
    Ok(connection)
}
