//! Table moves and then spins over REST, with as many requests in flight, on a server of their own.

use std::{
    cell::Cell,
    convert::Infallible,
    io::{self, Write},
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    Options, SEATING_AT_ONCE,
    crowd::{Crowd, Load, MOVE, SIT, until_one_fails},
    per_second,
    server::{Cookie, Server, Storage},
    table::{BUY_IN, PEOPLE},
};

#[derive(Serialize)]
pub struct Report {
    rest_moves_per_s: u64,
    rest_spins_per_s: u64,
    /// The rate of spins, over that of moves.
    spins_per_move: f64,
}

pub async fn measure(options: &Options, storage: &Storage) -> anyhow::Result<Report> {
    let server = Server::start(storage).await?;
    let seating = stream::iter(0..options.tables).map(|_| seat(&server));
    let tables: Vec<_> = seating.buffer_unordered(SEATING_AT_ONCE).try_collect().await?;
    let moves = Cell::default();
    let playing = tables.into_iter().map(|(people, state)| play(&server, people, state, &moves));
    let moves = rate(options, &moves, until_one_fails(playing)).await?;

    let spinners = Crowd::gather(&server, Load::Spins, options.tables).await?;
    let spins = rate(options, &spinners.answered, spinners.run(&server)).await?;
    write!(io::stdout(), "{}", server.stop_and_audit().await?)?;
    Ok(Report {
        rest_moves_per_s: moves,
        rest_spins_per_s: spins,
        spins_per_move: (spins as f64 / moves as f64 * 100.0).round() / 100.0,
    })
}

/// How fast `work` adds to `done`, once it has warmed up.
async fn rate(
    options: &Options,
    done: &Cell<u64>,
    work: impl Future<Output = anyhow::Result<Infallible>>,
) -> anyhow::Result<u64> {
    let counting = async {
        sleep(Duration::from_secs(options.warm_up.into())).await;
        let (before, began) = (done.get(), Instant::now());
        sleep(Duration::from_secs(options.seconds.into())).await;
        per_second(done.get() - before, began.elapsed())
    };
    let rate = tokio::select! {
        Err(failure) = work => return Err(failure),
        rate = counting => rate,
    };
    ensure!(rate > 0, "too few requests over REST were answered");
    Ok(rate)
}

/// Answers with each chair's cookie, and the state that the last to sit was shown.
async fn seat(server: &Server) -> anyhow::Result<(Vec<Cookie>, Value)> {
    let (mut people, mut state) = (Vec::new(), Value::Null);
    for at in 0..PEOPLE {
        let cookie = server.new_guest(&format!("player{at}")).await?;
        let sit = match at {
            0 => {
                json!({"tier": "low", "buyin": BUY_IN, "seats": PEOPLE, "bots": 0, "auto_deal": false})
            }
            _ => json!({"table": state["table"]["id"], "buyin": BUY_IN, "seat": at}),
        };
        state = server.post(SIT, &cookie, sit).await?;
        people.push(cookie);
    }
    Ok((people, state))
}

/// Deals are not counted, as on the sockets.
async fn play(
    server: &Server,
    people: Vec<Cookie>,
    mut state: Value,
    moves: &Cell<u64>,
) -> anyhow::Result<Infallible> {
    let mut id: u64 = 0;
    loop {
        id += 1;
        let (table, view) = (&state["table"], &state["view"]);
        let to_act = view["to_act"].as_u64().map(|seat| seat as usize);
        let bet = |seat: usize| view["seats"][seat]["bet"].as_u64();
        let kind = match to_act {
            None => "deal",
            Some(own) if (0..PEOPLE).any(|seat| bet(seat) > bet(own)) => "call",
            Some(_) => "check",
        };
        let play =
            json!({"id": id, "kind": kind, "table": table["id"], "decision": table["decision"]});
        let actor = people.get(to_act.unwrap_or(0)).context("an empty chair is to act")?;
        state = server.post(MOVE, actor, play).await?;
        moves.update(|moves| moves + u64::from(to_act.is_some()));
    }
}
