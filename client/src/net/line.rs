//! Keeps one link in use, dials better ones beside it, and sees every command answered.

use std::time::Duration;

use futures::channel::oneshot;
use js_sys::Math::random;
use leptos::task::spawn_local;
use pete_client::{
    ladder::{Ladder, Transport},
    outbox::Outbox,
};
use pete_shared::{
    ids::{CommandId, TableId},
    protocol::{Command, PING_INTERVAL, PROTOCOL_VERSION, ServerMessage, Watch},
};

use super::{
    Json, Net, News, Outcome,
    link::{Ear, Heard, Link, Serial},
    release,
};
use crate::{
    browser::{self, uptime},
    wings,
};

/// Two missed pings, and some slack.
const SILENCE: Duration = PING_INTERVAL.saturating_mul(2).saturating_add(Duration::from_secs(1));
/// How long a line has to show life after the tab wakes or the network changes.
const CHECK: Duration = PING_INTERVAL.saturating_add(Duration::from_millis(500));
const JSON_RETRY: Duration = Duration::from_secs(1);

pub enum Input {
    Tick,
    Wake,
    NewAccount,
    /// The code for the lesser transports has come.
    Json(Json),
    Watch(Watch),
    Send(Command, oneshot::Sender<Outcome>),
    Heard(Serial, Heard),
    /// The answer to a command that went by REST.
    Answer(Option<CommandId>, Outcome),
}

pub struct Line {
    net: Net,
    listener: Box<dyn Fn(News)>,
    ladder: Ladder,
    outbox: Outbox<oneshot::Sender<Outcome>>,
    watch: Watch,
    link: Option<Link>,
    dials: Vec<Link>,
    dialled: u32,
    json: Option<Json>,
    ask_for_json_at: Duration,
    silent_at: Duration,
    /// Whether the link in use has carried a ping.
    proved: bool,
    /// Links in a row that greeted and then fell silent without a ping.
    duds: u32,
    own_table: Option<TableId>,
    has_played: bool,
}

impl Line {
    pub fn new(net: Net, listener: Box<dyn Fn(News)>) -> Self {
        let mut ladder = Ladder::default();
        ladder.start_over(uptime());
        Self {
            net,
            listener,
            ladder,
            outbox: Outbox::default(),
            watch: Watch::default(),
            link: None,
            dials: Vec::new(),
            dialled: 0,
            json: None,
            ask_for_json_at: Duration::ZERO,
            silent_at: Duration::ZERO,
            proved: false,
            duds: 0,
            own_table: None,
            has_played: false,
        }
    }

    pub fn handle(&mut self, input: Input) {
        let now = uptime();
        match input {
            Input::Tick => self.expire(now),
            Input::Json(json) => self.json = Some(json),
            Input::Wake => self.wake(now),
            Input::NewAccount => {
                self.outbox = Outbox::default();
                self.hang_up(now, 0.0);
            }
            Input::Watch(watch) => {
                self.link.iter_mut().for_each(|link| link.follow(&watch));
                self.watch = watch;
            }
            Input::Send(command, reply) => {
                self.has_played = true;
                self.outbox.push(command, reply);
            }
            Input::Heard(serial, heard) => self.hear(serial, heard, now),
            Input::Answer(id, outcome) => {
                self.answer(id, outcome, now);
                self.link.iter().for_each(Link::prod);
            }
        }
        self.dial(now);
        if let Some(link) = &self.link {
            self.outbox.due(now).into_iter().for_each(|command| link.send(command));
            // Once the socket has failed, it may be too late to fetch what stands in for it.
            if self.has_played || self.own_table.is_some() {
                self.ask_for_json(now);
            }
        }
    }

    fn dial(&mut self, now: Duration) {
        for transport in Transport::ALL {
            let dialling = self.dials.iter().any(|dial| dial.transport == transport);
            if dialling || !self.ladder.is_due(transport, now) || is_spared(transport) {
                continue;
            }
            if transport != Transport::Socket && self.json.is_none() {
                self.ask_for_json(now);
                continue;
            }
            self.dialled += 1;
            let ear = Ear { net: self.net.clone(), serial: Serial(self.dialled) };
            match Link::dial(transport, &self.watch, ear, self.json, now) {
                Some(dial) => self.dials.push(dial),
                None => self.ladder.failed(transport, now, random()),
            }
        }
    }

    /// A page that is on its way goes first, since it may be what is slowing the socket.
    fn ask_for_json(&mut self, now: Duration) {
        if self.json.is_none() && self.ask_for_json_at <= now && !wings::are_awaited() {
            self.ask_for_json_at = now + JSON_RETRY;
            let net = self.net.clone();
            spawn_local(async move {
                wings::backup_lines()
                    .await
                    .into_iter()
                    .for_each(|json| net.tell(Input::Json(json)));
            });
        }
    }

    fn expire(&mut self, now: Duration) {
        for dial in
            self.dials.extract_if(.., |dial| dial.dialled + dial.transport.patience() <= now)
        {
            self.ladder.failed(dial.transport, dial.dialled, random());
        }
        let Some(transport) = self.link.as_ref().map(|link| link.transport) else { return };
        if self.silent_at <= now {
            self.duds = if self.proved { 0 } else { self.duds + 1 };
            self.hang_up(now, random());
            if self.duds >= 2 {
                self.ladder.bench(transport, now);
            }
        }
    }

    fn wake(&mut self, now: Duration) {
        self.ladder.start_over(now);
        match &self.link {
            Some(link) if !is_spared(link.transport) => {
                link.prod();
                self.silent_at = self.silent_at.min(now + CHECK);
            }
            _ => self.hang_up(now, 0.0),
        }
    }

    fn hang_up(&mut self, now: Duration, chance: f64) {
        self.link = None;
        self.dials.clear();
        self.ladder.lost(now, chance);
        (self.listener)(News::Line(None));
    }

    fn hear(&mut self, serial: Serial, heard: Heard, now: Duration) {
        let dial = self.dials.extract_if(.., |dial| dial.serial() == serial).next();
        if dial.is_none() && self.link.as_ref().is_none_or(|link| link.serial() != serial) {
            return;
        }
        let message = match heard {
            Heard::Message(ServerMessage::Hello(hello)) if hello.protocol != PROTOCOL_VERSION => {
                self.outdated(hello.protocol.into())
            }
            Heard::OtherProtocol(theirs) => self.outdated(theirs),
            Heard::Message(message) => Some(message),
            Heard::Closed => None,
        };
        match (message, dial) {
            (Some(message), dial) => {
                dial.into_iter().for_each(|dial| self.adopt(dial, now));
                self.silent_at = now + SILENCE;
                self.deliver(message, now);
            }
            (None, Some(dial)) => self.ladder.failed(dial.transport, now, random()),
            (None, None) => self.hang_up(now, random()),
        }
    }

    fn outdated(&self, theirs: u64) -> Option<ServerMessage> {
        if release::reload_for(theirs).is_none() {
            (self.listener)(News::Outdated);
        }
        None
    }

    fn adopt(&mut self, mut link: Link, now: Duration) {
        release::matched();
        // A better dial that is long unanswered went into the outage, and is best made afresh.
        let stale = now.saturating_sub(Transport::Poll.patience());
        self.dials.retain(|dial| dial.transport < link.transport && dial.dialled > stale);
        self.ladder.connected(link.transport);
        self.outbox.new_line();
        self.proved = false;
        if !link.follows(&self.watch) {
            link.follow(&self.watch);
        }
        (self.listener)(News::Line(Some(link.transport)));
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
        (self.listener)(News::Message(message));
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
fn is_spared(transport: Transport) -> bool {
    transport == Transport::Stream && browser::is_hidden()
}
