//! Polling, for networks that let nothing stay open.

use futures::{
    FutureExt, StreamExt,
    channel::mpsc,
    future::{RemoteHandle, select},
};
use gloo::timers::future::TimeoutFuture;
use leptos::task::spawn_local;
use pete_shared::protocol::ServerMessage;

use super::{
    Json, http,
    link::{Ear, Heard},
};

const INTERVAL_MS: u32 = 1000;

pub struct Poller {
    hurry: mpsc::UnboundedSender<()>,
    _task: RemoteHandle<()>,
}

impl Poller {
    pub fn start(query: String, ear: &Ear, json: Json) -> Self {
        let (hurry, hurried) = mpsc::unbounded();
        let (task, _task) = poll(query, ear.clone(), json, hurried).remote_handle();
        spawn_local(task);
        Self { hurry, _task }
    }

    /// Cuts short the wait for the next poll.
    pub fn hurry(&self) {
        let _ = self.hurry.unbounded_send(());
    }
}

async fn poll(query: String, ear: Ear, json: Json, mut hurried: mpsc::UnboundedReceiver<()>) {
    let mut since = String::new();
    while let Some(messages) = fetch(&format!("/api/poll?{query}{since}"), json).await {
        for heard in messages {
            if let Heard::Message(ServerMessage::Frame(frame)) = &heard {
                since = format!("&since={}", frame.table.version);
            }
            ear.hear(heard);
        }
        select(TimeoutFuture::new(INTERVAL_MS), hurried.next()).await;
    }
    ear.hear(Heard::Closed);
}

async fn fetch(url: &str, json: Json) -> Option<Vec<Heard>> {
    (json.poll)(&http::get(url).await.ok()?)
}
