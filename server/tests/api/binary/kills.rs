//! SIGKILL under play. `PETE_TEST_KILLS` says how many times.

use std::{env, thread, time::Duration};

use pete_shared::seed::Seed;
use rand::Rng;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{
    Pete,
    driver::{Counts, Driver, check_books},
};
use crate::support::*;

const TABLES: usize = 4;

#[tokio::test(flavor = "multi_thread")]
async fn nothing_acknowledged_is_lost_and_nothing_is_applied_twice() {
    let kills: u32 = env::var("PETE_TEST_KILLS").map_or(5, |kills| kills.parse().unwrap());
    let pete = Pete::new();
    pete.write("pete.toml", "turn_seconds = 86400\nidle_seconds = 86400");
    let mut server = pete.serve().await;
    let (counts, closing_time) = (watch::Sender::<Counts>::default(), CancellationToken::new());
    let mut drivers = Vec::new();
    for table in 0..TABLES {
        let pair = HeadsUp::seated(&pete.site, json!({"seats": 3, "bots": table % 2})).await;
        let driver = Driver { pair, version: 2, counts: counts.clone() };
        drivers.push(tokio::spawn(driver.play_until(closing_time.clone())));
    }

    let mut rng = Seed::new([9; 32]).rng();
    for _ in 0..kills {
        let due = counts.borrow().acknowledged + rng.random_range(1..40);
        soon(counts.subscribe().wait_for(|counts| counts.acknowledged >= due)).await.unwrap();
        // This picks a moment within a commit, more finely than the runtime's timer could.
        thread::sleep(Duration::from_micros(rng.random_range(0..3000)));
        pete.site.move_to(None);
        server.kill().await;
        server = pete.serve().await;
    }
    closing_time.cancel();
    let mut wallets = Vec::new();
    for driver in drivers {
        wallets.extend(soon(driver).await.unwrap());
    }

    let (counts, books) = (*counts.borrow(), pete.books());
    let hands = books.numbers("SELECT COUNT(*) FROM hands").await[0];
    println!("{kills} kills, {TABLES} tables, {hands} hands: {counts:?}");
    check_books(&pete, &books, counts, &wallets).await;
}
