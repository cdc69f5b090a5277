//! Copies a SQLite database that may be in use.

use std::{
    path::{self, Path},
    process,
};

use anyhow::{Context, ensure};
use sqlx::{ConnectOptions, Connection};
use tokio::fs::{self, File, OpenOptions};

use super::{OpenError, pools::options};

/// The copy gets its name only once it is whole and on disk. Until then the name ends in `.partial`.
pub async fn back_up(source: &Path, file: &Path) -> anyhow::Result<()> {
    let cannot_write = || format!("cannot write {}", file.display());
    ensure!(file.symlink_metadata().is_err(), "{} exists, and is left as it is", file.display());
    let whole = path::absolute(file).with_context(cannot_write)?;
    let partial = whole.with_added_extension(format!("{}.partial", process::id()));
    // It holds every hidden card and password hash.
    let made = OpenOptions::new().write(true).create_new(true).mode(0o600).open(&partial).await;
    let made = made.with_context(cannot_write)?;
    let copied = async {
        let copy = copy_database(source, &partial).await;
        copy.with_context(|| format!("cannot copy the `database` {}", source.display()))?;
        made.sync_all().await?;
        fs::rename(&partial, &whole).await.with_context(cannot_write)?;
        Ok(File::open(whole.parent().unwrap_or(&whole)).await?.sync_all().await?)
    };
    copied.await.inspect_err(|_| drop(std::fs::remove_file(&partial)))
}

/// Writes one commit's worth of `from` into the empty file `to`, and holds up no writer.
async fn copy_database(from: &Path, to: &Path) -> Result<(), OpenError> {
    let mut connection = options(from).connect().await?;
    // Any empty file would pass for a database, and make a backup of nothing.
    sqlx::query("SELECT value FROM meta").fetch_one(&mut connection).await?;
    let to = to.as_os_str().as_encoded_bytes();
    sqlx::query("VACUUM INTO CAST($1 AS TEXT)").bind(to).execute(&mut connection).await?;
    Ok(connection.close().await?)
}
