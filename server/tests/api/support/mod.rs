//! A casino on a loopback port, and the people and programs that call it.

mod app;
mod books;
mod connections;
mod holdem;
mod mcp;
mod nights;
mod scripted;
mod tournaments;
mod uno;
mod user;
mod world;

use std::time::Duration;

pub use app::{Node, TestApp};
pub use books::{Books, test_cluster};
pub use connections::{Wire, as_v1};
pub use holdem::{CHAT, HeadsUp, LEAVE, MOVE, SAY, SIT, STATE, passive_move};
pub use nights::{Club, Night};
pub use scripted::Felt;
pub use serde_json::{Value, json};
pub use tournaments::Tournament;
pub use uno::UnoTable;
pub use user::{Reply, Site, User};

/// Turns a wait that would never end into a failure.
pub async fn soon<T>(event: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(30), event).await.expect("waited 30 s in vain")
}

/// One field of each item in a JSON list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().expect("a list").iter().map(|item| item[field].clone()).collect()
}

/// A JSON object with some fields added or replaced.
pub fn merged(mut object: Value, more: Value) -> Value {
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    object
}

pub fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or_else(|| panic!("{value} is not a whole number"))
}

/// A full address, from its path on.
pub fn path_of(url: &Value) -> &str {
    let url = url.as_str().expect("an address");
    &url[url.match_indices('/').nth(2).expect("a path").0..]
}
