//! Short ways to get a night or a club going.

use super::{MOVE, Reply, User, Value, json, merged};

pub struct Night {
    pub id: String,
    pub host: User,
}

impl Night {
    /// Hold'em at 10/20 that is dealt by hand, unless `terms` differ.
    pub async fn plan(host: &User, terms: Value) -> Self {
        let usual = json!({"game": "holdem", "tier": "10/20", "auto_deal": false});
        let night = host.post("/api/nights", merged(usual, terms)).await.ok();
        Self { id: night["id"].as_str().unwrap().to_owned(), host: host.clone() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/nights/{}{rest}", self.id)
    }

    pub async fn seen_by(&self, user: &User) -> Value {
        user.get(&self.path("")).await.ok()
    }

    pub async fn read(&self) -> Value {
        self.seen_by(&self.host).await
    }

    pub async fn try_sit(&self, user: &User, buyin: i64) -> Reply {
        user.post(&self.path("/sit"), json!({ "buyin": buyin })).await
    }

    pub async fn sit(&self, user: &User, buyin: i64) -> Value {
        self.try_sit(user, buyin).await.ok()
    }

    pub async fn order_by(&self, user: &User, order: Value) -> Reply {
        user.post(&self.path("/host"), order).await
    }

    pub async fn order(&self, kind: &str) -> Value {
        self.order_by(&self.host, json!({ "kind": kind })).await.ok()
    }

    /// A guest's `player`, by their name.
    pub async fn guest(&self, name: &str) -> Value {
        let guests = self.read().await["guests"].as_array().unwrap().clone();
        guests.iter().find(|guest| guest["name"] == name).unwrap()["player"].clone()
    }

    /// Whoever's turn it is at the first player's table makes this move, until the hand is over.
    pub async fn all(players: &[&User], kind: &str) {
        while players[0].state().await["view"]["phase"] == "betting" {
            for player in players {
                let view = player.state().await["view"].clone();
                if !view["to_act"].is_null() && view["to_act"] == view["your_seat"] {
                    let legal = view["legal"].as_array().unwrap();
                    let kind = [kind, "check", "call"]
                        .into_iter()
                        .find(|kind| legal.contains(&json!(kind)));
                    player.post(MOVE, json!({ "kind": kind })).await.ok();
                }
            }
        }
    }
}

pub struct Club {
    pub id: String,
    pub owner: User,
}

impl Club {
    pub async fn found(owner: &User, terms: Value) -> Self {
        let club = owner.post("/api/clubs", merged(json!({"name": "The Aces"}), terms)).await.ok();
        Self { id: club["id"].as_str().unwrap().to_owned(), owner: owner.clone() }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/clubs/{}{rest}", self.id)
    }

    pub async fn read(&self) -> Value {
        self.owner.get(&self.path("")).await.ok()
    }

    pub async fn join(&self, user: &User) -> Value {
        user.post(&self.path("/join"), json!({})).await.ok()
    }

    pub async fn order(&self, order: Value) -> Value {
        self.owner.post(&self.path("/host"), order).await.ok()
    }

    pub async fn plan(&self, terms: Value) -> Night {
        Night::plan(&self.owner, merged(json!({"club": self.id}), terms)).await
    }
}
