//! Backups on a schedule. The files' names are its only memory, so a restart does not move it.

use std::{io, path::Path};

use anyhow::Context;
use jiff::{civil::DateTime, tz::TimeZone};
use pete_shared::time::Timestamp;
use tokio::fs;

use super::Casino;
use crate::{settings::DatabaseUrl, store};

/// In UTC.
const NAME: &str = "pete-%Y%m%dT%H%M%SZ.db";

fn name_at(time: Timestamp) -> Result<String, jiff::Error> {
    Ok(jiff::Timestamp::from_millisecond(time.0)?.strftime(NAME).to_string())
}

fn taken_at(name: &str) -> Option<Timestamp> {
    let time = DateTime::strptime(NAME, name).ok()?.to_zoned_datetime(TimeZone::UTC).ok()?;
    Some(Timestamp(time.timestamp().as_millisecond()))
}

/// What a server leaves if it stops in the middle of a backup.
fn is_unfinished(name: &str) -> bool {
    let whole = name.strip_suffix(".partial").and_then(|rest| rest.rsplit_once('.'));
    whole.is_some_and(|(whole, _process)| taken_at(whole).is_some())
}

/// Makes the folder if need be.
async fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder).await?;
    let (mut entries, mut names) = (fs::read_dir(folder).await?, Vec::new());
    while let Some(entry) = entries.next_entry().await? {
        names.extend(entry.file_name().into_string());
    }
    Ok(names)
}

impl Casino {
    /// Old backups go only once a new one is whole.
    pub async fn back_up_if_due(&self) -> anyhow::Result<()> {
        let (Some(plan), DatabaseUrl::Sqlite(source)) =
            (&self.settings.backups, &self.settings.database)
        else {
            return Ok(());
        };
        let (folder, now) = (&plan.folder, self.world.now());
        let cannot_use = || format!("cannot use the `backup_dir` {}", folder.display());
        let names = names_in(folder).await.with_context(cannot_use)?;
        let dated = names.iter().filter_map(|name| Some((taken_at(name)?, name)));
        // One that a wrong clock dated ahead must neither put off the next nor push out the last.
        let mut earlier: Vec<_> = dated.filter(|(taken, _)| *taken <= now).collect();
        earlier.sort();
        if earlier.last().is_some_and(|(taken, _)| now.since(*taken) < plan.every) {
            return Ok(());
        }
        for name in names.iter().filter(|name| is_unfinished(name)) {
            fs::remove_file(folder.join(name)).await.with_context(cannot_use)?;
        }
        let file = folder.join(name_at(now)?);
        store::back_up(source, &file).await?;
        tracing::info!(file = %file.display(), "backed up");
        for (_, name) in earlier.iter().rev().skip(plan.keep.get() - 1) {
            fs::remove_file(folder.join(name)).await.with_context(cannot_use)?;
        }
        Ok(())
    }
}
