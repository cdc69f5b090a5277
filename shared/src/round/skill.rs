//! The stakes and endings that every skill game shares.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::chips::Chips;

pub const MIN_BET: Chips = Chips::new(10);
pub const MAX_BET: Chips = Chips::new(500);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, Serialize, Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn key(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Start {
    pub bet: Chips,
    pub tier: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Bet from {MIN_BET} to {MAX_BET} chips.")]
pub struct BadBet;

impl Start {
    pub fn check(self) -> Result<Self, BadBet> {
        (MIN_BET..=MAX_BET).contains(&self.bet).then_some(self).ok_or(BadBet)
    }
}

/// Why a round is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "SkillEnding"))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The phrase was solved, the last question answered, or every card brought home.
    Completed,
    OutOfLives,
    WrongAnswer,
    OutOfTime,
    CashedOut,
    GaveUp,
    /// No move was made for `idle_seconds`.
    Idle,
}
