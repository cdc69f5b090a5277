//! Copies a SQLite database that may be in use.

use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::{OpenError, pools::options};

/// Writes one commit's worth of `from` into the empty file `to`, and holds up no writer.
pub async fn copy_database(from: &Path, to: &Path) -> Result<(), OpenError> {
    let mut connection = options(from).connect().await?;
    // Any empty file would pass for a database, and make a backup of nothing.
    sqlx::query("SELECT value FROM meta").fetch_one(&mut connection).await?;
    let to = to.as_os_str().as_encoded_bytes();
    sqlx::query("VACUUM INTO CAST($1 AS TEXT)").bind(to).execute(&mut connection).await?;
    Ok(connection.close().await?)
}
