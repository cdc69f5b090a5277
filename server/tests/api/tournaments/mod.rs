//! Tournaments, through their doors.

mod clubs;
mod doors;
mod money;
mod seats;

use std::time::Duration;

use crate::support::*;

async fn field(app: &TestApp, count: usize) -> Vec<User> {
    let mut players = Vec::new();
    for number in 0..count {
        players.push(app.guest(&format!("P{number}")).await);
    }
    players
}

/// The latest entry of a player of the `field`.
fn entry(seen: &Value, number: usize) -> Value {
    let mut entries = seen["entries"].as_array().unwrap().iter();
    entries.find(|entry| entry["name"] == format!("P{number}")).unwrap().clone()
}

fn sum(list: &Value, field: &str) -> i64 {
    each(list, field).as_array().unwrap().iter().map(number).sum()
}

async fn notices(player: &User) -> Value {
    each(&player.state().await["tournaments"][0]["notices"], "kind")
}
