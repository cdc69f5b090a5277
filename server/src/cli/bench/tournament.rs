//! A tournament of people who check and call, from its start to its winner, on a server of its own.

use std::{
    collections::VecDeque,
    io::{self, Write},
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use futures::{StreamExt, TryStreamExt, stream};
use pete_shared::{
    games::{
        Game, GameMove, GameView,
        holdem::{self, MoveKind, SeatState},
    },
    ids::{Decision, TableId},
    protocol::{
        Action, Frame, Move, MoveRequest, ServerMessage, TableMove, TournamentStatus,
        TournamentView,
    },
    seed::{GameRng, Seed},
};
use rand::Rng;
use serde::Serialize;
use serde_json::json;
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    Options, SEATING_AT_ONCE,
    seat::Seat,
    server::{Server, Storage},
};

/// The CPU is all that the server used from the start to the last prize.
#[derive(Serialize)]
pub struct Report {
    entrants: u16,
    seats: u8,
    seconds: u64,
    levels: u32,
    moves: u64,
    cpu_us_per_move: u64,
    /// Its CPU for each move, over the cash tables'.
    times_cash: f64,
    rss_mb: u64,
}

pub async fn measure(
    options: &Options,
    storage: &Storage,
    entrants: u16,
    cash_us_per_move: f64,
) -> anyhow::Result<Report> {
    let server = Server::start(storage).await?;
    let host = server.new_guest("host").await?;
    let terms = json!({"buyin": 100, "seats": options.seats, "length": options.minutes, "late_levels": 0, "turn_seconds": 300});
    let planned = server.post("/api/tournaments", &host, terms).await?;
    let path = format!("/api/tournaments/{}", planned["id"].as_str().context("no tournament")?);
    let enter = async |number: u16| {
        let cookie = server.new_guest(&format!("player{number}")).await?;
        server.post(&format!("{path}/register"), &cookie, json!({})).await?;
        Seat::connect(server.address_for(number.into()), &cookie).await
    };
    let (mut playing, think) = (JoinSet::new(), Duration::from_millis(options.think_ms.into()));
    let mut entering = stream::iter(0..entrants).map(enter).buffer_unordered(SEATING_AT_ONCE);
    while let Some(seat) = entering.try_next().await? {
        playing.spawn(play(seat, think, Seed::numbered(playing.len() as u64).rng()));
    }
    drop(entering);

    let (cpu_before, began, mut moves) = (server.cpu_time()?, Instant::now(), 0);
    server.post(&format!("{path}/host"), &host, json!({"kind": "start"})).await?;
    let to_the_end = async {
        while let Some(made) = playing.join_next().await {
            moves += made??;
        }
        anyhow::Ok(())
    };
    // The blinds double at each level past its length, so it cannot outlast this.
    let limit = Duration::from_mins(u64::from(options.minutes) * 4 + 5);
    timeout(limit, to_the_end).await.context("the tournament did not end")??;
    let (cpu, seconds) = (server.cpu_time()? - cpu_before, began.elapsed().as_secs());
    let ended: TournamentView = serde_json::from_slice(&server.get(&path, &host).await?)?;
    ensure!(
        ended.status == TournamentStatus::Finished && moves > 0,
        "the tournament did not finish"
    );
    let rss_mb = server.resident_kb()?.div_ceil(1024);
    write!(io::stdout(), "{}", server.stop_and_audit().await?)?;
    let per_move = cpu.as_micros() as f64 / moves as f64;
    Ok(Report {
        entrants,
        seats: options.seats,
        seconds,
        levels: ended.level,
        moves,
        cpu_us_per_move: per_move.round() as u64,
        times_cash: (per_move / cash_us_per_move * 100.0).round() / 100.0,
        rss_mb,
    })
}

/// Plays until they are out, and answers how many checks and calls were accepted.
async fn play(mut seat: Seat, think: Duration, mut rng: GameRng) -> anyhow::Result<u64> {
    let (mut moves, mut answered): (u64, Option<(TableId, Decision)>) = (0, None);
    // For each command that has no answer yet, whether it counts as a move.
    let mut sent: VecDeque<bool> = VecDeque::new();
    let mut is_out = false;
    while !is_out || !sent.is_empty() {
        match seat.receive_any().await?.0 {
            ServerMessage::Sync(state) => {
                is_out = state.tournaments.iter().any(|own| own.place.is_some())
            }
            ServerMessage::Entry(own) => is_out = own.place.is_some(),
            ServerMessage::Ack { .. } => moves += u64::from(sent.pop_front() == Some(true)),
            // A deal can meet a table that the director has just stopped.
            ServerMessage::Error { error, .. } => {
                ensure!(sent.pop_front() == Some(false), "the server refused a move: {error}");
                answered = None;
            }
            ServerMessage::Frame(frame) => {
                let question = (frame.table.id, frame.table.decision);
                let Some(play) = choose(&frame).filter(|_| answered != Some(question)) else {
                    continue;
                };
                let is_move = matches!(play, Move::Game(_));
                if is_move && !think.is_zero() {
                    sleep(think.mul_f64(rng.random_range(0.5..1.5))).await;
                }
                let (table, decision) = (Some(question.0.into()), Some(question.1));
                seat.send(Action::Move(MoveRequest { game: Game::Holdem, table, decision, play }))
                    .await?;
                sent.push_back(is_move);
                answered = Some(question);
            }
            _ => {}
        }
    }
    Ok(moves)
}

/// Whoever has the first chair deals, so that no table waits for its pause.
fn choose(frame: &Frame) -> Option<Move> {
    let (Some(GameView::Holdem(view)), Some(tournament)) = (&frame.view, frame.table.tournament)
    else {
        return None;
    };
    let own = view.your_seat?;
    if view.to_act == Some(own) {
        let play = if view.can_check { holdem::Move::Check } else { holdem::Move::Call };
        return Some(Move::Game(GameMove::Holdem(play)));
    }
    let is_first =
        view.seats.iter().position(|seat| seat.state != SeatState::Empty) == Some(own.index());
    (is_first && tournament.hold.is_none() && view.legal.contains(&MoveKind::Deal))
        .then_some(Move::Table(TableMove::Deal))
}
