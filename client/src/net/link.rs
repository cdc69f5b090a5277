//! One attempt to reach the server, by one transport. Dropping it closes it.

use std::time::Duration;

use leptos::task::spawn_local;
use pete_client::dial_schedule::Transport;
use pete_shared::protocol::{ClientMessage, Command, Watch};

use super::{
    event::LinkEvent,
    http,
    input::{Input, LinkId, Reporter},
    json::Json,
    poll::Poller,
    socket::Socket,
    stream::Stream,
};
use crate::browser;

enum Channel {
    Socket(Socket),
    Stream(Stream, Json),
    Poll(Poller, Json),
}

pub struct Link {
    pub transport: Transport,
    pub dialled: Duration,
    reporter: Reporter,
    watch: Watch,
    channel: Channel,
}

impl Link {
    pub fn dial(
        transport: Transport,
        watch: &Watch,
        reporter: Reporter,
        json: Option<Json>,
        now: Duration,
    ) -> Option<Self> {
        let (channel, watch) = match transport {
            Transport::Socket => (Channel::Socket(Socket::open(&reporter)?), Watch::default()),
            Transport::Stream => (
                Channel::Stream(Stream::open(&query(watch), &reporter, json?)?, json?),
                watch.clone(),
            ),
            Transport::Poll => {
                (Channel::Poll(Poller::start(query(watch), &reporter, json?), json?), watch.clone())
            }
        };
        Some(Self { transport, dialled: now, reporter, watch, channel })
    }

    pub fn id(&self) -> LinkId {
        self.reporter.id
    }

    pub fn follows(&self, watch: &Watch) -> bool {
        self.watch == *watch
    }

    /// Asks for everything in `watch` afresh.
    pub fn follow(&mut self, watch: &Watch) {
        self.watch = watch.clone();
        match &mut self.channel {
            Channel::Socket(socket) => socket.send(ClientMessage::Watch(watch.clone())),
            Channel::Poll(poller, json) => {
                *poller = Poller::start(query(watch), &self.reporter, *json)
            }
            Channel::Stream(stream, json) => {
                match Stream::open(&query(watch), &self.reporter, *json) {
                    Some(fresh) => *stream = fresh,
                    None => self.reporter.report(LinkEvent::Closed),
                }
            }
        }
    }

    /// Asks the server to say something now, where the transport has a way to.
    pub fn ping(&self) {
        match &self.channel {
            Channel::Socket(socket) => socket.send(ClientMessage::Ping),
            Channel::Poll(poller, _) => poller.hurry(),
            Channel::Stream(..) => {}
        }
    }

    pub fn send(&self, command: Command) {
        let json = match &self.channel {
            Channel::Socket(socket) => return socket.send(ClientMessage::Command(command)),
            Channel::Stream(_, json) | Channel::Poll(_, json) => *json,
        };
        let Some(body) = (json.command)(&command) else { return };
        let inputs = self.reporter.inputs.clone();
        spawn_local(async move {
            let outcome = match http::post_json("/api/command", body).await {
                Ok(text) => match (json.answer)(&text) {
                    Some(state) => Ok(state.table.map(|table| table.id)),
                    // Not the casino's answer, but perhaps a Wi-Fi portal's. It will be resent.
                    None => return,
                },
                Err(error) => Err(error),
            };
            inputs.send(Input::Answer(command.id, outcome));
        });
    }
}

fn query(watch: &Watch) -> String {
    let Watch { lobby, crash, adventure, here, table, night, tournament, next_deal, crash_changes } =
        watch;
    let named = [
        ("table", table.as_ref().map(|id| &id.0)),
        ("night", night.as_ref().map(|id| &id.0)),
        ("tournament", tournament.as_ref().map(|id| &id.0)),
    ];
    let named = named
        .into_iter()
        .filter_map(|(name, id)| Some(format!("&{name}={}", browser::url_escape(id?))));
    format!(
        "lobby={lobby}&crash={crash}&adventure={adventure}&here={here}\
         &next_deal={next_deal}&crash_changes={crash_changes}{}",
        named.collect::<String>()
    )
}
