//! `pete serve`

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
};

use super::greeting::greeting;
use crate::{actions::Casino, doors, plumbing::RealWorld, settings::Settings};

pub async fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    settings.check_for_serving()?;
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "the limit on open files could not be raised");
    }
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let listener = TcpListener::bind(settings.listen).await;
    let listener = listener.with_context(|| format!("cannot `listen` on {}", settings.listen))?;
    let store = super::open_database(&settings).await?;
    let casino = Casino::open(settings, store.clone(), Arc::new(RealWorld)).await?;
    casino.start_background()?;
    let closing = casino.closing.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("draining");
        closing.cancel();
    });
    let (bound, interfaces) = (listener.local_addr()?, casino.world.interfaces());
    let greeting = greeting(&casino.settings, bound, interfaces, io::stdout().is_terminal());
    // A supervisor may have closed standard output, which is no reason not to serve.
    writeln!(io::stdout(), "{greeting}").ok();
    tracing::info!(version = env!("CARGO_PKG_VERSION"), address = %bound, "serving");
    doors::serve(casino, listener).await?;
    tokio::time::timeout(Duration::from_secs(3), store.close()).await.ok();
    Ok(ExitCode::SUCCESS)
}
