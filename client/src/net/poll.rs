//! Polling, for networks that let nothing stay open.

use futures::{
    FutureExt, StreamExt,
    channel::mpsc,
    future::{RemoteHandle, select},
};
use gloo::timers::future::TimeoutFuture;
use leptos::task::spawn_local;
use pete_shared::protocol::ServerMessage;

use super::{event::LinkEvent, http, input::Reporter, json::Json};

const INTERVAL_MS: u32 = 1000;

pub struct Poller {
    hurry: mpsc::UnboundedSender<()>,
    _task: RemoteHandle<()>,
}

impl Poller {
    pub fn start(query: String, reporter: &Reporter, json: Json) -> Self {
        let (hurry, hurried) = mpsc::unbounded();
        let (task, _task) = poll(query, reporter.clone(), json, hurried).remote_handle();
        spawn_local(task);
        Self { hurry, _task }
    }

    /// Cuts short the wait for the next poll.
    pub fn hurry(&self) {
        let _ = self.hurry.unbounded_send(());
    }
}

async fn poll(
    query: String,
    reporter: Reporter,
    json: Json,
    mut hurried: mpsc::UnboundedReceiver<()>,
) {
    let mut since = String::new();
    while let Some(messages) = fetch(&format!("/api/poll?{query}{since}"), json).await {
        for event in messages {
            if let LinkEvent::Message(ServerMessage::Frame(frame)) = &event {
                since = format!("&since={}", frame.table.version);
            }
            reporter.report(event);
        }
        select(TimeoutFuture::new(INTERVAL_MS), hurried.next()).await;
    }
    reporter.report(LinkEvent::Closed);
}

async fn fetch(url: &str, json: Json) -> Option<Vec<LinkEvent>> {
    (json.poll)(&http::get(url).await.ok()?)
}
