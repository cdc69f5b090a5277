//! Round games on the wire.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::{
    chips::Chips,
    fair::{ClientSeed, Proof},
    games::{Game, GameView},
    ids::Decision,
    round::{RoundKind, RoundMove, RoundStart, RoundView},
};

/// A table game or a round game. JSON has just its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum AnyGame {
    Table(Game),
    Round(RoundKind),
}

impl AnyGame {
    pub fn table(self) -> Option<Game> {
        match self {
            Self::Table(game) => Some(game),
            Self::Round(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum AnyView {
    Table(GameView),
    Round(RoundView),
}

impl AnyView {
    pub fn table(self) -> Option<GameView> {
        match self {
            Self::Table(view) => Some(view),
            Self::Round(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct StartRequest {
    pub client_seed: Option<ClientSeed>,
    #[serde(flatten)]
    pub start: RoundStart,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PlayRequest {
    /// The round's `decision` that this answers. If the round has moved on, it is a conflict.
    pub decision: Option<Decision>,
    #[serde(flatten)]
    pub play: RoundMove,
}

/// A player's latest round, running or finished.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct RoundInfo {
    /// Goes up with every change, and never repeats for a player.
    pub decision: Decision,
    pub stake: Chips,
    /// Set once the round is over.
    pub payout: Option<Chips>,
    /// Crash has none here, because its seed is the whole room's.
    pub proof: Option<Proof>,
    pub view: RoundView,
}
