//! `pete backup`

use std::{
    fs::{self, File, OpenOptions},
    os::unix::fs::OpenOptionsExt,
    path::{self, Path},
    process::{self, ExitCode},
};

use anyhow::{Context, bail, ensure};

use crate::{
    settings::{DatabaseUrl, Settings},
    store::copy_database,
};

/// The copy gets its name only once it is whole and on disk.
pub async fn run(settings: Settings, file: &Path) -> anyhow::Result<ExitCode> {
    let source = match &settings.database {
        DatabaseUrl::Sqlite(source) => source,
        DatabaseUrl::Postgres(url) => bail!(
            "PostgreSQL's own tool backs this `database` up, while play goes on. Run:\n  \
             (umask 077 && pg_dump --format=custom --file=FILE '{url}')"
        ),
    };
    let cannot_write = || format!("cannot write {}", file.display());
    ensure!(file.symlink_metadata().is_err(), "{} exists, and is left as it is", file.display());
    let whole = path::absolute(file).with_context(cannot_write)?;
    let partial = whole.with_added_extension(format!("{}.partial", process::id()));
    // It holds every hidden card and password hash.
    let made = OpenOptions::new().write(true).create_new(true).mode(0o600).open(&partial);
    let made = made.with_context(cannot_write)?;
    let copied = async {
        let copy = copy_database(source, &partial).await;
        copy.with_context(|| format!("cannot copy the `database` {}", source.display()))?;
        made.sync_all()?;
        fs::rename(&partial, &whole).with_context(cannot_write)?;
        anyhow::Ok(File::open(whole.parent().unwrap_or(&whole))?.sync_all()?)
    };
    copied.await.inspect_err(|_| drop(fs::remove_file(&partial)))?;
    Ok(ExitCode::SUCCESS)
}
