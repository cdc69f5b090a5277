//! What a viewer is told about a table, whatever its game.

use std::time::Duration;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Avatar, BlindLevel, Changes, Felt, Hindrance, TableNight, TableTournament};
use crate::{
    chips::Chips,
    games::{Game, GameEvent, GameView},
    ids::{ChatId, Decision, HandNo, Seat, TableId, Version},
    time::{Timestamp, UnixSeconds},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// No hand has been dealt.
    Open,
    Playing,
    /// Over, with every chip paid out.
    Settled,
    /// Frozen until an admin settles it.
    Impounded,
}

impl Status {
    pub fn is_live(self) -> bool {
        matches!(self, Self::Open | Self::Playing)
    }
}

/// One step at a table as one viewer may see it: what happened, and how things stand after.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Frame {
    pub game: Game,
    pub table: TableInfo,
    /// Absent only at a table whose state will not load.
    pub view: Option<GameView>,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TableInfo {
    pub id: TableId,
    pub status: Status,
    pub version: Version,
    pub decision: Decision,
    /// In a hand, when the turn runs out. Between hands, when the table deals itself, if it will.
    pub deadline_ms: Option<Timestamp>,
    /// The thinking time in a turn. A deadline is further off by the events' playing time.
    pub turn_seconds: u32,
    /// What each person's time bank holds when it is full. It is 0 if there is none.
    pub time_bank_seconds: u32,
    /// Whether the turn has run out, and `deadline_ms` is the end of its player's time bank.
    pub on_time_bank: bool,
    pub tier: String,
    pub name: Option<String>,
    pub private: bool,
    pub auto_deal: bool,
    pub paused: bool,
    /// What the host has changed from the next hand.
    pub changes: Option<Changes>,
    /// Whether only the host may talk.
    pub quiet: bool,
    /// Seats that the host has muted one by one.
    pub muted: Vec<Seat>,
    pub host: Option<Seat>,
    /// People who take a chair when this hand ends.
    pub waiting: Vec<Waiter>,
    /// Seats that get up when this hand ends.
    pub leaving: Vec<Seat>,
    /// The viewer's place here. A spectator has none.
    pub you: Option<Standing>,
    /// The chairs that a newcomer could ask for.
    pub free: Vec<Seat>,
    /// Whether `sit` would work for this viewer, given a name and the buy-in.
    pub can_join: bool,
    pub can_leave: bool,
    pub can_close: bool,
    /// Whether the table is paused, and the viewer may `resume` it.
    #[serde(default)]
    pub can_resume: bool,
    #[serde(default)]
    pub hindrance: Option<Hindrance>,
    /// If it is a night's table, its chips are the night's and no wallet's.
    pub night: Option<TableNight>,
    /// Its club's colour.
    pub felt: Option<Felt>,
    /// If it is a tournament's table, its chips are no wallet's either.
    pub tournament: Option<TableTournament>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Waiter {
    pub seat: Seat,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Standing {
    pub seat: Seat,
    /// The chair is theirs when this hand ends. Until then they have a spectator's view.
    pub waiting: bool,
    pub leaving: bool,
    pub away: bool,
    /// The host has removed them, so they cannot `stay`.
    pub removed: bool,
    pub time_bank_seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Event {
    Table(TableEvent),
    Game(GameEvent),
}

impl Event {
    pub fn playing_time(&self) -> Duration {
        match self {
            Self::Table(_) => Duration::ZERO,
            Self::Game(event) => event.playing_time(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(tag = "kind")]
pub enum TableEvent {
    #[serde(rename = "table.sat")]
    Sat { seat: Seat, name: String, stack: Chips },
    #[serde(rename = "table.left")]
    Left { seat: Seat, name: String, stack: Chips, because: LeftBecause },
    #[serde(rename = "table.topped_up")]
    ToppedUp { seat: Seat, amount: Chips },
    #[serde(rename = "table.away")]
    Away { seat: Seat, timed_out: bool },
    #[serde(rename = "table.back")]
    Back { seat: Seat },
    #[serde(rename = "table.host")]
    NewHost { seat: Seat },
    /// An `open` table was closed, and is deleted.
    #[serde(rename = "table.closed")]
    Closed,
    #[serde(rename = "table.settled")]
    Settled,
    #[serde(rename = "table.impounded")]
    Impounded,
    /// Changes that are `pending` are announced again when the hand ends and they apply.
    #[serde(rename = "table.changed")]
    Changed { changes: Changes, pending: bool },
    #[serde(rename = "table.paused")]
    Paused,
    #[serde(rename = "table.resumed")]
    Resumed,
    /// The seat goes when the hand ends.
    #[serde(rename = "table.removing")]
    Removing { seat: Seat },
    /// With no `seat`, it is the whole table.
    #[serde(rename = "table.muted")]
    Muted {
        seat: Option<Seat>,
        muted: bool,
        /// Someone who is waiting for a chair is not yet among the view's seats.
        #[serde(default)]
        name: Option<String>,
    },
    #[serde(rename = "table.time_bank")]
    TimeBank { seat: Seat, seconds: u32 },
    /// The clock plays this one turn, and the player is not marked away.
    #[serde(rename = "table.missed_turn")]
    MissedTurn { seat: Seat },
    #[serde(rename = "table.renamed")]
    Renamed { seat: Seat, was: String, name: String },
    /// Follows a `table.changed` that has `rules`, with all of them in words.
    #[serde(rename = "table.rules")]
    Rules { words: String, pending: bool },
    /// A tournament's new level, which applies from the next hand.
    #[serde(rename = "table.level")]
    Level { level: u32, blinds: BlindLevel },
    #[serde(rename = "table.avatar")]
    NewAvatar { seat: Seat, avatar: Avatar },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum LeftBecause {
    Asked,
    Idle,
    Closed,
    Removed,
    // The rest happen only at a night's tables, or a tournament's.
    Moved,
    Broke,
    NightOver,
    KnockedOut,
    TournamentOver,
}

/// A row of the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TableSummary {
    pub id: TableId,
    pub game: Game,
    pub tier: String,
    pub name: Option<String>,
    pub status: Status,
    pub phase: String,
    /// People seated or waiting to be. A chair is free while this is under `seats`.
    pub humans: u8,
    pub seats: u8,
    pub host_name: String,
    #[serde(default)]
    pub paused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ChatLine {
    pub id: ChatId,
    pub hand_no: HandNo,
    pub name: String,
    pub body: String,
    pub said_at: UnixSeconds,
    /// Whether the viewer's account said it.
    pub mine: bool,
}
