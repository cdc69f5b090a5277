//! What the server has told this tab, as signals that live as long as the page.

mod watched;

use leptos::prelude::*;
use pete_client::{dial_schedule::Transport, lobby::keep_order};
use pete_shared::{
    adventure::{Edition, Order},
    chips::Chips,
    fair::Deck,
    games::GameView,
    ids::{NightId, TableId, TableRef, TournamentId},
    protocol::{
        Account, Action, AnyView, ApiError, Bank, ChatLine, ErrorCode, Features, Frame, Here,
        NewToken, NextDeal, NightView, OwnEntry, PlayerState, ServerMessage, TableInfo,
        TableSummary, TournamentView, Watch,
    },
    round::crash,
    time::Timestamp,
};
use serde::Serialize;
pub use watched::{News, Watched, add_lines};

use crate::{
    net::{self, ConnectionHandle, Outcome, Update},
    preferences::Preferences,
};

const BANNED: &str = "You are banned from playing here. Ask whoever runs the casino.";

/// What concerns the followed table. It is passed on, to be shown at its own pace.
pub enum TableUpdate {
    Follow(Option<TableId>),
    Frame(Box<Frame>),
    Chat(TableId, Vec<ChatLine>),
    Gone(TableRef),
    NextDeal(TableId, Deck, NextDeal),
}

/// The table that the player sits at, as it stands, whichever page they are on.
#[derive(Clone, PartialEq)]
pub struct OwnTable {
    pub info: TableInfo,
    pub view: Option<GameView>,
}

#[derive(Clone, Copy)]
pub struct Session {
    /// Unknown until the server has greeted this tab.
    pub bank: RwSignal<Option<Bank>>,
    pub account: RwSignal<Option<Account>>,
    pub player: RwSignal<Option<PlayerState>>,
    pub seated_at: RwSignal<Option<OwnTable>>,
    pub lobby: RwSignal<Option<Vec<TableSummary>>>,
    pub here: RwSignal<Here>,
    /// Notified when this tab has changed the player's avatar.
    pub new_avatar: Trigger,
    pub night: Watched<NightId, NightView>,
    pub tournament: Watched<TournamentId, TournamentView>,
    pub crash: RwSignal<Option<crash::Room>>,
    pub features: RwSignal<Features>,
    pub edition: RwSignal<Option<Edition>>,
    pub orders: RwSignal<Vec<Order>>,
    /// A secret that is told only once, kept until the player says that they have copied it.
    pub new_token: RwSignal<Option<NewToken>>,
    pub transport: RwSignal<Option<Transport>>,
    pub outdated: RwSignal<bool>,
    /// A passing message, shown over the page.
    pub notice: RwSignal<Option<String>>,
    /// Why the player was stopped. It stays until they dismiss it, try again or change page.
    pub refusal: RwSignal<Option<String>>,
    pub preferences: Preferences,
    /// When the last message came, on the server's clock.
    heard: StoredValue<Timestamp>,
    /// Milliseconds by which the server's clock is ahead of this device's.
    clock_offset: StoredValue<i64>,
    connection: StoredValue<ConnectionHandle>,
    on_table: Callback<TableUpdate>,
}

pub fn session() -> Session {
    expect_context()
}

/// Sets a signal without waking its readers for nothing.
pub fn put<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if signal.with_untracked(|old| *old != value) {
        signal.set(value);
    }
}

impl Session {
    pub fn start(preferences: Preferences, on_table: Callback<TableUpdate>) -> Self {
        let (connection, inbox) = ConnectionHandle::new();
        let session = Self {
            bank: RwSignal::default(),
            account: RwSignal::default(),
            player: RwSignal::default(),
            seated_at: RwSignal::default(),
            lobby: RwSignal::default(),
            here: RwSignal::default(),
            new_avatar: Trigger::new(),
            night: Watched::new(),
            tournament: Watched::new(),
            crash: RwSignal::default(),
            features: RwSignal::default(),
            edition: RwSignal::default(),
            orders: RwSignal::default(),
            new_token: RwSignal::default(),
            transport: RwSignal::default(),
            outdated: RwSignal::default(),
            notice: RwSignal::default(),
            refusal: RwSignal::default(),
            preferences,
            heard: StoredValue::default(),
            clock_offset: StoredValue::new(0),
            connection: StoredValue::new(connection.clone()),
            on_table,
        };
        connection.run(inbox, move |update| match update {
            Update::Message(message) => session.take(message),
            Update::Transport(transport) => put(session.transport, transport),
            Update::Outdated => put(session.outdated, true),
        });
        session
    }

    fn take(self, message: ServerMessage) {
        match message {
            ServerMessage::Hello(hello) => {
                self.set_clock(hello.now_ms);
                if hello.account.is_none() {
                    put(self.player, None);
                    put(self.seated_at, None);
                    put(self.orders, Vec::new());
                    put(self.new_token, None);
                }
                put(self.account, hello.account);
                put(self.features, hello.features);
                put(self.bank, Some(hello.bank));
                put(self.outdated, false);
            }
            ServerMessage::Sync(state) => {
                match state.table.clone() {
                    Some(info) => {
                        self.take_own_table(info, state.view.clone().and_then(AnyView::table))
                    }
                    None => put(self.seated_at, None),
                }
                put(self.player, Some(*state));
            }
            ServerMessage::Adventure(edition) => put(self.edition, Some(edition)),
            ServerMessage::Orders { orders } => put(self.orders, orders),
            ServerMessage::Frame(frame) => {
                if frame.table.you.is_some() {
                    self.take_own_table(frame.table.clone(), frame.view.clone());
                }
                self.on_table.run(TableUpdate::Frame(frame));
            }
            ServerMessage::Chat { table, chat } => {
                self.on_table.run(TableUpdate::Chat(table, chat))
            }
            ServerMessage::Gone { table } => self.on_table.run(TableUpdate::Gone(table)),
            ServerMessage::Lobby { tables } => {
                let shown = self.lobby.get_untracked().unwrap_or_default();
                put(self.lobby, Some(keep_order(&shown, tables, |row| row.id)));
            }
            ServerMessage::Here(here) => self.here.set(here),
            ServerMessage::Crash(room) => put(self.crash, Some(room)),
            ServerMessage::CrashChanges(changes) => {
                if let Some(room) = self.crash.write().as_mut() {
                    room.apply(changes);
                }
            }
            ServerMessage::NextDeal { table, deck, deal } => {
                self.on_table.run(TableUpdate::NextDeal(table, deck, deal))
            }
            ServerMessage::Ping { now_ms } => self.set_clock(now_ms),
            ServerMessage::Error { error, .. } => self.refuse(error),
            ServerMessage::Night(night) => self.night.take(Some(night.id), News::Found(night)),
            ServerMessage::NightChat { night, chat } => self.night.take_chat(night, chat),
            ServerMessage::NoNight { night, club } => {
                self.night.take(night.id().ok(), News::refused(club))
            }
            ServerMessage::Tournament(view) => {
                self.tournament.take(Some(view.id), News::Found(view))
            }
            ServerMessage::TournamentChat { tournament, chat } => {
                self.tournament.take_chat(tournament, chat)
            }
            ServerMessage::NoTournament { tournament, club } => {
                self.tournament.take(tournament.id().ok(), News::refused(club))
            }
            ServerMessage::Entry(entry) => self.take_entry(*entry),
            ServerMessage::Ack { .. } | ServerMessage::Club(_) => {}
        }
        self.heard.set_value(self.now());
    }

    fn take_own_table(self, info: TableInfo, view: Option<GameView>) {
        let is_newer = |old: &OwnTable| old.info.id == info.id && old.info.version > info.version;
        if !self.seated_at.read_untracked().as_ref().is_some_and(is_newer) {
            put(self.seated_at, Some(OwnTable { info, view }));
        }
    }

    fn take_entry(self, entry: OwnEntry) {
        if let Some(player) = self.player.write().as_mut() {
            player.tournaments.retain(|old| old.tournament != entry.tournament);
            player.tournaments.push(entry);
        }
    }

    fn set_clock(self, now: Timestamp) {
        self.clock_offset.set_value(now.0.saturating_sub(js_sys::Date::now() as i64));
    }

    /// The time on the server's clock.
    pub fn now(self) -> Timestamp {
        Timestamp((js_sys::Date::now() as i64).saturating_add(self.clock_offset.get_value()))
    }

    pub fn last_heard(self) -> Timestamp {
        self.heard.get_value()
    }

    pub fn ping(self) {
        self.connection.get_value().ping();
    }

    pub fn wallet(self) -> Option<Chips> {
        self.player.with(|player| Some(player.as_ref()?.chips))
    }

    pub fn own_table(self) -> Option<TableId> {
        self.player.with(|player| Some(player.as_ref()?.table.as_ref()?.id))
    }

    pub fn ban(self) -> Option<String> {
        self.player.read().as_ref()?.banned.then(|| BANNED.to_owned())
    }

    /// Why the player may not play a game that skill can beat, once they have won their fill.
    pub fn daily_limit(self) -> Option<String> {
        self.player.read().as_ref()?.capped.clone()
    }

    /// Whether this casino takes a rake from the games that can have one.
    pub fn is_raked(self) -> bool {
        self.features.get().rake_bps.points() > 0
    }

    pub fn is_signed_in(self) -> bool {
        self.account.with(Option::is_some)
    }

    pub fn notify(self, sentence: impl Into<String>) {
        self.notice.set(Some(sentence.into()));
    }

    /// A conflict only passes by, since the page has caught up with its cause by then.
    pub fn refuse(self, error: ApiError) {
        match error.code {
            ErrorCode::Conflict => self.notify(error.error),
            _ => self.refusal.set(Some(error.error)),
        }
    }

    /// Asks for these feeds in place of all others. A table is asked for with `watch_table`.
    pub fn watch(self, watch: Watch) {
        if watch.lobby {
            self.lobby.set(None);
        }
        if watch.crash {
            self.crash.set(None);
        }
        self.follow(None, watch);
    }

    pub fn watch_nothing(self) {
        self.watch(Watch::default());
    }

    pub fn watch_front_room(self) {
        self.watch(Watch { lobby: true, here: true, ..Watch::default() });
    }

    pub fn watch_adventure(self) {
        self.watch(Watch { adventure: true, ..Watch::default() });
    }

    pub fn watch_table(self, table: TableId) {
        self.follow(Some(table), Watch { table: Some(table.into()), ..Watch::default() });
    }

    pub fn watch_night(self, night: NightId) {
        self.watch(Watch { night: Some(night.into()), ..Watch::default() });
    }

    pub fn watch_tournament(self, tournament: TournamentId) {
        self.watch(Watch { tournament: Some(tournament.into()), ..Watch::default() });
    }

    /// Goes on following `table`, and adds the night or tournament that it has turned out to be part of.
    pub fn watch_whole_of(self, table: &TableInfo) {
        self.ask_for(Watch {
            table: Some(table.id.into()),
            night: table.night.map(|night| night.id.into()),
            tournament: table.tournament.map(|tournament| tournament.id.into()),
            ..Watch::default()
        });
    }

    fn follow(self, table: Option<TableId>, watch: Watch) {
        put(self.refusal, None);
        self.on_table.run(TableUpdate::Follow(table));
        self.ask_for(watch);
    }

    fn ask_for(self, watch: Watch) {
        self.night.follow(watch.night.as_ref().and_then(|night| night.id().ok()));
        self.tournament.follow(watch.tournament.as_ref().and_then(|asked| asked.id().ok()));
        self.connection.get_value().watch(Watch { next_deal: watch.table.is_some(), ..watch });
    }

    pub async fn send(self, action: Action) -> Outcome {
        self.connection.get_value().send(action).await
    }

    /// Posts to a route under `/auth`, and reconnects as whoever the cookie now names.
    pub async fn authenticate(self, route: &str, body: impl Serialize) -> Result<(), ApiError> {
        net::post(&format!("/auth/{route}"), &body).await?;
        self.connection.get_value().account_changed();
        Ok(())
    }
}
