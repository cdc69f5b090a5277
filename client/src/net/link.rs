//! One connection to the server, by any transport. Dropping it hangs up.

use std::time::Duration;

use leptos::task::spawn_local;
use pete_client::ladder::Transport;
use pete_shared::protocol::{ClientMessage, Command, ServerMessage, Watch};

use super::{Json, Net, http, line::Input, poll::Poller, socket::Socket, stream::Stream};

/// Tells a link's reports from those of one that has been dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Serial(pub u32);

pub enum Heard {
    Message(ServerMessage),
    OtherProtocol(u64),
    Closed,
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
    Stream(Stream, Json),
    Poll(Poller, Json),
}

pub struct Link {
    pub transport: Transport,
    pub dialled: Duration,
    ear: Ear,
    watch: Watch,
    wire: Wire,
}

impl Link {
    pub fn dial(
        transport: Transport,
        watch: &Watch,
        ear: Ear,
        json: Option<Json>,
        now: Duration,
    ) -> Option<Self> {
        let (wire, watch) = match transport {
            Transport::Socket => (Wire::Socket(Socket::open(&ear)?), Watch::default()),
            Transport::Stream => {
                (Wire::Stream(Stream::open(&query(watch), &ear, json?)?, json?), watch.clone())
            }
            Transport::Poll => {
                (Wire::Poll(Poller::start(query(watch), &ear, json?), json?), watch.clone())
            }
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
            Wire::Poll(poller, json) => *poller = Poller::start(query(watch), &self.ear, *json),
            Wire::Stream(stream, json) => match Stream::open(&query(watch), &self.ear, *json) {
                Some(fresh) => *stream = fresh,
                None => self.ear.hear(Heard::Closed),
            },
        }
    }

    /// Asks the server to say something now, where the transport has a way to.
    pub fn prod(&self) {
        match &self.wire {
            Wire::Socket(socket) => socket.send(&ClientMessage::Ping),
            Wire::Poll(poller, _) => poller.hurry(),
            Wire::Stream(..) => {}
        }
    }

    pub fn send(&self, command: Command) {
        let json = match &self.wire {
            Wire::Socket(socket) => return socket.send(&ClientMessage::Command(command)),
            Wire::Stream(_, json) | Wire::Poll(_, json) => *json,
        };
        let Some(body) = (json.command)(&command) else { return };
        let net = self.ear.net.clone();
        spawn_local(async move {
            let outcome = match http::post_json("/api/command", body).await {
                Ok(text) => match (json.answer)(&text) {
                    Some(state) => Ok(state.table.map(|table| table.id)),
                    // Not the casino's answer, but perhaps a Wi-Fi portal's. It will be resent.
                    None => return,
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
