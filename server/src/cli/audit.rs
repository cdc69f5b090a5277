//! `pete audit`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Context;

use crate::{
    audit::{Audit, audit},
    settings::Settings,
    store::Store,
};

pub async fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    let opened = settings.database.inspect().await;
    let store = Store::new(opened.with_context(|| super::cannot_open(&settings))?);
    let Audit { faults, impounded, accounts, live_tables } = audit(&store).await?;
    store.close().await;
    let mut out = io::stdout().lock();
    for (table, why) in impounded {
        writeln!(out, "note: table {table} is impounded and waits for an admin: {why}")?;
    }
    for fault in &faults {
        writeln!(out, "fault: {fault}")?;
    }
    writeln!(out, "{accounts} accounts, {live_tables} live tables, {} faults", faults.len())?;
    Ok(if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
