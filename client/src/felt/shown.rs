//! The followed table as it is being shown, one event at a time.

use gloo::{events::EventListener, timers::callback::Timeout};
use leptos::prelude::*;
use pete_client::{
    hand_log::HandLog,
    playback::{PlaybackQueue, Queued},
};
use pete_shared::{
    chips::Chips,
    fair::{ClientSeed, Deck},
    games::{Game, GameEvent, GameView},
    ids::{ChatId, HandNo, TableId, TableRef},
    narration::Cast,
    protocol::{
        ChatLine, Event, Frame, NextDeal, Standing, TableEvent, TableInfo, TableNight,
        TableTournament,
    },
    table::Level,
};

use super::{game::GameHooks, scene::Scene, venue::Venue, words};
use crate::{
    browser,
    memory::Memory,
    preferences::Preferences,
    session::{OwnTable, TableUpdate, add_lines, put},
    sound::{self, Sound},
};

/// Enough for the longest hand of poker.
const COMMENTARY_KEPT: usize = 200;

/// Something that happened, in words.
#[derive(Clone)]
pub struct Line {
    /// Each is one more than the last.
    pub number: u32,
    pub hand_no: HandNo,
    pub words: String,
    pub event: Option<GameEvent>,
}

/// A commitment as this tab was shown it, and the seed that the tab then made.
#[derive(Clone)]
pub struct GivenSeed {
    pub table: TableId,
    pub deck: Deck,
    pub deal: NextDeal,
    pub client_seed: ClientSeed,
}

#[derive(Clone, Copy)]
pub struct ShownTable {
    pub game: RwSignal<Option<Game>>,
    /// The newest that the server has sent, so it may be ahead of `view`.
    pub table: RwSignal<Option<TableInfo>>,
    pub view: RwSignal<Option<GameView>>,
    pub scene: Memo<Scene>,
    /// Whether events are still being shown. If not, `view` agrees with `table`.
    pub playing: RwSignal<bool>,
    /// Oldest first.
    pub commentary: RwSignal<Vec<Line>>,
    /// Notified when somebody at the table changes their avatar.
    pub new_avatar: Trigger,
    /// Why the viewer is no longer seated.
    pub farewell: RwSignal<Option<String>>,
    /// The host's latest order, in words, for everyone to notice.
    pub announcement: RwSignal<Option<String>>,
    pub gone: RwSignal<bool>,
    pub chat: RwSignal<Vec<ChatLine>>,
    /// The last chat line that the viewer has seen, once the history has come.
    pub chat_read: RwSignal<Option<ChatId>>,
    pub(super) log: StoredValue<HandLog>,
    /// These outlast the table's page, so that a replay can vouch for its deal.
    pub(super) given_seeds: StoredValue<Vec<GivenSeed>>,
    /// While the viewer has a chair.
    pub(super) next_deal: RwSignal<Option<(Deck, NextDeal)>>,
    following: RwSignal<Option<TableId>>,
    queue: StoredValue<PlaybackQueue>,
    pause: StoredValue<Option<Timeout>, LocalStorage>,
    games: GameHooks,
    preferences: Preferences,
}

pub fn shown_table() -> ShownTable {
    expect_context()
}

impl ShownTable {
    pub fn new(games: GameHooks, preferences: Preferences) -> Self {
        let view = RwSignal::<Option<GameView>>::default();
        let shown = Self {
            game: RwSignal::default(),
            table: RwSignal::default(),
            view,
            scene: Memo::new(move |_| {
                view.with(|view| view.as_ref().map(games.scene)).unwrap_or_default()
            }),
            playing: RwSignal::default(),
            commentary: RwSignal::default(),
            new_avatar: Trigger::new(),
            farewell: RwSignal::default(),
            announcement: RwSignal::default(),
            gone: RwSignal::default(),
            chat: RwSignal::default(),
            chat_read: RwSignal::default(),
            log: StoredValue::default(),
            given_seeds: StoredValue::default(),
            next_deal: RwSignal::default(),
            following: RwSignal::default(),
            queue: StoredValue::default(),
            pause: StoredValue::new_local(None),
            games,
            preferences,
        };
        EventListener::new(&document(), "visibilitychange", move |_| shown.play()).forget();
        shown
    }

    pub fn take(self, update: TableUpdate) {
        match update {
            TableUpdate::Follow(table) => self.follow(table),
            TableUpdate::Frame(frame) => self.take_frame(*frame),
            TableUpdate::Chat(table, lines) => self.take_chat(table, lines),
            TableUpdate::Gone(table) => self.take_gone(&table),
            TableUpdate::NextDeal(table, deck, deal) => {
                if self.following.get_untracked() == Some(table) {
                    put(self.next_deal, Some((deck, deal)));
                }
            }
        }
    }

    /// Makes way for another table, or for none.
    fn follow(self, table: Option<TableId>) {
        put(self.following, table);
        self.queue.set_value(PlaybackQueue::default());
        self.log.set_value(HandLog::default());
        self.pause.set_value(None);
        put(self.game, None);
        put(self.table, None);
        put(self.view, None);
        put(self.playing, false);
        self.commentary.set(Vec::new());
        put(self.farewell, None);
        put(self.announcement, None);
        put(self.gone, false);
        put(self.chat, Vec::new());
        put(self.chat_read, None);
        put(self.next_deal, None);
    }

    /// Reads something from the table's information, or gives its default before there is any.
    pub fn info<T: Default>(self, read: impl FnOnce(&TableInfo) -> T) -> T {
        self.table.with(|table| table.as_ref().map(read)).unwrap_or_default()
    }

    pub fn you(self) -> Option<Standing> {
        self.info(|table| table.you)
    }

    pub fn level(self) -> Option<Level> {
        let offer = self.game.get()?.offer();
        self.info(|table| offer.level(&table.tier).ok())
    }

    pub fn night(self) -> Option<TableNight> {
        self.info(|table| table.night)
    }

    pub fn tournament(self) -> Option<TableTournament> {
        self.info(|table| table.tournament)
    }

    pub fn venue(self) -> Venue {
        self.info(Venue::of)
    }

    pub fn is_following(self, table: TableId) -> bool {
        self.following.get() == Some(table)
    }

    /// Whether the viewer hosts a table that is not a night's. A night has its own controls.
    pub fn is_host(self) -> bool {
        let seat =
            self.you().filter(|you| !you.waiting && self.night().is_none()).map(|you| you.seat);
        seat.is_some() && self.info(|table| table.status.is_live() && table.host == seat)
    }

    /// Whether the table is live and the viewer has seen all that has happened at it.
    pub fn is_current(self) -> bool {
        !self.playing.get() && self.info(|table| table.status.is_live())
    }

    pub fn is_your_turn(self) -> bool {
        self.is_current() && self.scene.read().is_your_turn()
    }

    /// Whether the commentary has all of the hand on show.
    pub fn saw_whole_hand(self) -> bool {
        self.log.read_value().is_unbroken()
    }

    pub fn scene_of(self, table: &OwnTable) -> Option<Scene> {
        table.view.as_ref().map(self.games.scene)
    }

    /// An amount at this table, in chips or in big blinds as the player likes.
    pub fn amount(self, chips: Chips) -> String {
        let unit = self.preferences.big_blinds.get().then(|| self.scene.read().big_blind);
        unit.flatten().map_or_else(|| chips.to_string(), |big_blind| chips.in_big_blinds(big_blind))
    }

    fn take_frame(self, Frame { game, table, view, events }: Frame) {
        if self.following.get_untracked() != Some(table.id) {
            return;
        }
        self.log.write_value().push(
            table.version,
            table.you.map(|you| you.seat),
            &events,
            self.games.hand_dealt,
        );
        if !self.queue.write_value().push(table.version, events, view) {
            return;
        }
        match table.you {
            Some(_) => put(self.farewell, None),
            None => put(self.next_deal, None),
        }
        put(self.game, Some(game));
        put(self.table, Some(table));
        if !self.playing.get_untracked() || browser::is_hidden() {
            self.play();
        }
    }

    fn take_chat(self, table: TableId, lines: Vec<ChatLine>) {
        if self.following.get_untracked() != Some(table) {
            return;
        }
        let mut chat = self.chat.get_untracked();
        add_lines(&mut chat, lines);
        if self.chat_read.get_untracked().is_none() {
            let newest = chat.last().map(|line| line.id).unwrap_or_default();
            self.mark_read(table, Memory::Tab.recall(&chat_read_key(table)).unwrap_or(newest));
        }
        put(self.chat, chat);
    }

    pub fn mark_read(self, table: TableId, line: ChatId) {
        Memory::Tab.keep(&chat_read_key(table), &line);
        put(self.chat_read, Some(line));
    }

    fn take_gone(self, table: &TableRef) {
        if table.id().ok() == self.following.get_untracked() {
            put(self.gone, true);
        }
    }

    /// Shows items up to the first that takes time. A hidden tab's timers crawl, so it never waits.
    fn play(self) {
        loop {
            let next = self.queue.write_value().pop();
            let Some((item, time)) = next else { break };
            untrack(|| self.show(item));
            if !time.is_zero() && !browser::is_hidden() {
                let pause = Timeout::new(time.as_millis() as u32, move || self.play());
                self.pause.set_value(Some(pause));
                return put(self.playing, true);
            }
        }
        self.pause.set_value(None);
        put(self.playing, false);
    }

    /// A tournament's table empties as it ends, which would sweep away the hand that decided it.
    fn keeps_last_hand(self) -> bool {
        self.info(|table| table.tournament.is_some() && !table.status.is_live())
            && self.view.with(Option::is_some)
            && !self.scene.read().in_hand
    }

    fn show(self, item: Queued) {
        let (sentence, event) = match item {
            Queued::Show(_) if self.keeps_last_hand() => return,
            Queued::Show(view) => return put(self.view, view.map(|view| *view)),
            Queued::Play(Event::Game(event)) => {
                (self.games.sound)(&event, &self.scene.get());
                self.view.update(|view| view.iter_mut().for_each(|view| view.advance(&event)));
                (self.view.with(|view| Cast::of(view.as_ref()?).narrate(&event)), Some(event))
            }
            Queued::Play(Event::Table(event)) => {
                let scene = self.scene.get();
                match event {
                    TableEvent::Left { seat, stack, because, .. }
                        if scene.your_seat == Some(seat) =>
                    {
                        self.farewell.set(Some(words::farewell(stack, because, self.venue())));
                    }
                    TableEvent::Sat { .. } | TableEvent::ToppedUp { .. } => {
                        sound::play(Sound::Sweep)
                    }
                    TableEvent::NewAvatar { .. } => self.new_avatar.notify(),
                    TableEvent::Closed => self.gone.set(true),
                    _ => {}
                }
                let sentence =
                    self.view.with(|view| Cast::of(view.as_ref()?).narrate_table(&event));
                if words::is_announced(&event, self.venue()) {
                    self.announcement.set(words::in_brief(&event).or_else(|| sentence.clone()));
                }
                (sentence, None)
            }
        };
        if let Some(words) = sentence {
            let hand_no = self.scene.read().hand_no;
            let mut lines = self.commentary.write();
            let (number, excess) = (
                lines.last().map_or(0, |line| line.number + 1),
                lines.len().saturating_sub(COMMENTARY_KEPT),
            );
            lines.drain(..excess);
            lines.push(Line { number, hand_no, words, event });
        }
    }
}

fn chat_read_key(table: TableId) -> String {
    format!("chat-read.{table}")
}
