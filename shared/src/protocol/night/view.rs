//! A night as one viewer sees it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{BiggestPot, NightLine, NightTerms, Payment};
use crate::{
    chips::Chips,
    games::Game,
    ids::{NightId, RequestNo, TableId},
    protocol::{ClubName, Felt, Net, PlayerRef},
    table::BuyIn,
    time::Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum NightStatus {
    /// People may sit and talk, and nothing is dealt.
    Planned,
    Running,
    Ended,
    Cancelled,
}

impl NightStatus {
    pub fn is_live(self) -> bool {
        matches!(self, Self::Planned | Self::Running)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NightView {
    pub id: NightId,
    pub name: String,
    pub status: NightStatus,
    pub paused: bool,
    /// It is `running` only until its last hands are over.
    pub ending: bool,
    /// When it is to start or, if it was started sooner, when it did.
    pub starts_at_ms: Option<Timestamp>,
    pub ended_ms: Option<Timestamp>,
    pub weekly: bool,
    pub time_zone: Option<String>,
    /// The night that follows a weekly one, once this is over.
    pub next: Option<NightId>,
    pub club: Option<ClubName>,
    pub felt: Option<Felt>,
    pub owner: String,
    /// With the defaults filled in, but for `turn_seconds`, which is otherwise the casino's.
    #[serde(flatten)]
    pub terms: NightTerms,
    /// What a hand costs, in words.
    pub stakes: String,
    /// Those that are in use.
    pub tables: Vec<TableId>,
    /// The same tables, with their chairs.
    pub seating: Vec<NightTable>,
    /// Everyone who has answered, sat, talked or hosted, in the order that they came.
    pub guests: Vec<Guest>,
    /// The first gets the next chair.
    pub waiting: Vec<Queued>,
    /// Oldest first.
    pub requests: Vec<ChipRequest>,
    /// Those who have bought in, the biggest winner first.
    pub people: Vec<NightLine>,
    /// What the bots or the dealer have won. With the people's nets it adds up to zero.
    pub house_net: Net,
    /// Up to three names, once it has ended.
    pub podium: Vec<String>,
    pub biggest_pot: Option<BiggestPot>,
    /// Once it has ended.
    pub payments: Vec<Payment>,
    /// Whether only hosts may talk.
    pub quiet: bool,
    pub you: YourNight,
    /// Whether `sit_at_night` would work for this viewer, given a name.
    pub can_sit: bool,
    pub can_rsvp: bool,
    /// They have a request or a place on the waiting list, or are about to change tables.
    pub can_withdraw: bool,
    pub can_talk: bool,
    /// Whether they may approve, decline, change, move, remove and mute.
    pub can_host: bool,
    pub can_name_hosts: bool,
    pub can_start: bool,
    pub can_pause: bool,
    pub can_resume: bool,
    pub can_add_table: bool,
    pub can_even_out: bool,
    pub can_end: bool,
    pub can_cancel: bool,
}

/// The viewer's own part in a night.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct YourNight {
    pub table: Option<TableId>,
    /// Where they go when their hand ends.
    pub moving_to: Option<TableId>,
    /// What they may bring, which is at least the stack that they last left with.
    pub buy_in: BuyIn,
    pub coming: Option<bool>,
    /// A host declined their last request.
    pub declined: bool,
    /// Why they cannot sit, if they are not seated and cannot.
    pub no_seat: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NightTable {
    pub id: TableId,
    /// From 1.
    pub number: u8,
    pub seats: u8,
    pub people: u8,
    /// Whether the viewer may change to it.
    pub can_move_here: bool,
    pub can_break: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Guest {
    pub player: PlayerRef,
    /// No two at a night are alike.
    pub name: String,
    /// `null` if they have not said. Asking for a seat says yes.
    pub coming: Option<bool>,
    pub host: bool,
    pub owner: bool,
    pub muted: bool,
    pub barred: bool,
    pub table: Option<TableId>,
    pub you: bool,
}

/// Someone on the waiting list.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Queued {
    pub player: PlayerRef,
    pub name: String,
    pub amount: Chips,
    pub you: bool,
}

/// A buy-in or rebuy that waits for a host.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ChipRequest {
    pub id: RequestNo,
    pub player: PlayerRef,
    pub name: String,
    pub amount: Chips,
    pub rebuy: bool,
    /// What a host may change the amount to.
    pub allowed: BuyIn,
    pub you: bool,
}

/// What a table's frames say of the night that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TableNight {
    pub id: NightId,
    pub number: u8,
    /// Until then the table reads as `paused`.
    pub started: bool,
    /// The running hand is the last.
    pub ending: bool,
    /// Whether a top-up waits for a host.
    pub approve: bool,
    /// Whether the viewer is one of its hosts, seated or not.
    pub can_host: bool,
}

/// A row of a list of nights.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NightSummary {
    pub id: NightId,
    pub name: String,
    pub game: Game,
    pub tier: String,
    pub status: NightStatus,
    pub starts_at_ms: Option<Timestamp>,
    pub ended_ms: Option<Timestamp>,
    pub weekly: bool,
    pub club_name: Option<String>,
    /// How many are coming or, once it has ended, how many bought in.
    pub players: u32,
    pub winner: Option<String>,
    pub winner_net: Option<Net>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Nights {
    /// Running ones, planned ones by their start, and then past ones, newest first.
    pub nights: Vec<NightSummary>,
    /// What to pass as `before` for more past ones, if there are any.
    pub older: Option<NightId>,
}
