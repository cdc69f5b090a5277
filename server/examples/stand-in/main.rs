//! A stand-in gogobee and sign-in service, for seeing and testing the casino without Matrix.

mod gogobee;
mod provider;

use std::{net::Ipv4Addr, sync::Arc, time::Duration};

use clap::Parser;
use gogobee::{Gogobee, Http, Killed};
use parking_lot::Mutex;
use provider::Provider;
use tokio::net::TcpListener;

/// Quicker than the real one, so that nobody waits for a page to change.
const PACE: Duration = Duration::from_secs(1);

#[derive(Parser)]
struct Flags {
    /// The casino's address, such as http://127.0.0.1:8080
    #[arg(long)]
    casino: String,
    /// The casino's ingest_token
    #[arg(long)]
    token: String,
    /// Also be an OpenID provider, on this port of 127.0.0.1
    #[arg(long)]
    provider_port: Option<u16>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let Flags { casino, token, provider_port } = Flags::parse();
    if let Some(port) = provider_port {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
        let provider = Arc::new(Mutex::new(Provider::default()));
        provider.lock().issuer = format!("http://{}", listener.local_addr()?);
        tokio::spawn(axum::serve(listener, provider::routes(provider)).into_future());
    }
    let mut wire = Http { client: reqwest::Client::builder().no_proxy().build()?, casino, token };
    let mut gogobee = Gogobee::default();
    gogobee.game = serde_json::from_str(include_str!("game.json"))?;
    gogobee.euros = [("ana".to_owned(), 5000), ("bo".to_owned(), 300)].into();
    for dispatch in gogobee.game["dispatches"].as_array().cloned().unwrap_or_default() {
        gogobee.queue("/api/ingest/adventure", dispatch);
    }
    while work(&mut gogobee, &mut wire).await.is_ok() {
        tokio::time::sleep(PACE).await;
    }
    Ok(())
}

async fn work(gogobee: &mut Gogobee, wire: &mut Http) -> Result<(), Killed> {
    gogobee.poll_escrow(wire).await?;
    gogobee.poll_mischief(wire).await?;
    gogobee.poll_orders(wire).await?;
    gogobee.push_roster(wire).await?;
    gogobee.push_adventure(wire).await?;
    gogobee.send_queued(wire).await
}
