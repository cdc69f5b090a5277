//! The two largest jobs that share the database with play, each beside a table that goes on.
//! It fails if one misses its target.

use std::{net::Ipv4Addr, path::Path, sync::Arc, time::Duration};

use anyhow::{Context, Result, ensure};
use pete_server::{
    actions::{self, Casino, accounts},
    adventure::{Adventure, board},
    auth::Caller,
    plumbing::{Notifier, RealWorld},
    settings::{DatabaseUrl, Settings, Sources},
    store::{Node, NodeId, Store},
};
use serde_json::{Value, json};
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::time::{Instant, sleep};

const OLD_STEPS: u32 = 1_300_000;
const ADVENTURERS: u32 = 5000;
const PUSH_TARGET: Duration = Duration::from_secs(1);
/// Well inside the three seconds that interrupt a flight of crash.
const STEP_TARGET: Duration = Duration::from_secs(1);
const THINKING: Duration = Duration::from_millis(5);

async fn perform(casino: &Casino, player: &Caller, command: Value) -> Result<()> {
    actions::perform(casino, player, serde_json::from_value(command)?).await?;
    Ok(())
}

/// Answers how long the job took.
async fn beside_play(
    name: &str,
    (casino, player): (&Casino, &Caller),
    job: impl Future<Output = Result<()>>,
) -> Result<Duration> {
    let (began, mut steps): (Instant, Vec<Duration>) = (Instant::now(), Vec::new());
    let (done, _) = tokio::sync::watch::channel(false);
    let job = async {
        let outcome: Result<Duration> = job.await.map(|()| began.elapsed());
        done.send_replace(true);
        outcome
    };
    let play = async {
        while !*done.borrow() {
            let sent = Instant::now();
            perform(casino, player, json!({"action": "say", "game": "holdem", "body": "hi"}))
                .await?;
            steps.push(sent.elapsed());
            sleep(THINKING).await;
        }
        Ok(())
    };
    let (took, ()) = tokio::try_join!(job, play)?;
    let slowest: Duration = steps.iter().copied().max().unwrap_or_default();
    println!("{name}: {took:.2?}, beside {} steps of at most {slowest:.2?}", steps.len());
    ensure!(slowest < STEP_TARGET, "A step took over {STEP_TARGET:?}.");
    Ok(took)
}

async fn add_old_steps(file: &Path) -> Result<()> {
    let sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
               INSERT INTO steps (id, node, format, script, created_at)
               SELECT -i, 0, 1, randomblob(120), 0 FROM n ORDER BY i DESC";
    let mut connection = SqliteConnectOptions::new().filename(file).connect().await?;
    sqlx::query(sql).bind(OLD_STEPS).execute(&mut connection).await?;
    sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut connection).await?;
    Ok(())
}

fn largest_board() -> Result<Vec<u8>> {
    let game: Value = include_str!("../examples/stand-in/game.json").parse()?;
    let crowd = (0..ADVENTURERS).map(|number| {
        let mut one: Value = game["adventurers"][0].clone();
        one["token"] = number.to_string().into();
        one
    });
    Ok(serde_json::to_vec(&json!({ "adventurers": crowd.collect::<Value>() }))?)
}

#[tokio::main]
async fn main() -> Result<()> {
    let (folder, mut sources) = (TempDir::new_in(".")?, Sources::default());
    sources.add_toml("rate_limit = 0")?;
    let (settings, file) = (Settings::read(&sources)?, folder.path().join("pete.db"));
    let store = Store::new(DatabaseUrl::Sqlite(file.clone()).open(settings.bank).await?);
    let casino = Casino::open(settings, store.clone(), Arc::new(RealWorld)).await?;
    let cookie = accounts::guest(&casino, None, Ipv4Addr::LOCALHOST.into(), None, "Ana").await?;
    let player: Caller = accounts::identify(&casino, &cookie).await?.context("no account")?;
    let sit = json!({"action": "sit", "game": "holdem", "tier": "low", "buyin": 500});
    perform(&casino, &player, sit).await?;

    let node =
        Node { store, world: Arc::new(RealWorld), notifier: Notifier::default(), id: NodeId(0) };
    let (adventure, push) = (Adventure::new(node, true), largest_board()?);
    let pushing = async { Ok(board::take_roster(&adventure, push).await?) };
    let took: Duration = beside_play("the largest board", (&casino, &player), pushing).await?;
    ensure!(took < PUSH_TARGET, "The push took over {PUSH_TARGET:?}.");

    add_old_steps(&file).await?;
    let pruning = async { Ok(casino.prune().await?) };
    beside_play("pruning", (&casino, &player), pruning).await.map(drop)
}
