//! What an entrant is told of their own entry, and what a table says of its tournament.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{BlindLevel, LevelClock, TournamentStatus};
use crate::{
    chips::Chips,
    ids::{TableId, TournamentId},
    time::Timestamp,
};

/// A player's latest entry in one tournament. It is small, whatever the field.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct OwnEntry {
    pub tournament: TournamentId,
    /// The tournament's.
    pub name: String,
    pub status: TournamentStatus,
    pub starts_at_ms: Option<Timestamp>,
    /// While it is running.
    pub clock: Option<LevelClock>,
    /// Where their chips are, whether or not they are sitting there.
    pub table: Option<TableId>,
    /// As of their last hand's end.
    pub stack: Chips,
    /// By chips among those who are left, from 1. Equal stacks share one.
    pub rank: Option<u32>,
    pub left: u32,
    pub entry_count: u32,
    pub average_stack: Chips,
    /// How many places win a prize.
    pub paid: u32,
    /// How many must go out before all the rest win one. It is 1 on the bubble.
    pub to_money: u32,
    /// What the next player to go out wins.
    pub next_prize: Chips,
    /// Once they are out, or it is over.
    pub place: Option<u32>,
    pub prize: Chips,
    /// What knocking others out has paid them.
    pub bounties: Chips,
    /// What holds now. One that was not in the last list is news.
    pub notices: Vec<Notice>,
    /// Whether `register` would buy them a new entry.
    pub can_reenter: bool,
    /// Whether they are being blinded off, and `register` would seat them.
    pub can_take_seat: bool,
    pub can_deal: bool,
    pub accepts_deal: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Notice {
    pub kind: NoticeKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum NoticeKind {
    /// Their chips are in play, and they are not at the table.
    BlindedOff,
    /// It lasts for their first two hands at the new table.
    Moved,
    Bubble,
    InTheMoney,
    FinalTable,
    /// Somebody would accept a deal.
    Deal,
    Out,
    Won,
    Cancelled,
}

/// What a table's frames say of the tournament that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TableTournament {
    pub id: TournamentId,
    /// From 1. It is 0 at a frozen table, of which only the `id` is known.
    pub number: u32,
    /// That of the next hand to be dealt.
    pub level: u32,
    pub blinds: BlindLevel,
    /// Why no hand follows this one yet.
    pub hold: Option<Hold>,
    pub hand_for_hand: bool,
    /// Whether everyone who is left is here.
    pub final_table: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    /// For a moment, while players are moved.
    Seating,
    HandForHand,
    Break,
    Paused,
    /// Everyone has accepted a deal.
    Deal,
    /// It would be over, but somebody may still enter again.
    Reentry,
}

impl Hold {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Seating => "The tables are being balanced. Play goes on in a moment.",
            Self::HandForHand => "Hand for hand: the next deal waits for the other tables.",
            Self::Break => "The tournament is on a break.",
            Self::Paused => "The host has paused the tournament.",
            Self::Deal => "Everyone has accepted a deal, so no other hand is dealt.",
            Self::Reentry => "Someone who is out has a moment to enter again.",
        }
    }
}
