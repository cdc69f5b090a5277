//! What the terminal client knows, and how messages and keys change it. It does no I/O.

mod hearing;

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use pete_shared::{
    ids::{NightRef, TableRef, TournamentRef},
    protocol::{
        Action, AnyView, ChatLine, ClientMessage, Command, Frame, NightView, PlayerState,
        TableSummary, TournamentView, Watch,
    },
    text::CHAT_LINE,
    time::Timestamp,
};

use super::{
    choice::{Choice, Does},
    lobby, night, table, tournament,
};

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
            Does::Tell(sentences) => {
                self.story.extend(sentences);
                hearing::keep_latest(&mut self.story);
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
