//! Keeps one link in use, dials better ones beside it, and sees every command answered.

use std::time::Duration;

use futures::channel::oneshot;
use js_sys::Math::random;
use leptos::task::spawn_local;
use pete_client::{
    dial_schedule::{DialSchedule, Transport},
    outbox::Outbox,
};
use pete_shared::{
    ids::{CommandId, TableId},
    protocol::{ErrorCode, PING_INTERVAL, ServerMessage, Watch},
};

use super::{
    event::LinkEvent,
    input::{Input, InputSender, LinkId, Outcome, Reporter},
    json::{self, Json},
    link::Link,
    upgrade,
};
use crate::{
    browser::{self, uptime},
    chunks,
};

/// Two missed pings, and some slack.
const SILENCE: Duration = PING_INTERVAL.saturating_mul(2).saturating_add(Duration::from_secs(1));
/// How long a link has to show life after the tab wakes or the network changes.
const CHECK: Duration = PING_INTERVAL.saturating_add(Duration::from_millis(500));
const JSON_RETRY: Duration = Duration::from_secs(1);
/// How long a socket that shared the line with a page's chunk then has, before a stand-in is fetched.
const SOCKETS_TURN: Duration = Duration::from_millis(1500);
const UNANSWERED: &str =
    "The casino did not answer for a minute. Check whether that went through before you try again.";

/// What the connection tells the session.
pub enum Update {
    Message(ServerMessage),
    Transport(Option<Transport>),
    /// The server is of another build, and reloading did not help.
    Outdated,
}

pub struct Connection {
    inputs: InputSender,
    listener: Box<dyn Fn(Update)>,
    schedule: DialSchedule,
    outbox: Outbox<oneshot::Sender<Outcome>>,
    watch: Watch,
    link: Option<Link>,
    dials: Vec<Link>,
    dialled: u32,
    json: Option<Json>,
    ask_for_json_at: Duration,
    chunk_awaited_at: Duration,
    silent_at: Duration,
    /// Whether the link in use has carried a ping.
    proved: bool,
    /// Links in a row that greeted and then fell silent without a ping.
    silent_links: u32,
    own_table: Option<TableId>,
    has_played: bool,
}

impl Connection {
    pub fn new(inputs: InputSender, listener: Box<dyn Fn(Update)>) -> Self {
        let mut schedule = DialSchedule::default();
        schedule.start_over(uptime());
        Self {
            inputs,
            listener,
            schedule,
            outbox: Outbox::default(),
            watch: Watch::default(),
            link: None,
            dials: Vec::new(),
            dialled: 0,
            json: None,
            ask_for_json_at: Duration::ZERO,
            chunk_awaited_at: Duration::ZERO,
            silent_at: Duration::ZERO,
            proved: false,
            silent_links: 0,
            own_table: None,
            has_played: false,
        }
    }

    pub fn handle(&mut self, input: Input) {
        let now = uptime();
        match input {
            Input::Tick => self.expire(now),
            Input::Json(json) => self.json = Some(json),
            Input::BuildGone => self.outdated(Transport::Poll),
            Input::Wake => self.wake(now),
            Input::Ping => self.link.iter().for_each(Link::ping),
            Input::NewAccount => {
                self.outbox = Outbox::default();
                self.disconnect(now, 0.0);
            }
            Input::Watch(watch) => {
                self.link.iter_mut().for_each(|link| link.follow(&watch));
                self.watch = watch;
            }
            Input::Send(command, reply) => {
                self.has_played = true;
                self.outbox.push(command, reply, now);
            }
            Input::LinkEvent(id, event) => self.receive(id, event, now),
            Input::Answer(id, outcome) => {
                self.answer(id, outcome, now);
                self.link.iter().for_each(Link::ping);
            }
        }
        for reply in self.outbox.expired(now) {
            let _ = reply.send(Err(ErrorCode::Unavailable.because(UNANSWERED)));
        }
        self.dial(now);
        if let Some(link) = &self.link {
            self.outbox.due(link.transport, now).into_iter().for_each(|command| link.send(command));
            // Once the socket has failed, it may be too late to fetch what stands in for it.
            if self.has_played || self.own_table.is_some() {
                self.ask_for_json(now);
            }
        }
    }

    /// How long there is nothing to look at, unless something comes.
    pub fn time_at_rest(&self) -> Duration {
        let is_best = self.link.as_ref().is_some_and(|link| link.transport == Transport::Socket);
        let lacks_json = self.json.is_none() && (self.has_played || self.own_table.is_some());
        match is_best && self.dials.is_empty() && self.outbox.is_empty() && !lacks_json {
            true => self.silent_at.saturating_sub(uptime()),
            false => Duration::ZERO,
        }
    }

    fn dial(&mut self, now: Duration) {
        if chunks::are_awaited() {
            self.chunk_awaited_at = now;
        }
        for transport in Transport::ALL {
            let dialling = self.dials.iter().any(|dial| dial.transport == transport);
            if dialling || !self.schedule.is_due(transport, now) || is_withheld(transport) {
                continue;
            }
            if transport != Transport::Socket && self.json.is_none() {
                if self.dials.is_empty() || self.chunk_awaited_at + SOCKETS_TURN <= now {
                    self.ask_for_json(now);
                }
                continue;
            }
            self.dialled += 1;
            let reporter = Reporter { inputs: self.inputs.clone(), id: LinkId(self.dialled) };
            match Link::dial(transport, &self.watch, reporter, self.json, now) {
                Some(dial) => self.dials.push(dial),
                None => self.schedule.failed(transport, now, random()),
            }
        }
    }

    /// A page that is on its way goes first, since it may be what is slowing the socket.
    fn ask_for_json(&mut self, now: Duration) {
        if self.json.is_none() && self.ask_for_json_at <= now && !chunks::are_awaited() {
            self.ask_for_json_at = now + JSON_RETRY;
            let inputs = self.inputs.clone();
            spawn_local(async move {
                match json::load().await {
                    Ok(json) => inputs.send(Input::Json(json)),
                    Err(_) if upgrade::serves_other_build().await => inputs.send(Input::BuildGone),
                    Err(_) => {}
                }
            });
        }
    }

    fn expire(&mut self, now: Duration) {
        for dial in self.dials.extract_if(.., |dial| dial.dialled + dial.transport.timeout() <= now)
        {
            self.schedule.failed(dial.transport, dial.dialled, random());
        }
        let Some(transport) = self.link.as_ref().map(|link| link.transport) else { return };
        if self.silent_at <= now {
            self.silent_links = if self.proved { 0 } else { self.silent_links + 1 };
            self.disconnect(now, random());
            if self.silent_links >= 2 {
                self.schedule.pass_over(transport, now);
            }
        }
    }

    fn wake(&mut self, now: Duration) {
        self.schedule.start_over(now);
        match &self.link {
            Some(link) if !is_withheld(link.transport) => {
                link.ping();
                self.silent_at = self.silent_at.min(now + CHECK);
            }
            _ => self.disconnect(now, 0.0),
        }
    }

    fn disconnect(&mut self, now: Duration, chance: f64) {
        self.link = None;
        self.dials.clear();
        self.schedule.lost(now, chance);
        (self.listener)(Update::Transport(None));
    }

    fn receive(&mut self, id: LinkId, event: LinkEvent, now: Duration) {
        let dial = self.dials.extract_if(.., |dial| dial.id() == id).next();
        let in_use = self.link.as_ref().filter(|link| link.id() == id);
        let Some(transport) = dial.as_ref().or(in_use).map(|link| link.transport) else { return };
        if matches!(event, LinkEvent::OtherBuild) {
            self.outdated(transport);
        }
        match (event, dial) {
            (LinkEvent::Message(message), dial) => {
                dial.into_iter().for_each(|dial| self.adopt(dial, now));
                self.silent_at = now + SILENCE;
                self.deliver(message, now);
            }
            (_, Some(_)) => self.schedule.failed(transport, now, random()),
            (_, None) => self.disconnect(now, random()),
        }
    }

    fn outdated(&self, heard_by: Transport) {
        if !upgrade::reload_for_server(heard_by) {
            (self.listener)(Update::Outdated);
        }
    }

    fn adopt(&mut self, mut link: Link, now: Duration) {
        upgrade::greeted(link.transport);
        // A better dial that is long unanswered went into the outage, and is best made afresh.
        let stale = now.saturating_sub(Transport::Poll.timeout());
        self.dials.retain(|dial| dial.transport < link.transport && dial.dialled > stale);
        self.schedule.connected(link.transport);
        self.outbox.new_link();
        self.proved = false;
        if !link.follows(&self.watch) {
            link.follow(&self.watch);
        }
        (self.listener)(Update::Transport(Some(link.transport)));
        self.link = Some(link);
    }

    fn deliver(&mut self, message: ServerMessage, now: Duration) {
        match message {
            ServerMessage::Ack { id } => return self.answer(id, Ok(self.own_table), now),
            ServerMessage::Error { id: id @ Some(_), error } => {
                return self.answer(id, Err(error), now);
            }
            ServerMessage::Sync(ref state) => {
                self.own_table = state.table.as_ref().map(|table| table.id);
            }
            ServerMessage::Ping { .. } => self.proved = true,
            _ => {}
        }
        (self.listener)(Update::Message(message));
    }

    fn answer(&mut self, id: Option<CommandId>, outcome: Outcome, now: Duration) {
        if let Some(reply) =
            id.and_then(|id| self.outbox.answered(&id, outcome.as_ref().err(), now))
        {
            let _ = reply.send(outcome);
        }
    }
}

/// Without HTTP/2 all of a site's tabs share six connections, so a hidden one holds no stream.
fn is_withheld(transport: Transport) -> bool {
    transport == Transport::Stream && browser::is_hidden()
}
