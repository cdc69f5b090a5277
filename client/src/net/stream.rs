//! Server-sent events, for networks that block WebSockets.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{EventSource, MessageEvent};

use super::{event::LinkEvent, input::Reporter, json::Json};

pub struct Stream {
    source: EventSource,
    _listeners: [EventListener; 3],
}

impl Stream {
    pub fn open(query: &str, reporter: &Reporter, json: Json) -> Option<Self> {
        let source = EventSource::new(&format!("/api/stream?{query}")).ok()?;
        let _listeners = ["message", "sync", "error"].map(|kind| {
            let reporter = reporter.clone();
            EventListener::new(&source, kind, move |event| {
                let text =
                    event.dyn_ref::<MessageEvent>().and_then(|event| event.data().as_string());
                reporter.report(text.as_deref().map_or(LinkEvent::Closed, json.event));
            })
        });
        Some(Self { source, _listeners })
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.source.close();
    }
}
