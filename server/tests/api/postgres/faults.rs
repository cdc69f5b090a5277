//! Two real nodes under play: one is killed, and PostgreSQL crashes and comes back.

use std::process::Command;

use tempfile::TempDir;
use tokio::{sync::watch, task::spawn_blocking};
use tokio_util::sync::CancellationToken;

use super::*;
use crate::binary::driver::{Counts, Driver, check_books};

const TABLES: usize = 6;

/// A cluster of the test's own, which is stopped when dropped.
struct Cluster(TempDir);

fn script(verb: &str, cluster: &std::path::Path) -> std::process::Output {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/postgres.sh");
    Command::new(script).arg(verb).arg(cluster).output().unwrap()
}

impl Cluster {
    async fn run(&self, verb: &'static str) -> String {
        let folder = self.0.path().to_owned();
        let ran = spawn_blocking(move || script(verb, &folder)).await.unwrap();
        assert!(ran.status.success(), "{ran:?}");
        String::from_utf8(ran.stdout).unwrap().trim().to_owned()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        script("stop", self.0.path());
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn every_table_finishes_and_nothing_acknowledged_is_lost() {
    let rounds: u32 = std::env::var("PETE_TEST_KILLS").map_or(2, |kills| kills.parse().unwrap());
    let cluster = Cluster(TempDir::new().unwrap());
    let books = Books::Postgres(cluster.run("start").await);
    let settings = "turn_seconds = 86400\nidle_seconds = 86400";
    let (mut first, mut second) = (pete_on(&books, settings), pete_on(&books, settings));
    (first.quiet, second.quiet) = (true, true);
    let (_steady, mut doomed) = tokio::join!(first.serve(), second.serve());
    let (counts, closing_time) = (watch::Sender::<Counts>::default(), CancellationToken::new());
    let mut drivers = Vec::new();
    for table in 0..TABLES {
        let mut pair = HeadsUp::seated(&first.site, json!({"seats": 3, "bots": table % 2})).await;
        pair.bo = at(&second.site, &pair.bo);
        let driver = Driver { pair, version: 2, counts: counts.clone() };
        drivers.push(tokio::spawn(driver.play_until(closing_time.clone())));
    }
    let play_on = async || {
        let due = counts.borrow().acknowledged + 60;
        soon(counts.subscribe().wait_for(|counts| counts.acknowledged >= due)).await.unwrap();
    };

    let (mut kills, mut mid_hand) = (0, 0);
    // A few more rounds are played if every kill happened to fall between hands.
    while kills < rounds || (mid_hand == 0 && kills < rounds + 10) {
        kills += 1;
        play_on().await;
        doomed.kill().await;
        mid_hand += books.numbers("SELECT COUNT(*) FROM tables WHERE phase = 'betting'").await[0];
        // As a load balancer would, this sends its players to the node that is left.
        second.site.move_to(Some(first.site.address().await));
        play_on().await;
        doomed = second.serve().await;
        play_on().await;
        cluster.run("stop").await;
        cluster.run("start").await;
    }
    play_on().await;
    closing_time.cancel();
    let mut wallets = Vec::new();
    for driver in drivers {
        wallets.extend(soon(driver).await.unwrap());
    }

    let counts = *counts.borrow();
    println!("{kills} kills and crashes, {mid_hand} hands running at the kills: {counts:?}");
    assert!(mid_hand > 0 && counts.resent > 0, "the faults met no play");
    check_books(&first, &books, counts, &wallets).await;
}
