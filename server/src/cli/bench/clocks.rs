//! Players who let their turns run out, to see how late the table's clock is.

use std::time::Duration;

use anyhow::Context;
use futures::future::try_join_all;
use pete_shared::{
    games::Game,
    ids::Version,
    protocol::{Action, Move, MoveRequest, TableMove},
};
use serde_json::json;
use tokio::time::{sleep, timeout};

use super::{
    crowd::SIT,
    seat::Seat,
    server::{Cookie, PATIENCE, Server},
    table::{BUY_IN, view},
};
use crate::plumbing::{RealWorld, World};

const SHORTEST_TURN_SECONDS: u32 = 5;

/// Seats each with a bot. Call it before the load begins: a server that is behind takes no newcomer.
pub async fn seat_sleepers(server: &Server, count: u8) -> anyhow::Result<Vec<Cookie>> {
    let sit = json!({"tier": "low", "buyin": BUY_IN, "bots": 1, "auto_deal": false, "turn_seconds": SHORTEST_TURN_SECONDS});
    let mut sleepers = Vec::new();
    for _ in 0..count {
        let cookie = server.new_guest("sleeper").await?;
        server.post(SIT, &cookie, sit.clone()).await?;
        sleepers.push(cookie);
    }
    Ok(sleepers)
}

/// The worst of their clocks, which are started one by one over `span`.
pub async fn latest(
    server: &Server,
    sleepers: &[Cookie],
    span: Duration,
) -> anyhow::Result<Option<Duration>> {
    let probes = sleepers.iter().enumerate().map(|(place, cookie)| async move {
        sleep(span.mul_f64(place as f64 / sleepers.len() as f64)).await;
        timeout(PATIENCE, lateness(server, cookie)).await.context("a clock never ran out")?
    });
    Ok(try_join_all(probes).await?.into_iter().max())
}

/// From the deadline that the player was shown, to the frame that ends their turn.
async fn lateness(server: &Server, cookie: &Cookie) -> anyhow::Result<Duration> {
    let mut seat = Seat::connect(server.address_for(0), cookie).await?;
    let (mut frame, _) = seat.frame_after(Version::default()).await?;
    loop {
        let (to_act, own) = view(&frame).map(|view| (view.to_act, view.your_seat))?;
        if to_act.is_none() {
            let play = Move::Table(TableMove::Deal);
            let deal = MoveRequest { game: Game::Holdem, table: None, decision: None, play };
            seat.send(Action::Move(deal)).await?;
        }
        let deadline = frame.table.deadline_ms.filter(|_| to_act == own);
        (frame, _) = seat.frame_after(frame.table.version).await?;
        if let Some(deadline) = deadline {
            return Ok(RealWorld.now().since(deadline));
        }
    }
}
