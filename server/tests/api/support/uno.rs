//! People at one UNO table, who play the leftmost card that fits.

use super::{Reply, User, Value, json, number};

/// In seat order.
pub struct UnoTable(pub Vec<User>);

impl UnoTable {
    pub async fn send(&self, seat: usize, play: Value) -> Reply {
        self.0[seat].post("/api/games/uno/move", play).await
    }

    pub async fn state(&self, seat: usize) -> Value {
        self.0[seat].state().await
    }

    /// Makes the awaited seat's move, and answers with its state then. `None` between hands.
    pub async fn take_turn(&self, calls: bool) -> Option<Value> {
        let seat = self.state(0).await["view"]["turn"].as_u64()? as usize;
        let view = self.state(seat).await["view"].clone();
        let play = match view["playable"].get(0) {
            Some(index) => json!({"kind": "play", "index": index, "color": "red", "uno": calls}),
            None if number(&view["pending"]) > 0 => json!({"kind": "take"}),
            None => json!({"kind": "draw"}),
        };
        Some(self.send(seat, play).await.ok())
    }

    /// Deals a hand and plays it out. Answers with seat 0's view of its end.
    pub async fn play_hand(&self) -> Value {
        self.send(0, json!({"kind": "deal"})).await.ok();
        while self.take_turn(true).await.is_some() {}
        self.state(0).await["view"].clone()
    }

    /// Plays, with no calls, until someone may make this kind of move. Answers with their seat and
    /// their state. Only a challenge may be on their own turn.
    pub async fn play_until(&self, kind: &str) -> (usize, Value) {
        loop {
            if self.take_turn(false).await.is_none() {
                self.send(0, json!({"kind": "deal"})).await.ok();
            }
            for seat in 0..self.0.len() {
                let state = self.state(seat).await;
                let may = state["view"]["legal"].as_array().unwrap().contains(&json!(kind));
                if may && (kind == "challenge" || state["view"]["turn"] != seat) {
                    return (seat, state);
                }
            }
        }
    }
}
