//! Copies a SQLite database that may be in use.

use std::{
    path::{self, Path},
    process,
};

use anyhow::{Context, ensure};
use tokio::{
    fs::{self, File, OpenOptions},
    task::spawn_blocking,
};

use super::sqlite::connect;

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
        let (from, to) = (source.to_owned(), partial.clone());
        let copy = spawn_blocking(move || copy_database(&from, &to)).await?;
        copy.with_context(|| format!("cannot copy the `database` {}", source.display()))?;
        made.sync_all().await?;
        fs::rename(&partial, &whole).await.with_context(cannot_write)?;
        Ok(File::open(whole.parent().unwrap_or(&whole)).await?.sync_all().await?)
    };
    copied.await.inspect_err(|_| drop(std::fs::remove_file(&partial)))
}

/// Writes one commit's worth of `from` into the empty file `to`, and holds up no writer.
fn copy_database(from: &Path, to: &Path) -> rusqlite::Result<()> {
    let connection = connect(from, "")?;
    // Any empty file would pass for a database, and make a backup of nothing.
    connection.query_row("SELECT value FROM meta", [], |_| Ok(()))?;
    connection
        .execute("VACUUM INTO CAST($1 AS TEXT)", [to.as_os_str().as_encoded_bytes()])
        .map(drop)
}
