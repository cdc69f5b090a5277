//! Callers who each ask for one thing over REST, again as soon as they are answered.

use std::{cell::Cell, convert::Infallible};

use anyhow::{Context, ensure};
use futures::{StreamExt, TryStreamExt, stream, stream::FuturesUnordered};
use reqwest::StatusCode;
use serde_json::{Value, json};

use super::{
    SEATING_AT_ONCE,
    server::{Cookie, Server},
    table::BUY_IN,
};

pub const SIT: &str = "/api/games/holdem/sit";
pub const MOVE: &str = "/api/games/holdem/move";
const STATE: &str = "/api/games/table";
const BET: u64 = 5;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Load {
    /// Spins of the slot machine
    Spins,
    /// Moves with an id, from players who are at no table
    Refusals,
    /// Reads of the leaderboard
    Leaderboards,
    /// Hands of hold'em against two bots, which think before they move
    Bots,
}

impl Load {
    /// The name of its rate in a report.
    pub fn figure(self) -> &'static str {
        match self {
            Self::Spins => "spins_per_s",
            Self::Refusals => "refusals_per_s",
            Self::Leaderboards => "leaderboards_per_s",
            Self::Bots => "bot_hands_per_s",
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
                    let (status, _) = server.try_post(MOVE, &cookie, check).await?;
                    ensure!(status == StatusCode::CONFLICT, "a move at no table got {status}");
                }
                Load::Leaderboards => drop(server.get("/api/leaderboard", &cookie).await?),
                Load::Bots => {
                    if !play_against_bots(server, &cookie).await? {
                        cookie = server.new_guest("caller").await?;
                    }
                }
            }
            self.answered.update(|answered| answered + 1);
        }
    }
}

/// Checks and calls through one hand. Answers whether the player can afford to play on.
async fn play_against_bots(server: &Server, cookie: &Cookie) -> anyhow::Result<bool> {
    let look =
        async || anyhow::Ok(serde_json::from_slice::<Value>(&server.get(STATE, cookie).await?)?);
    if look().await?["table"].is_null() {
        let sit = json!({"tier": "low", "buyin": BUY_IN, "bots": 2, "auto_deal": false});
        server.post(SIT, cookie, sit).await?;
    }
    let mut state = server.post(MOVE, cookie, json!({"kind": "deal"})).await?;
    loop {
        let view = &state["view"];
        state = if view["to_act"].is_null() {
            return Ok(view["stack"].as_u64() > view["big_blind"].as_u64());
        } else if view["to_act"] == view["your_seat"] {
            let kind = if view["can_check"] == true { "check" } else { "call" };
            server.post(MOVE, cookie, json!({"kind": kind})).await?
        } else {
            look().await?
        };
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
