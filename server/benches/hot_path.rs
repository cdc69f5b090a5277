//! What a move costs short of sockets and disk, at a four-seat hold'em table.

use std::{net::Ipv4Addr, sync::Arc};

use anyhow::{Context, Result};
use criterion::{BatchSize, Criterion};
use pete_server::{
    actions::{self, Casino, Done, accounts},
    auth::Caller,
    plumbing::RealWorld,
    settings::{DatabaseUrl, Settings, Sources},
    store::Store,
    tables::{Onlooker, Snapshot},
};
use pete_shared::{
    chips::Chips,
    games::{Engine, Game, GameMove, holdem},
    ids::Seat,
    protocol::{Action, Command, Move, MoveRequest, ServerMessage, SitRequest, TableMove, private},
    seed::Seed,
    table::Viewer,
};
use tempfile::TempDir;

const SEATS: u8 = 4;
const BUY_IN: Chips = Chips::new(1000);
const CALL: GameMove = GameMove::Holdem(holdem::Move::Call);

fn dealt_engine() -> Result<Engine> {
    let (rake, seed) = (Settings::read(&Sources::default())?.rake, Seed::numbered(0));
    let setup = Game::Holdem.offer().setup("low", Some(SEATS), Some(0), rake, seed)?;
    let mut engine = Engine::open(Game::Holdem, setup);
    for seat in (0..SEATS).map(Seat) {
        engine.chairs_mut().sit(seat, format!("player{}", seat.0), BUY_IN)?;
    }
    engine.deal(seed)?;
    Ok(engine)
}

async fn step(casino: &Casino, caller: &Caller, action: Action) -> Result<Arc<Snapshot>> {
    match actions::perform(casino, caller, Command { id: None, action }).await? {
        Done::Step(snapshot) => Ok(snapshot),
        _ => anyhow::bail!("the command made no step"),
    }
}

/// A real table just after its first call, and one of its players.
async fn first_call(folder: &TempDir) -> Result<(Arc<Snapshot>, Onlooker)> {
    let settings = Settings::read(&Sources::default())?;
    let database = DatabaseUrl::Sqlite(folder.path().join("pete.db")).open(settings.bank).await?;
    let casino = Casino::open(settings, Store::new(database), Arc::new(RealWorld)).await?;
    let anywhere = || SitRequest::new(Game::Holdem, BUY_IN);
    let mut sit = SitRequest {
        tier: Some("low".to_owned()),
        seats: Some(SEATS),
        bots: Some(0),
        ..anywhere()
    };
    let mut players: Vec<Caller> = Vec::new();
    for seat in 0..SEATS {
        let name = format!("player{seat}");
        let cookie =
            accounts::guest(&casino, None, Ipv4Addr::LOCALHOST.into(), None, &name).await?;
        let player = accounts::identify(&casino, &cookie).await?.context("no account")?;
        let table = step(&casino, &player, Action::Sit(sit)).await?.id;
        sit = SitRequest { table: Some(table.into()), ..anywhere() };
        players.push(player);
    }
    let action = |play: Move| {
        Action::Move(MoveRequest { game: Game::Holdem, table: None, decision: None, play })
    };
    step(&casino, &players[0], action(Move::Table(TableMove::Deal))).await?;
    // The host has the big blind, so the next seat speaks first.
    let called = step(&casino, &players[1], action(Move::Game(CALL))).await?;
    Ok((called, Onlooker { player: Some(players[2].id()), in_game: true, ..Onlooker::default() }))
}

fn main() -> Result<()> {
    let engine = dealt_engine()?;
    let actor = engine.awaited().context("nobody is to act")?;
    engine.clone().apply(actor, &CALL)?;
    let folder = TempDir::new()?;
    let (snapshot, viewer) = tokio::runtime::Runtime::new()?.block_on(first_call(&folder))?;

    let mut criterion = Criterion::default().configure_from_args();
    criterion.bench_function("engine step", |timer| {
        let call = |engine: &mut Engine| engine.apply(actor, &CALL);
        timer.iter_batched_ref(|| engine.clone(), call, BatchSize::SmallInput);
    });
    criterion.bench_function("view", |timer| timer.iter(|| engine.view(Viewer::Seat(actor))));
    criterion.bench_function("frame", |timer| {
        timer
            .iter(|| private::encode_reply(ServerMessage::Frame(snapshot.step_for(viewer).into())));
    });
    criterion.final_summary();
    Ok(())
}
