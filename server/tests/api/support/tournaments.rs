//! Short ways to get a tournament going.

use super::{MOVE, Reply, User, Value, json, merged};

pub struct Tournament {
    pub id: String,
    pub host: User,
}

impl Tournament {
    /// Entries of 100 for 1,000 chips at 10/20, with no late entry, unless `terms` differ.
    pub async fn plan(host: &User, terms: Value) -> Self {
        let usual = json!({"buyin": 100, "stack": 1000, "levels": [{"small": 10, "big": 20}], "late_levels": 0});
        let planned = host.post("/api/tournaments", merged(usual, terms)).await.ok();
        Self { id: planned["id"].as_str().unwrap().to_owned(), host: host.clone() }
    }

    /// The first player hosts.
    pub async fn started(players: &[User], terms: Value) -> Self {
        let tournament = Self::plan(&players[0], terms).await;
        for player in players {
            tournament.register(player).await;
        }
        tournament.order("start").await;
        tournament
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/tournaments/{}{rest}", self.id)
    }

    pub async fn read(&self) -> Value {
        self.host.get(&self.path("")).await.ok()
    }

    pub async fn ask(&self, user: &User, what: &str) -> Reply {
        user.post(&self.path(what), json!({})).await
    }

    pub async fn register(&self, user: &User) -> Value {
        self.ask(user, "/register").await.ok()
    }

    pub async fn order_by(&self, user: &User, kind: &str) -> Reply {
        user.post(&self.path("/host"), json!({ "kind": kind })).await
    }

    pub async fn order(&self, kind: &str) -> Value {
        self.order_by(&self.host, kind).await.ok()
    }

    /// Everyone makes the first of these moves that they can, if any. Answers whether anyone did.
    pub async fn round(players: &[User], kinds: &[&str]) -> bool {
        let mut has_moved = false;
        for player in players {
            let state = player.state().await;
            let legal = state["view"]["legal"].as_array().cloned().unwrap_or_default();
            if let Some(kind) = kinds.iter().find(|kind| legal.contains(&json!(kind))) {
                let reply = player
                    .post(
                        &MOVE.replace("holdem", state["game"].as_str().unwrap()),
                        json!({ "kind": kind }),
                    )
                    .await;
                // A table can be stopped, or its player moved, between the look and the deal.
                assert!(reply.status == 200 || *kind == "deal", "{reply:#?}");
                has_moved |= reply.status == 200;
            }
        }
        has_moved
    }

    /// Everyone goes all-in in every hand, until no more than this many are left or it is over.
    pub async fn play_down_to(&self, left: i64, players: &[User]) -> Value {
        for _ in 0..500 {
            let seen = self.read().await;
            if seen["left"].as_i64() <= Some(left) || seen["status"] != "running" {
                return seen;
            }
            Self::round(players, &["shove", "call", "check", "deal"]).await;
        }
        panic!("it would not end: {:#}", self.read().await);
    }
}
