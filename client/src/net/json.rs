//! The protocol as JSON, which only the event stream and polling speak. Its code is large, so it is
//! fetched only when the WebSocket is slow to answer.

use pete_shared::protocol::{Command, PROTOCOL_VERSION, PlayerState};
use serde_json::Value;

use super::link::Heard;

#[derive(Clone, Copy)]
pub struct Json {
    pub(super) event: fn(&str) -> Heard,
    pub(super) poll: fn(&str) -> Option<Vec<Heard>>,
    pub(super) command: fn(&Command) -> Option<String>,
    pub(super) answer: fn(&str) -> Option<PlayerState>,
}

impl Json {
    pub fn new() -> Self {
        Self {
            event: |text| serde_json::from_str(text).map_or(Heard::Closed, message),
            poll: |text| {
                let mut answer: Value = serde_json::from_str(text).ok()?;
                Some(answer.get_mut("messages")?.as_array_mut()?.drain(..).map(message).collect())
            },
            command: |command| serde_json::to_string(command).ok(),
            answer: |text| serde_json::from_str(text).ok(),
        }
    }
}

/// Another release's messages may have any shape, so its greeting is looked at first.
fn message(json: Value) -> Heard {
    let protocol = json.get("protocol").and_then(Value::as_u64);
    match (json.get("type").and_then(Value::as_str), protocol) {
        (Some("hello"), Some(theirs)) if theirs != u64::from(PROTOCOL_VERSION) => {
            Heard::OtherProtocol(theirs)
        }
        _ => serde_json::from_value(json).map_or(Heard::Closed, Heard::Message),
    }
}
