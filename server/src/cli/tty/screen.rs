//! What the terminal client knows, and how messages and keys change it. It does no I/O.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use pete_shared::{
    ids::{NightRef, TableId, TableRef},
    narration::Cast,
    protocol::{
        AnyView, ChatLine, ClientMessage, Command, Event, Frame, NightView, PlayerState,
        ServerMessage, Status, TableEvent, TableSummary, Watch,
    },
    text::CHAT_LINE,
    time::Timestamp,
};

use super::{
    choice::{Choice, Does},
    lobby, night, table,
};

const LINES_KEPT: usize = 100;

pub enum Reaction {
    Send(Box<ClientMessage>),
    Quit,
}

#[derive(Default)]
pub struct Screen {
    pub site: String,
    pub name: String,
    pub connected: bool,
    pub state: PlayerState,
    pub lobby: Vec<TableSummary>,
    pub frame: Option<Frame>,
    pub story: Vec<String>,
    pub chat: Vec<ChatLine>,
    pub watched_night: Option<NightRef>,
    pub night: Option<NightView>,
    pub night_chat: Vec<ChatLine>,
    pub notice: Option<String>,
    /// A menu or a question that has the keyboard.
    pub open: Option<Does>,
    pub typed: String,
    watched: Option<TableRef>,
    /// The server's time when it last said.
    clock: Option<(Timestamp, Instant)>,
}

impl Screen {
    pub fn new(site: String, watched: Option<TableRef>) -> Self {
        Self { site, watched, ..Self::default() }
    }

    pub fn watch(&self) -> ClientMessage {
        ClientMessage::Watch(Watch {
            table: self.watched.clone(),
            night: self.watched_night.clone(),
            lobby: true,
            ..Watch::default()
        })
    }

    pub fn time_left(&self) -> Option<Duration> {
        let ((then, at), deadline) = (self.clock?, self.frame.as_ref()?.table.deadline_ms?);
        Some(deadline.since(then + at.elapsed()))
    }

    /// Whether the player has a move to make at a table other than the one on show.
    pub fn is_awaited_elsewhere(&self) -> bool {
        let is_elsewhere = self.state.table.as_ref().is_some_and(|own| !self.is_showing(own.id));
        let is_asked =
            matches!(&self.state.view, Some(AnyView::Table(view)) if view.awaits_viewer());
        self.watched.is_some() && is_elsewhere && is_asked
    }

    pub fn choices(&self) -> Vec<Choice> {
        let mut choices = match (&self.open, &self.frame) {
            (Some(Does::Menu(choices)), _) => return choices.clone(),
            (Some(_), _) => return Vec::new(),
            _ if !self.connected => Vec::new(),
            (None, frame) => match (frame, &self.night) {
                (Some(frame), Some(night))
                    if frame.table.night.is_some_and(|at| at.id == night.id) =>
                {
                    night::at_table(night, frame, &self.state)
                }
                (Some(frame), _) => table::choices(frame, &self.state),
                (None, Some(night)) => night::choices(night),
                (None, None) => lobby::choices(&self.lobby, &self.state),
            },
        };
        choices.push(Does::Quit.on('q', "quit"));
        choices
    }

    pub fn lose_line(&mut self) -> Option<Reaction> {
        self.connected = false;
        None
    }

    pub fn hear(&mut self, message: ServerMessage) -> Option<Reaction> {
        match message {
            ServerMessage::Hello(hello) => {
                self.name = hello.account.map(|account| account.name).unwrap_or_default();
                (self.connected, self.clock) = (true, Some((hello.now_ms, Instant::now())));
            }
            ServerMessage::Ping { now_ms } => self.clock = Some((now_ms, Instant::now())),
            ServerMessage::Sync(state) => {
                let got_up = self.state.table.is_some() && state.table.is_none();
                self.state = *state;
                if got_up {
                    self.notice.get_or_insert_with(|| "You have left the table.".to_owned());
                    return self.obey(Does::Watch(None));
                }
            }
            ServerMessage::Frame(frame) => return self.show(*frame),
            ServerMessage::Chat { table, chat } if self.is_showing(table) => {
                let last = self.chat.last().map(|line| line.id);
                self.chat.extend(chat.into_iter().filter(|line| Some(line.id) > last));
                keep_latest(&mut self.chat);
            }
            ServerMessage::Gone { .. } => {
                self.notice.get_or_insert_with(|| "There is no such table.".to_owned());
                return self.obey(Does::Watch(None));
            }
            ServerMessage::Night(night) if self.watched_night == Some(night.id.into()) => {
                self.night = Some(*night);
            }
            ServerMessage::NightChat { chat, .. } => {
                let last = self.night_chat.last().map(|line| line.id);
                self.night_chat.extend(chat.into_iter().filter(|line| Some(line.id) > last));
                keep_latest(&mut self.night_chat);
            }
            ServerMessage::NoNight { club, .. } => {
                self.notice = Some(club.map_or("There is no such night.".to_owned(), |club| {
                    format!(
                        "That night is for members of {}: {}/club/{}",
                        club.name, self.site, club.id
                    )
                }));
                return self.obey(Does::WatchNight(None));
            }
            ServerMessage::Lobby { tables } => self.lobby = tables,
            ServerMessage::Error { error, .. } => self.notice = Some(error.error),
            _ => {}
        }
        None
    }

    fn is_showing(&self, table: TableId) -> bool {
        self.frame.as_ref().is_some_and(|shown| shown.table.id == table)
    }

    fn show(&mut self, frame: Frame) -> Option<Reaction> {
        let id = frame.table.id;
        let wanted = self.watched.clone().or(self.state.table.as_ref().map(|own| own.id.into()));
        if wanted != Some(id.into()) {
            return None;
        }
        if !self.is_showing(id) {
            (self.story, self.chat) = Default::default();
        }
        self.narrate(&frame);
        let closed = frame.events.contains(&Event::Table(TableEvent::Closed));
        if closed || frame.table.status == Status::Settled {
            self.notice = Some(format!("The table is {}.", if closed { "closed" } else { "over" }));
            return self.obey(Does::Watch(None));
        }
        let night = frame.table.night.map(|night| NightRef::from(night.id));
        self.frame = Some(frame);
        let is_new = night.is_some() && night != self.watched_night;
        if is_new { self.obey(Does::WatchNight(night)) } else { None }
    }

    /// Until a chair changes hands, the names are those of the view before the step.
    fn narrate(&mut self, frame: &Frame) {
        let before = self.frame.as_ref().filter(|shown| shown.table.id == frame.table.id);
        let mut view = before.unwrap_or(frame).view.as_ref();
        for event in &frame.events {
            if matches!(event, Event::Table(TableEvent::Sat { .. } | TableEvent::Left { .. })) {
                view = frame.view.as_ref();
            }
            self.story.extend(view.map(Cast::of).and_then(|cast| match event {
                Event::Game(event) => cast.narrate(event),
                Event::Table(event) => cast.narrate_table(event),
            }));
        }
        keep_latest(&mut self.story);
    }

    pub fn press(&mut self, key: KeyEvent) -> Option<Reaction> {
        if key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) {
            let interrupt =
                key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char('c');
            return interrupt.then_some(Reaction::Quit);
        }
        self.notice = None;
        match (self.open.clone(), key.code) {
            (_, KeyCode::Esc) => self.open = None,
            (Some(Does::Ask { read, .. }), KeyCode::Enter) => match read(&self.typed) {
                Ok(does) => return self.obey(does),
                Err(why) => self.notice = Some(why),
            },
            (Some(Does::Ask { .. }), KeyCode::Backspace) => drop(self.typed.pop()),
            (Some(Does::Ask { .. }), KeyCode::Char(typed)) => {
                self.typed.push(typed);
                if CHAT_LINE.length(&self.typed) > CHAT_LINE.max_chars {
                    self.typed.pop();
                }
            }
            (_, KeyCode::Char(key)) => {
                let chosen = self.choices().into_iter().find(|choice| choice.key == key)?;
                return self.obey(chosen.does);
            }
            _ => {}
        }
        None
    }

    fn obey(&mut self, does: Does) -> Option<Reaction> {
        (self.open, self.typed) = (None, String::new());
        match does {
            Does::Send(action) => {
                Some(Reaction::Send(ClientMessage::Command(Command { id: None, action }).into()))
            }
            Does::Watch(table) => {
                (self.watched, self.frame) = (table, None);
                Some(Reaction::Send(self.watch().into()))
            }
            Does::WatchNight(night) => {
                (self.watched_night, self.night, self.night_chat) = (night, None, Vec::new());
                Some(Reaction::Send(self.watch().into()))
            }
            Does::Tell(sentences) => {
                self.story.extend(sentences);
                keep_latest(&mut self.story);
                None
            }
            Does::Quit => Some(Reaction::Quit),
            Does::Menu(_) | Does::Ask { .. } => {
                self.open = Some(does);
                None
            }
        }
    }
}

fn keep_latest<T>(lines: &mut Vec<T>) {
    lines.drain(..lines.len().saturating_sub(LINES_KEPT));
}
