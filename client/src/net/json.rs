//! The protocol as JSON, which only the event stream and polling speak. Its code is large, so it is
//! fetched only when the WebSocket is slow to answer.

use leptos::wasm_split::wasm_split;
use pete_shared::protocol::{Command, PlayerState};
use serde_json::Value;

use super::{event::LinkEvent, upgrade::is_other_greeting};
use crate::chunks::Loaded;

#[derive(Clone, Copy)]
pub struct Json {
    pub event: fn(&str) -> LinkEvent,
    pub poll: fn(&str) -> Option<Vec<LinkEvent>>,
    pub command: fn(&Command) -> Option<String>,
    pub answer: fn(&str) -> Option<PlayerState>,
}

#[wasm_split(json, wasm_split_path = leptos::wasm_split, fallible)]
pub fn load() -> Loaded<Json> {
    Ok(Json {
        event: |text| serde_json::from_str(text).map_or(LinkEvent::Closed, message),
        poll: |text| {
            let mut answer: Value = serde_json::from_str(text).ok()?;
            Some(answer.get_mut("messages")?.as_array_mut()?.drain(..).map(message).collect())
        },
        command: |command| serde_json::to_string(command).ok(),
        answer: |text| serde_json::from_str(text).ok(),
    })
}

/// Another build's messages may have any shape, so its greeting is looked at before it is parsed.
fn message(json: Value) -> LinkEvent {
    let text = |field: &str| json.get(field).and_then(Value::as_str);
    match (text("type"), json.get("protocol").and_then(Value::as_u64)) {
        (Some("hello"), Some(protocol)) if is_other_greeting(protocol, text("build")) => {
            LinkEvent::OtherBuild
        }
        _ => serde_json::from_value(json).map_or(LinkEvent::Closed, LinkEvent::Message),
    }
}
