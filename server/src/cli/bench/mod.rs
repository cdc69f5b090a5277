//! `pete bench`: tables of four people check hands down against a server in a process of its own.

mod clocks;
mod crowd;
mod old_steps;
mod options;
mod rest;
mod seat;
mod server;
mod table;
mod tournament;

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::ExitCode,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, ensure};
use futures::{StreamExt, TryStreamExt, future::try_join, stream};
use pete_shared::protocol::ServerMessage;
use serde::Serialize;
use tokio::{task::JoinSet, time::sleep};

pub use self::options::Options;
use self::{
    crowd::{Crowd, until_one_fails},
    seat::Seat,
    server::{Cookie, Server, Storage},
    table::{PEOPLE, Run, Table},
};
use crate::store::ScratchCluster;

/// How many tables are seated at a time.
const SEATING_AT_ONCE: usize = 16;
const SEATING_LIMIT: Duration = Duration::from_secs(300);
const READS: usize = 300;

/// CPU and memory are the server's alone.
#[derive(Serialize)]
struct Report {
    server: &'static str,
    tables: u16,
    think_ms: u16,
    moves_per_s: u64,
    cpu_us_per_move: u64,
    p50_ms: f64,
    p99_ms: f64,
    rss_mb: u64,
    kb_per_player: u64,
    frame_bytes: u64,
    past_plays: u32,
    lobby_ms: f64,
    history_ms: f64,
    restart_ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    latest_clock_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    old_steps_left: Option<u32>,
    #[serde(flatten)]
    beside: BTreeMap<&'static str, u64>,
    #[serde(flatten)]
    rest: Option<rest::Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<tournament::Report>,
}

pub fn run(options: &Options) -> anyhow::Result<ExitCode> {
    let people =
        (u64::from(options.tables) * PEOPLE as u64).max(options.entrants.unwrap_or(0).into());
    let callers =
        u64::from(options.callers) * options.beside.len() as u64 + u64::from(options.clocks);
    let needed = (people + callers) * 10 / 9 + 500;
    let allowed = rlimit::increase_nofile_limit(u64::MAX)?;
    ensure!(allowed >= needed, "that needs {needed} open files, and `ulimit -Hn` is {allowed}");
    // Not parsed by clap, which would repeat a mistaken address with its password.
    let cluster = options.scratch_database.as_deref().map(ScratchCluster::at).transpose();
    let cluster = cluster.map_err(|why| anyhow!("bad --scratch-database: {why}"))?;
    let storage = Storage { cluster, nodes: options.nodes, old_steps: options.old_steps };
    // One thread, so that the players take no more than one core from the server.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let report = runtime.block_on(async {
        let report = tokio::select! {
            report = measure(options, &storage) => report,
            _ = tokio::signal::ctrl_c() => Err(anyhow!("interrupted")),
        };
        let Some(cluster) = &storage.cluster else { return report };
        let dropped = cluster.drop_databases().await.context("cannot drop a scratch database");
        report.and_then(|report| dropped.map(|()| report))
    })?;
    writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    Ok(ExitCode::SUCCESS)
}

async fn measure(options: &Options, storage: &Storage) -> anyhow::Result<Report> {
    let &Options { tables, think_ms, past_plays, .. } = options;
    let mut server = Server::start(storage).await?;
    let idle_kb = server.resident_kb()?;
    let run = Arc::new(Run::default());
    let seating = tokio::time::timeout(SEATING_LIMIT, seat_everyone(options, &server, &run));
    let (mut playing, host) = seating.await.context("seating the players took too long")??;
    run.ready.close();
    while_playing(&mut playing, run.ready.wait()).await?;
    let mut crowds: Vec<Crowd> = Vec::new();
    for &load in &options.beside {
        crowds.push(Crowd::gather(&server, load, options.callers).await?);
    }
    let sleepers = clocks::seat_sleepers(&server, options.clocks).await?;
    run.start.cancel();
    let [warm_up, span] = [options.warm_up.into(), options.seconds.into()].map(Duration::from_secs);
    let timing = async {
        while_playing(&mut playing, sleep(warm_up)).await?;
        run.take_tally();
        crowds.iter().for_each(|crowd| crowd.answered.set(0));
        let (cpu_before, began) = (server.cpu_time()?, Instant::now());
        while_playing(&mut playing, sleep(span)).await?;
        let (cpu, elapsed) = (server.cpu_time()? - cpu_before, began.elapsed());
        let rate = |crowd: &Crowd| (crowd.load.figure(), per_second(crowd.answered.get(), elapsed));
        let beside: BTreeMap<&str, u64> = crowds.iter().map(rate).collect();
        anyhow::Ok((cpu, elapsed, run.take_tally(), server.resident_kb()?, beside))
    };
    // Everything else goes on until the last clock has run out.
    let ((cpu, elapsed, mut tally, resident_kb, beside), latest_clock) = tokio::select! {
        Err(failure) = until_one_fails(crowds.iter().map(|crowd| crowd.run(&server))) => return Err(failure),
        timed = try_join(timing, clocks::latest(&server, &sleepers, span)) => timed?,
    };
    let moves = tally.latencies.len() as u64;
    ensure!(moves > 0, "no move was completed");

    run.stop.cancel();
    let old_steps_left =
        if options.old_steps > 0 { Some(server.old_steps_left().await?) } else { None };
    let mut seated: Vec<Table> = Vec::new();
    while let Some(table) = playing.join_next().await {
        seated.push(table??);
    }
    let lobby_ms = time_reads(&server, "/api/games/holdem/tables", &host).await?;
    let history_ms = time_reads(&server, "/api/history/plays", &host).await?;
    let restart_ms = time_restart(&mut server, &host).await?;
    write!(io::stdout(), "{}", server.stop_and_audit().await?)?;
    drop(seated);
    let cpu_us_per_move = cpu.as_micros() as f64 / moves as f64;
    let rest = if options.rest { Some(rest::measure(options, storage).await?) } else { None };
    let tournament = match options.entrants {
        Some(entrants) => {
            Some(tournament::measure(options, storage, entrants, cpu_us_per_move).await?)
        }
        None => None,
    };
    Ok(Report {
        server: "pete",
        tables,
        think_ms,
        moves_per_s: per_second(moves, elapsed),
        cpu_us_per_move: cpu_us_per_move.round() as u64,
        p50_ms: percentile(&mut tally.latencies, 50),
        p99_ms: percentile(&mut tally.latencies, 99),
        rss_mb: resident_kb.div_ceil(1024),
        kb_per_player: resident_kb
            .saturating_sub(idle_kb)
            .div_ceil(u64::from(tables) * PEOPLE as u64),
        frame_bytes: tally.frame_bytes.div_ceil(moves * PEOPLE as u64),
        past_plays,
        lobby_ms,
        history_ms,
        restart_ms,
        latest_clock_ms: latest_clock.map(|late| late.as_millis() as u64),
        old_steps_left,
        beside,
        rest,
        tournament,
    })
}

type Playing = JoinSet<anyhow::Result<Table>>;

/// Answers with the tables' tasks, and one player's cookie.
async fn seat_everyone(
    options: &Options,
    server: &Server,
    run: &Arc<Run>,
) -> anyhow::Result<(Playing, Cookie)> {
    let think = Duration::from_millis(options.think_ms.into());
    let past_hands = options.past_plays.div_ceil(u32::from(options.tables) * PEOPLE as u32);
    let opening = stream::iter(0..options.tables).map(|at| Table::open(server, at, options));
    let mut opening = opening.buffer_unordered(SEATING_AT_ONCE);
    let (mut playing, mut host) = (Playing::new(), None);
    while let Some((table, cookie)) = opening.try_next().await? {
        playing.spawn(table.play(run.clone(), run.ready.token(), past_hands, think));
        host = Some(cookie);
    }
    Ok((playing, host.context("there are no tables")?))
}

/// Waits, unless a table fails first.
async fn while_playing(
    playing: &mut Playing,
    wait: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    tokio::select! {
        biased;
        Some(ended) = playing.join_next() => ended?.map(drop),
        () = wait => Ok(()),
    }
}

async fn time_reads(server: &Server, path: &str, cookie: &Cookie) -> anyhow::Result<f64> {
    let mut times: Vec<Duration> = Vec::new();
    for _ in 0..READS {
        let began = Instant::now();
        server.get(path, cookie).await?;
        times.push(began.elapsed());
    }
    Ok(percentile(&mut times, 50))
}

/// From killing the server until a seated player has their table back.
async fn time_restart(server: &mut Server, cookie: &Cookie) -> anyhow::Result<f64> {
    let began = Instant::now();
    server.kill_and_restart().await?;
    let mut seat = Seat::connect(server.address_for(0), cookie).await?;
    while !matches!(seat.receive().await?.0, ServerMessage::Frame(_)) {}
    Ok(percentile(&mut [began.elapsed()], 50))
}

fn per_second(count: u64, elapsed: Duration) -> u64 {
    (count as f64 / elapsed.as_secs_f64()).round() as u64
}

/// In milliseconds.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort_unstable();
    times.get(times.len() * percent / 100).map_or(0.0, |time| time.as_micros() as f64 / 1000.0)
}
