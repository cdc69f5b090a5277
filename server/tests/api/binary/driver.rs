//! Plays a table through faults, and checks each answer.
//!
//! No clock runs at these tables and each has one command in flight, so its version counts its
//! commands exactly: one lost, or applied twice, shows at the next answer.

use std::time::Duration;

use reqwest::Method;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::Pete;
use crate::support::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub acknowledged: i64,
    said: i64,
    pub resent: i64,
    /// Of those resent, the ones whose first copy had reached the disk.
    had_landed: i64,
}

pub struct Driver {
    pub pair: HeadsUp,
    pub version: i64,
    pub counts: watch::Sender<Counts>,
}

/// `None` if the server or its database was away.
async fn attempt(user: &User, method: Method, path: &str, body: &str) -> Option<Value> {
    let reply = user.try_send(method, path, body).await.ok()?;
    (reply.body["code"] != "unavailable").then(|| reply.ok())
}

/// Asks until a server answers.
pub async fn insist(user: &User, method: Method, path: &str, body: &str) -> Value {
    soon(async {
        loop {
            match attempt(user, method.clone(), path, body).await {
                Some(answer) => return answer,
                None => tokio::time::sleep(Duration::from_millis(10)).await,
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
        if attempt(user, Method::POST, path, &body).await.is_none() {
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

    pub async fn play_until(mut self, closing_time: CancellationToken) -> [i64; 2] {
        while !closing_time.is_cancelled() {
            self.round().await;
        }
        let players = [self.pair.ana.clone(), self.pair.bo.clone()];
        for player in &players {
            self.command(player, LEAVE, json!({})).await;
        }
        let chips =
            async |user: &User| number(&insist(user, Method::GET, STATE, "").await["chips"]);
        [chips(&players[0]).await, chips(&players[1]).await]
    }
}

/// `wallets` are in the order that their players entered.
pub async fn check_books(pete: &Pete, books: &Books, counts: Counts, wallets: &[i64]) {
    assert_eq!(books.numbers("SELECT COUNT(*) FROM receipts").await, [counts.acknowledged]);
    assert_eq!(books.numbers("SELECT COUNT(*) FROM chat").await, [counts.said]);
    let earned = "SELECT 5000 + COALESCE(SUM(winnings - bet_amount), 0)
        FROM players LEFT JOIN plays ON player_id = players.id
        GROUP BY players.id ORDER BY players.id";
    assert_eq!(books.numbers(earned).await, wallets);
    assert!(pete.run(&["audit"]).await.succeeded().ends_with("0 live tables, 0 faults\n"));
}
