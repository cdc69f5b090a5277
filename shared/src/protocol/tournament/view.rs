//! A tournament as one viewer sees it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{BlindLevel, OwnEntry, TournamentTerms};
use crate::{
    chips::Chips,
    games::Game,
    ids::{TableId, TournamentId},
    protocol::{ClubName, Felt, Payment, PlayerRef},
    time::Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    Registering,
    Running,
    Finished,
    Cancelled,
}

impl TournamentStatus {
    pub fn is_live(self) -> bool {
        matches!(self, Self::Registering | Self::Running)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct LevelClock {
    /// From 1. In a break it is the level that has just ended.
    pub level: u32,
    pub blinds: BlindLevel,
    pub next: BlindLevel,
    pub on_break: bool,
    /// When the level or the break ends. It is `null` during a pause.
    pub ends_ms: Option<Timestamp>,
    /// During a pause: what is left of the level or the break.
    pub paused_seconds: Option<u32>,
    /// When the next break begins, if there are breaks and the clock is running.
    pub next_break_ms: Option<Timestamp>,
    /// When registration closes, if it is open and the clock is running.
    pub late_until_ms: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TournamentView {
    pub id: TournamentId,
    pub name: String,
    pub status: TournamentStatus,
    pub paused: bool,
    pub private: bool,
    /// When it is to start or, once it has, when it did.
    pub starts_at_ms: Option<Timestamp>,
    pub ended_ms: Option<Timestamp>,
    pub club: Option<ClubName>,
    pub felt: Option<Felt>,
    pub owner: String,
    /// With the defaults filled in, but for `entrants`, `payouts`, `rules` and `turn_seconds`.
    /// Preset levels follow the field until the start.
    #[serde(flatten)]
    pub terms: TournamentTerms,
    /// From 1. It is 0 before the start.
    pub level: u32,
    /// While it is running.
    pub clock: Option<LevelClock>,
    /// Until it closes, places and prizes can still change.
    pub registration_open: bool,
    /// The buy-ins, less their bounties.
    pub prize_pool: Chips,
    /// First place first, for the entries so far.
    pub prizes: Vec<Chips>,
    /// A re-entry counts as another.
    pub entry_count: u32,
    pub left: u32,
    pub average_stack: Chips,
    /// How many must go out before all the rest win a prize.
    pub to_money: u32,
    pub hand_for_hand: bool,
    /// Those that are in play.
    pub tables: Vec<TableId>,
    /// The same tables, with their numbers.
    pub seating: Vec<TournamentTable>,
    /// Those who are left by their chips, and then the others by their place. A feed has only the
    /// first [`ENTRIES_PUSHED`](Self::ENTRIES_PUSHED), and the viewer's own.
    pub entries: Vec<EntryLine>,
    /// What a deal would pay now, once few enough are left for one.
    pub deal: Option<DealOffer>,
    /// Whether a deal ended it. Those who were left then got their entry's `prize`, and not `prizes`.
    pub ended_by_deal: bool,
    /// With `own_chips`, once it is over.
    pub payments: Vec<Payment>,
    /// Whether only hosts may talk.
    pub quiet: bool,
    pub muted: Vec<PlayerRef>,
    pub you: Option<OwnEntry>,
    /// Whether `register` would buy this viewer an entry, given a name and the buy-in.
    pub can_register: bool,
    /// Why it would not, for someone who has no entry in play.
    pub no_entry: Option<String>,
    pub can_unregister: bool,
    pub can_talk: bool,
    /// Whether they may mute.
    pub can_host: bool,
    pub can_start: bool,
    pub can_pause: bool,
    pub can_resume: bool,
    pub can_cancel: bool,
}

impl EntryLine {
    /// Its prize and its bounties.
    pub fn won(&self) -> Chips {
        [self.prize, self.bounties].into_iter().sum()
    }
}

impl TournamentView {
    pub const ENTRIES_PUSHED: usize = 30;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TournamentTable {
    pub id: TableId,
    /// From 1.
    pub number: u32,
    pub players: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct EntryLine {
    /// `null` for a bot.
    pub player: Option<PlayerRef>,
    /// No two entrants have the same. A re-entry has its player's.
    pub name: String,
    pub table: Option<TableId>,
    /// As of its last hand's end.
    pub stack: Chips,
    /// By chips, while it is in play. Equal stacks share one.
    pub rank: Option<u32>,
    /// Those who tie share the best of their places.
    pub place: Option<u32>,
    pub prize: Chips,
    pub bounties: Chips,
    pub you: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct DealOffer {
    /// The chip leader first.
    pub lines: Vec<DealLine>,
    /// Everyone has accepted, and it is paid when the running hand ends.
    pub agreed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct DealLine {
    pub name: String,
    pub amount: Chips,
    /// Bots always do.
    pub accepts: bool,
    pub you: bool,
}

/// A row of a list of tournaments.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TournamentSummary {
    pub id: TournamentId,
    pub name: String,
    pub game: Game,
    pub status: TournamentStatus,
    pub buyin: Chips,
    pub own_chips: bool,
    pub starts_at_ms: Option<Timestamp>,
    pub ended_ms: Option<Timestamp>,
    pub club_name: Option<String>,
    /// How many it starts with, if it is a sit-and-go.
    pub entrants: Option<u32>,
    pub entry_count: u32,
    pub left: u32,
    pub level: u32,
    pub registration_open: bool,
    pub prize_pool: Chips,
    pub winner: Option<String>,
    /// Whether the caller has an entry in it, or had one.
    pub entered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Tournaments {
    /// Running ones, then those that are registering by their start, then the latest past ones.
    pub tournaments: Vec<TournamentSummary>,
}
