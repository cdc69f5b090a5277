//! `pete move`

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::{Context, bail};

use crate::{
    audit::Audit,
    settings::{DatabaseUrl, Settings},
    store::move_casino,
};

pub async fn run(settings: Settings, file: &Path) -> anyhow::Result<ExitCode> {
    let DatabaseUrl::Postgres(url) = &settings.database else {
        bail!("set `database` to the postgres:// URL that the casino is to move to");
    };
    let moved = move_casino(file, url, settings.bank, |books| {
        let audit = Audit::of(books);
        if audit.faults.is_empty() { Ok(audit) } else { Err(audit.faults) }
    })
    .await;
    let Audit { accounts, live_tables, .. } =
        moved.with_context(|| format!("cannot move {} to {url}", file.display()))?;
    writeln!(
        io::stdout(),
        "Moved to {url}: {accounts} accounts, {live_tables} live tables, 0 faults\n\
         Keep {} as a backup, and do not serve it again.",
        file.display()
    )?;
    Ok(ExitCode::SUCCESS)
}
