//! Short ways to get a hold'em table going.

use super::{Site, User, Value, json, merged};

pub const STATE: &str = "/api/games/table";
pub const SIT: &str = "/api/games/holdem/sit";
pub const MOVE: &str = "/api/games/holdem/move";
pub const LEAVE: &str = "/api/games/holdem/leave";
pub const SAY: &str = "/api/games/holdem/say";
pub const CHAT: &str = "/api/games/holdem/chat";

impl User {
    /// Opens a two-seat low table for 500 with no bots, unless `terms` differ. Answers its id.
    pub async fn open_table(&self, terms: Value) -> String {
        let usual = json!({"tier": "low", "buyin": 500, "bots": 0, "seats": 2, "auto_deal": false});
        let state = self.post(SIT, merged(usual, terms)).await.ok();
        state["table"]["id"].as_str().unwrap().to_owned()
    }

    pub async fn join(&self, table: &str, buyin: i64) -> Value {
        self.post(SIT, json!({"table": table, "buyin": buyin})).await.ok()
    }

    pub async fn play(&self, kind: &str) -> Value {
        self.post(MOVE, json!({ "kind": kind })).await.ok()
    }
}

/// The move that stays in the hand for the least.
pub fn passive_move(view: &Value) -> &'static str {
    if view["can_check"] == true { "check" } else { "call" }
}

/// Ana hosts in seat 0, and Bo has seat 1.
pub struct HeadsUp {
    pub ana: User,
    pub bo: User,
    pub table: String,
}

impl HeadsUp {
    pub async fn seated(site: &Site, terms: Value) -> Self {
        let (ana, bo) = (site.guest("Ana").await, site.guest("Bo").await);
        let buyin = terms["buyin"].as_i64().unwrap_or(500);
        let table = ana.open_table(terms).await;
        bo.post(SIT, json!({"table": table, "buyin": buyin, "seat": 1})).await.ok();
        Self { ana, bo, table }
    }

    pub async fn dealt(site: &Site) -> Self {
        let pair = Self::seated(site, json!({})).await;
        pair.ana.play("deal").await;
        pair
    }

    /// The player whose turn it is, then the other.
    pub async fn turn(&self) -> (&User, &User) {
        let anas = self.ana.state().await["view"]["to_act"] == 0;
        if anas { (&self.ana, &self.bo) } else { (&self.bo, &self.ana) }
    }

    pub async fn check_down(&self) {
        while self.ana.state().await["view"]["phase"] == "betting" {
            let (actor, _) = self.turn().await;
            actor.play(passive_move(&actor.state().await["view"])).await;
        }
    }
}
