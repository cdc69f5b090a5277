//! `pete serve`

use std::{
    io::{self, Write},
    net::SocketAddr,
    process::ExitCode,
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
};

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
    // A supervisor may have closed standard output, which is no reason not to serve.
    writeln!(io::stdout(), "{}", greeting(&casino.settings, listener.local_addr()?)).ok();
    tracing::info!(version = env!("CARGO_PKG_VERSION"), address = %listener.local_addr()?, "serving");
    doors::serve(casino, listener).await?;
    tokio::time::timeout(Duration::from_secs(3), store.close()).await.ok();
    Ok(ExitCode::SUCCESS)
}

fn greeting(settings: &Settings, bound: SocketAddr) -> String {
    let open = "Pete's Casino is open at";
    match &settings.public_url {
        Some(url) => format!("{open} {url} (listening on http://{bound})"),
        None if bound.ip().is_unspecified() => {
            format!(
                "{open} http://localhost:{} and on this machine's other addresses",
                bound.port()
            )
        }
        None => format!("{open} http://{bound}"),
    }
}
