//! Callers who each ask for one thing over REST, again as soon as they are answered.

use std::{cell::Cell, convert::Infallible};

use anyhow::{Context, ensure};
use futures::{StreamExt, TryStreamExt, stream, stream::FuturesUnordered};
use reqwest::StatusCode;
use serde_json::json;

use super::{
    SEATING_AT_ONCE,
    server::{Cookie, Server},
};

const BET: u64 = 5;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Load {
    /// Spins of the slot machine
    Spins,
    /// Moves with an id, from players who are at no table
    Refusals,
    /// Reads of the leaderboard
    Leaderboards,
}

impl Load {
    /// The name of its rate in a report.
    pub fn figure(self) -> &'static str {
        match self {
            Self::Spins => "spins_per_s",
            Self::Refusals => "refusals_per_s",
            Self::Leaderboards => "leaderboards_per_s",
        }
    }
}

pub struct Crowd {
    pub load: Load,
    pub answered: Cell<u64>,
    callers: Vec<Cookie>,
}

impl Crowd {
    pub async fn gather(server: &Server, load: Load, size: u16) -> anyhow::Result<Self> {
        let guests = stream::iter(0..size).map(|_| server.new_guest("caller"));
        let callers = guests.buffer_unordered(SEATING_AT_ONCE).try_collect().await?;
        Ok(Self { load, answered: Cell::default(), callers })
    }

    pub async fn run(&self, server: &Server) -> anyhow::Result<Infallible> {
        until_one_fails(self.callers.iter().map(|cookie| self.call(server, cookie.clone()))).await
    }

    async fn call(&self, server: &Server, mut cookie: Cookie) -> anyhow::Result<Infallible> {
        let mut id: u64 = 0;
        loop {
            id += 1;
            match self.load {
                Load::Spins => {
                    let spin = json!({"id": id, "bet": BET});
                    let state = server.post("/api/games/slots/start", &cookie, spin).await?;
                    if state["chips"].as_u64().context("a spin showed no wallet")? < BET {
                        cookie = server.new_guest("caller").await?;
                    }
                }
                Load::Refusals => {
                    let check = json!({"id": id, "kind": "check"});
                    let (status, _) =
                        server.try_post("/api/games/holdem/move", &cookie, check).await?;
                    ensure!(status == StatusCode::CONFLICT, "a move at no table got {status}");
                }
                Load::Leaderboards => drop(server.get("/api/leaderboard", &cookie).await?),
            }
            self.answered.update(|answered| answered + 1);
        }
    }
}

/// With nothing to run, it waits for ever.
pub async fn until_one_fails(
    endless: impl Iterator<Item = impl Future<Output = anyhow::Result<Infallible>>>,
) -> anyhow::Result<Infallible> {
    match FuturesUnordered::from_iter(endless).next().await {
        Some(failed) => failed,
        None => std::future::pending().await,
    }
}
