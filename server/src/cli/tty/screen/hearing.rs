//! How the server's messages change the screen.

use std::time::Instant;

use pete_shared::{
    ids::{NightRef, TableId, TournamentRef},
    narration::Cast,
    protocol::{ChatLine, ClubName, Event, Frame, PlayerState, ServerMessage, Status, TableEvent},
};

use super::{Does, Reaction, Screen};

const LINES_KEPT: usize = 100;

impl Screen {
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

    pub(super) fn is_showing(&self, table: TableId) -> bool {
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
}

fn add_lines(chat: &mut Vec<ChatLine>, lines: Vec<ChatLine>) {
    let last = chat.last().map(|line| line.id);
    chat.extend(lines.into_iter().filter(|line| Some(line.id) > last));
    keep_latest(chat);
}

pub(super) fn keep_latest<T>(lines: &mut Vec<T>) {
    lines.drain(..lines.len().saturating_sub(LINES_KEPT));
}
