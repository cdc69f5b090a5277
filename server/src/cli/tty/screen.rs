//! What the terminal client knows, and how messages and keys change it. It does no I/O.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use pete_shared::{
    ids::{NightRef, TableId, TableRef, TournamentRef},
    narration::Cast,
    protocol::{
        Action, AnyView, ChatLine, ClientMessage, ClubName, Command, Event, Frame, NightView,
        PlayerState, ServerMessage, Status, TableEvent, TableSummary, TournamentView, Watch,
    },
    text::CHAT_LINE,
    time::Timestamp,
};

use super::{
    choice::{Choice, Does},
    lobby, night, table, tournament,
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
    pub watched_tournament: Option<TournamentRef>,
    pub tournament: Option<TournamentView>,
    pub tournament_chat: Vec<ChatLine>,
    /// A tournament has been planned here, and its page is to be shown.
    is_planning: bool,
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
            tournament: self.watched_tournament.clone(),
            lobby: true,
            ..Watch::default()
        })
    }

    pub fn time_left(&self) -> Option<Duration> {
        Some(self.frame.as_ref()?.table.deadline_ms?.since(self.now()?))
    }

    /// The server's time.
    pub fn now(&self) -> Option<Timestamp> {
        self.clock.map(|(then, at)| then + at.elapsed())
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
            (None, frame) if let Some(page) = self.tournament_on_show() => {
                tournament::choices(page, frame.as_ref(), &self.state)
            }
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

    /// The watched one, unless some other table is on show.
    pub fn tournament_on_show(&self) -> Option<&TournamentView> {
        let at = self.frame.as_ref().map(|frame| frame.table.tournament.map(|at| at.id));
        self.tournament.as_ref().filter(|page| at.is_none_or(|at| at == Some(page.id)))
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
                let own = |state: &PlayerState| {
                    state
                        .table
                        .as_ref()
                        .filter(|table| table.tournament.is_some())
                        .map(|table| table.id)
                };
                let (before, now) = (own(&self.state), own(&state));
                self.state = *state;
                if before != now && (now.is_some() || self.state.table.is_none()) {
                    // They have been seated, moved or knocked out, and their entry's notices say so.
                    return self.obey(Does::Watch(None));
                }
                if got_up {
                    self.notice.get_or_insert_with(|| "You have left the table.".to_owned());
                    return self.obey(Does::Watch(None));
                }
            }
            ServerMessage::Frame(frame) => return self.show(*frame),
            ServerMessage::Chat { table, chat } if self.is_showing(table) => {
                add_lines(&mut self.chat, chat)
            }
            ServerMessage::Gone { .. } => {
                self.notice.get_or_insert_with(|| "There is no such table.".to_owned());
                return self.obey(Does::Watch(None));
            }
            ServerMessage::Night(night) if self.watched_night == Some(night.id.into()) => {
                self.night = Some(*night);
            }
            ServerMessage::NightChat { chat, .. } => add_lines(&mut self.night_chat, chat),
            ServerMessage::Tournament(page) if self.watched_tournament == Some(page.id.into()) => {
                self.tournament = Some(*page);
            }
            ServerMessage::Tournament(page) if std::mem::take(&mut self.is_planning) => {
                return self.obey(Does::WatchTournament(Some(page.id.into())));
            }
            ServerMessage::TournamentChat { chat, .. } => {
                add_lines(&mut self.tournament_chat, chat)
            }
            ServerMessage::NoTournament { club, .. } => {
                self.notice = Some(self.refusal("tournament", club));
                return self.obey(Does::WatchTournament(None));
            }
            ServerMessage::Entry(entry) => {
                let mut entries = self.state.tournaments.iter_mut();
                entries.find(|old| old.tournament == entry.tournament)?.clone_from(&entry);
            }
            ServerMessage::NoNight { club, .. } => {
                self.notice = Some(self.refusal("night", club));
                return self.obey(Does::WatchNight(None));
            }
            ServerMessage::Lobby { tables } => self.lobby = tables,
            ServerMessage::Error { error, .. } => self.notice = Some(error.error),
            _ => {}
        }
        None
    }

    fn refusal(&self, page: &str, club: Option<ClubName>) -> String {
        club.map_or(format!("There is no such {page}."), |ClubName { id, name }| {
            format!("That {page} is for members of {name}: {}/club/{id}", self.site)
        })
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
            let over = format!("The table is {}.", if closed { "closed" } else { "over" });
            self.notice = frame.table.tournament.is_none().then_some(over);
            return self.obey(Does::Watch(None));
        }
        let night = frame.table.night.map(|night| NightRef::from(night.id));
        let tournament = frame.table.tournament.map(|at| TournamentRef::from(at.id));
        self.frame = Some(frame);
        if tournament.is_some() && tournament != self.watched_tournament {
            return self.obey(Does::WatchTournament(tournament));
        }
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
                self.is_planning = matches!(action, Action::PlanTournament(_));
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
            Does::WatchTournament(page) => {
                (self.watched_tournament, self.tournament, self.tournament_chat) =
                    (page, None, Vec::new());
                Some(Reaction::Send(self.watch().into()))
            }
            Does::Quit => Some(Reaction::Quit),
            Does::Menu(_) | Does::Ask { .. } => {
                self.open = Some(does);
                None
            }
        }
    }
}

fn add_lines(chat: &mut Vec<ChatLine>, lines: Vec<ChatLine>) {
    let last = chat.last().map(|line| line.id);
    chat.extend(lines.into_iter().filter(|line| Some(line.id) > last));
    keep_latest(chat);
}

fn keep_latest<T>(lines: &mut Vec<T>) {
    lines.drain(..lines.len().saturating_sub(LINES_KEPT));
}
