//! What everyone is shown of how a hand ended.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{BestFive, rules::is_default};
use crate::{cards::Card, chips::Chips, ids::Seat};

/// One seat's share of one pot.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Award {
    /// 0 is the main pot, and side pots follow.
    pub pot: u8,
    pub seat: Seat,
    /// The winner's name, which outlasts their stay in the chair.
    pub name: String,
    /// After rake.
    pub amount: Chips,
    pub rake: Chips,
    /// Whether another seat shares this pot.
    pub split: bool,
    /// Absent when everyone else folded. For the low half it is the low.
    pub hand: Option<BestFive>,
    /// 1 or 2, if the pot was divided between two boards or runs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub board: Option<u8>,
    /// Only at a showdown of hi-lo.
    #[serde(default, skip_serializing_if = "is_default")]
    pub half: Option<Half>,
    /// Whether an equal hand shares this `board` or `half`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Half {
    High,
    Low,
    /// Nobody has a low, so the high takes all.
    Whole,
}

/// What seven-deuce collected. It is no part of a pot.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "SevenDeuceBounty"))]
pub struct Bounty {
    pub seat: Seat,
    pub name: String,
    pub amount: Chips,
    /// What each other seat paid of it.
    pub paid: Vec<(Seat, Chips)>,
}

/// The cards that would have finished the board.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Rabbit {
    pub cards: Vec<Card>,
    /// The same for a second board.
    pub second: Vec<Card>,
}
