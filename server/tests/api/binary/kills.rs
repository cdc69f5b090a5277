//! SIGKILL under play. `PETE_TEST_KILLS` says how many times.
//!
//! No clock runs at these tables and each has one command in flight, so its version counts its
//! commands exactly: one lost, or applied twice, shows at the next answer.

use std::{env, thread, time::Duration};

use pete_shared::seed::Seed;
use rand::Rng;
use reqwest::Method;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::Pete;
use crate::support::*;

const TABLES: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    acknowledged: i64,
    said: i64,
    resent: i64,
    /// Of those resent, the ones whose first copy had reached the disk.
    had_landed: i64,
}

struct Driver {
    pair: HeadsUp,
    version: i64,
    counts: watch::Sender<Counts>,
}

/// Asks until a server answers.
async fn insist(user: &User, method: Method, path: &str, body: &str) -> Value {
    soon(async {
        loop {
            if let Ok(reply) = user.try_send(method.clone(), path, body).await {
                return reply.ok();
            }
        }
    })
    .await
}

impl Driver {
    async fn stored_version(&self) -> i64 {
        let path = format!("/api/tables/{}", self.pair.table);
        number(&insist(&self.pair.ana, Method::GET, &path, "").await["table"]["version"])
    }

    async fn command(&mut self, user: &User, path: &str, body: Value) {
        let body = merged(body, json!({"id": self.version})).to_string();
        if let Ok(reply) = user.try_send(Method::POST, path, &body).await {
            reply.ok();
        } else {
            let landed = self.stored_version().await - self.version;
            assert!(matches!(landed, 0 | 1), "a restart moved the version by {landed}");
            insist(user, Method::POST, path, &body).await;
            self.counts.send_modify(|counts| {
                counts.resent += 1;
                counts.had_landed += landed;
            });
        }
        self.version += 1;
        assert_eq!(self.stored_version().await, self.version, "after {path} {body}");
        self.counts.send_modify(|counts| {
            counts.acknowledged += 1;
            counts.said += i64::from(path == SAY);
        });
    }

    /// One hand, and then the moves that touch a wallet.
    async fn round(&mut self) {
        let players = [self.pair.ana.clone(), self.pair.bo.clone()];
        let view = async |user: &User| insist(user, Method::GET, STATE, "").await["view"].take();
        let [ana, bo] = &players;
        self.command(ana, MOVE, json!({"kind": "deal"})).await;
        while let Some(seat) = view(ana).await["to_act"].as_u64() {
            let actor = &players[seat as usize];
            let own = view(actor).await;
            let kind = if number(&own["owed"]) > 10 { "fold" } else { passive_move(&own) };
            self.command(actor, MOVE, json!({ "kind": kind })).await;
        }
        self.command(bo, SAY, json!({"body": "good hand"})).await;
        let seat = |seat| json!({"table": self.pair.table, "seat": seat, "buyin": 400});
        for (player, sit) in [(ana, seat(0)), (bo, seat(1))] {
            self.command(player, LEAVE, json!({})).await;
            self.command(player, SIT, sit).await;
            self.command(player, MOVE, json!({"kind": "topup", "amount": 50})).await;
        }
    }

    async fn play_until(mut self, closing_time: CancellationToken) -> [i64; 2] {
        while !closing_time.is_cancelled() {
            self.round().await;
        }
        let players = [self.pair.ana.clone(), self.pair.bo.clone()];
        for player in &players {
            self.command(player, LEAVE, json!({})).await;
        }
        [players[0].chips().await, players[1].chips().await]
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_acknowledged_is_lost_and_nothing_is_applied_twice() {
    let kills: u32 = env::var("PETE_TEST_KILLS").map_or(5, |kills| kills.parse().unwrap());
    let pete = Pete::new();
    pete.write("pete.toml", "turn_seconds = 86400\nidle_seconds = 86400");
    let mut server = pete.serve().await;
    let (counts, closing_time) = (watch::Sender::default(), CancellationToken::new());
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
    assert_eq!(books.numbers("SELECT COUNT(*) FROM receipts").await, [counts.acknowledged]);
    assert_eq!(books.numbers("SELECT COUNT(*) FROM chat").await, [counts.said]);
    let earned = "SELECT 5000 + COALESCE(SUM(winnings - bet_amount), 0)
        FROM players LEFT JOIN plays ON player_id = players.id
        GROUP BY players.id ORDER BY players.id";
    assert_eq!(books.numbers(earned).await, wallets);
    assert!(pete.run(&["audit"]).await.succeeded().ends_with("0 live tables, 0 faults\n"));
}
