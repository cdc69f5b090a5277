//! One connection to the server, by any transport. Dropping it hangs up.

use std::time::Duration;

use leptos::task::spawn_local;
use pete_client::ladder::Transport;
use pete_shared::protocol::{
    ClientMessage, Command, PROTOCOL_VERSION, PlayerState, ServerMessage, Watch,
};
use serde_json::Value;

use super::{Net, http, line::Input, poll::Poller, socket::Socket, stream::Stream};

/// Tells a link's reports from those of one that has been dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Serial(pub u32);

pub enum Heard {
    Message(ServerMessage),
    OtherProtocol(u64),
    Closed,
}

impl Heard {
    /// Another release's messages may have any shape, so its greeting is looked at first.
    pub fn from_json(json: Value) -> Self {
        let protocol = json.get("protocol").and_then(Value::as_u64);
        match (json.get("type").and_then(Value::as_str), protocol) {
            (Some("hello"), Some(theirs)) if theirs != u64::from(PROTOCOL_VERSION) => {
                Self::OtherProtocol(theirs)
            }
            _ => serde_json::from_value(json).map_or(Self::Closed, Self::Message),
        }
    }
}

/// Where a transport reports what it hears.
#[derive(Clone)]
pub struct Ear {
    pub net: Net,
    pub serial: Serial,
}

impl Ear {
    pub fn hear(&self, heard: Heard) {
        self.net.tell(Input::Heard(self.serial, heard));
    }
}

enum Wire {
    Socket(Socket),
    Stream(Stream),
    Poll(Poller),
}

pub struct Link {
    pub transport: Transport,
    pub dialled: Duration,
    ear: Ear,
    watch: Watch,
    wire: Wire,
}

impl Link {
    pub fn dial(transport: Transport, watch: &Watch, ear: Ear, now: Duration) -> Option<Self> {
        let (wire, watch) = match transport {
            Transport::Socket => (Wire::Socket(Socket::open(&ear)?), Watch::default()),
            Transport::Stream => (Wire::Stream(Stream::open(&query(watch), &ear)?), watch.clone()),
            Transport::Poll => (Wire::Poll(Poller::start(query(watch), &ear)), watch.clone()),
        };
        Some(Self { transport, dialled: now, ear, watch, wire })
    }

    pub fn serial(&self) -> Serial {
        self.ear.serial
    }

    pub fn follows(&self, watch: &Watch) -> bool {
        self.watch == *watch
    }

    /// Asks for everything in `watch` afresh.
    pub fn follow(&mut self, watch: &Watch) {
        self.watch = watch.clone();
        match &mut self.wire {
            Wire::Socket(socket) => socket.send(&ClientMessage::Watch(watch.clone())),
            Wire::Poll(poller) => *poller = Poller::start(query(watch), &self.ear),
            Wire::Stream(stream) => match Stream::open(&query(watch), &self.ear) {
                Some(fresh) => *stream = fresh,
                None => self.ear.hear(Heard::Closed),
            },
        }
    }

    /// Asks the server to say something now, where the transport has a way to.
    pub fn prod(&self) {
        match &self.wire {
            Wire::Socket(socket) => socket.send(&ClientMessage::Ping),
            Wire::Poll(poller) => poller.hurry(),
            Wire::Stream(_) => {}
        }
    }

    pub fn send(&self, command: Command) {
        if let Wire::Socket(socket) = &self.wire {
            return socket.send(&ClientMessage::Command(command));
        }
        let net = self.ear.net.clone();
        spawn_local(async move {
            let outcome = match http::post("/api/command", &command).await {
                Ok(json) => match serde_json::from_str::<PlayerState>(&json) {
                    Ok(state) => Ok(state.table.map(|table| table.id)),
                    // Not the casino's answer, but perhaps a Wi-Fi portal's. It will be resent.
                    Err(_) => return,
                },
                Err(error) => Err(error),
            };
            net.tell(Input::Answer(command.id, outcome));
        });
    }
}

fn query(watch: &Watch) -> String {
    let table = watch
        .table
        .iter()
        .map(|table| format!("&table={}", String::from(js_sys::encode_uri_component(&table.0))));
    let Watch { lobby, crash, adventure, .. } = watch;
    format!("lobby={lobby}&crash={crash}&adventure={adventure}{}", table.collect::<String>())
}
