//! What the server has told this tab, as signals that live as long as the page.

use leptos::prelude::*;
use pete_client::{ladder::Transport, lobby::keep_order};
use pete_shared::{
    adventure::{Edition, Order},
    chips::Chips,
    ids::TableId,
    protocol::{
        Account, Action, ApiError, Bank, Features, PlayerState, ServerMessage, TableSummary, Watch,
    },
    round::{RoundKind, crash},
    time::Timestamp,
};
use serde::Serialize;

use crate::{
    felt::Stage,
    net::{self, Net, News, Outcome},
    preferences::Preferences,
};

#[derive(Clone, Copy)]
pub struct Session {
    /// Unknown until the server has greeted this tab.
    pub bank: RwSignal<Option<Bank>>,
    pub account: RwSignal<Option<Account>>,
    pub player: RwSignal<Option<PlayerState>>,
    pub lobby: RwSignal<Option<Vec<TableSummary>>>,
    pub crash: RwSignal<Option<crash::Room>>,
    pub features: RwSignal<Features>,
    pub edition: RwSignal<Option<Edition>>,
    pub orders: RwSignal<Vec<Order>>,
    pub line: RwSignal<Option<Transport>>,
    pub outdated: RwSignal<bool>,
    /// A passing message, shown over the page.
    pub notice: RwSignal<Option<String>>,
    pub stage: Stage,
    pub preferences: Preferences,
    /// Milliseconds by which the server's clock is ahead of this device's.
    clock_offset: StoredValue<i64>,
    net: StoredValue<Net>,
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
    pub fn start() -> Self {
        let (net, inbox) = Net::new();
        let session = Self {
            bank: RwSignal::default(),
            account: RwSignal::default(),
            player: RwSignal::default(),
            lobby: RwSignal::default(),
            crash: RwSignal::default(),
            features: RwSignal::default(),
            edition: RwSignal::default(),
            orders: RwSignal::default(),
            line: RwSignal::default(),
            outdated: RwSignal::default(),
            notice: RwSignal::default(),
            stage: Stage::new(),
            preferences: Preferences::load(),
            clock_offset: StoredValue::new(0),
            net: StoredValue::new(net.clone()),
        };
        net.run(inbox, move |news| match news {
            News::Message(message) => session.take(message),
            News::Line(transport) => put(session.line, transport),
            News::Outdated => put(session.outdated, true),
        });
        session
    }

    fn take(self, message: ServerMessage) {
        match message {
            ServerMessage::Hello(hello) => {
                self.set_clock(hello.now_ms);
                if hello.account.is_none() {
                    put(self.player, None);
                    put(self.orders, Vec::new());
                }
                put(self.account, hello.account);
                put(self.features, hello.features);
                put(self.bank, Some(hello.bank));
                put(self.outdated, false);
            }
            ServerMessage::Sync(state) => {
                let was_free = self
                    .player
                    .with_untracked(|old| old.as_ref().is_some_and(|old| old.capped.is_none()));
                state.capped.iter().filter(|_| was_free).for_each(|why| self.notify(why));
                put(self.player, Some(*state));
            }
            ServerMessage::Adventure(edition) => put(self.edition, Some(edition)),
            ServerMessage::Orders { orders } => put(self.orders, orders),
            ServerMessage::Frame(frame) => self.stage.take_frame(*frame),
            ServerMessage::Chat { table, chat } => self.stage.take_chat(table, chat),
            ServerMessage::Gone { table } => self.stage.take_gone(&table),
            ServerMessage::Lobby { tables } => {
                let shown = self.lobby.get_untracked().unwrap_or_default();
                put(self.lobby, Some(keep_order(&shown, tables, |row| row.id)));
            }
            ServerMessage::Crash(room) => put(self.crash, Some(room)),
            ServerMessage::Ping { now_ms } => self.set_clock(now_ms),
            ServerMessage::Error { error, .. } => self.notify(error.error),
            ServerMessage::Ack { .. } => {}
        }
    }

    fn set_clock(self, now: Timestamp) {
        self.clock_offset.set_value(now.0.saturating_sub(js_sys::Date::now() as i64));
    }

    /// The time on the server's clock.
    pub fn now(self) -> Timestamp {
        Timestamp((js_sys::Date::now() as i64).saturating_add(self.clock_offset.get_value()))
    }

    pub fn wallet(self) -> Option<Chips> {
        self.player.with(|player| Some(player.as_ref()?.chips))
    }

    pub fn own_table(self) -> Option<TableId> {
        self.player.with(|player| Some(player.as_ref()?.table.as_ref()?.id))
    }

    pub fn is_signed_in(self) -> bool {
        self.account.with(Option::is_some)
    }

    pub fn notify(self, sentence: impl Into<String>) {
        self.notice.set(Some(sentence.into()));
    }

    /// An amount at the table on stage, in chips or in big blinds as the player likes.
    pub fn amount(self, chips: Chips) -> String {
        let unit = self.preferences.big_blinds.get().then(|| self.stage.scene.read().big_blind);
        unit.flatten().map_or_else(|| chips.to_string(), |big_blind| chips.in_big_blinds(big_blind))
    }

    pub fn watch_nothing(self) {
        self.stage.follow(None);
        self.net.get_value().watch(Watch::default());
    }

    pub fn watch_lobby(self) {
        self.stage.follow(None);
        self.lobby.set(None);
        self.net.get_value().watch(Watch { lobby: true, ..Watch::default() });
    }

    pub fn watch_adventure(self) {
        self.stage.follow(None);
        self.net.get_value().watch(Watch { adventure: true, ..Watch::default() });
    }

    pub fn watch_table(self, table: TableId) {
        self.stage.follow(Some(table));
        self.net.get_value().watch(Watch { table: Some(table.into()), ..Watch::default() });
    }

    pub fn watch_round(self, game: RoundKind) {
        self.stage.follow(None);
        self.crash.set(None);
        self.net.get_value().watch(Watch { crash: game == RoundKind::Crash, ..Watch::default() });
    }

    pub async fn send(self, action: Action) -> Outcome {
        self.net.get_value().send(action).await
    }

    /// Posts to a route under `/auth`, and reconnects as whoever the cookie now names.
    pub async fn authenticate(self, route: &str, body: impl Serialize) -> Result<(), ApiError> {
        net::post(&format!("/auth/{route}"), &body).await?;
        self.net.get_value().account_changed();
        Ok(())
    }
}
