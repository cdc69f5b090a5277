//! Why a viewer is not playing at a table.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

/// What keeps the viewer out of the next hand, or from sitting down. It is in each of their frames
/// for as long as it holds.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Hindrance {
    pub cause: HindranceCause,
    /// The cause and the way on, in words.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum HindranceCause {
    Banned,
    Barred,
    DailyLimit,
    /// Their stack does not cover a hand or, if they are not seated, their wallet the buy-in.
    Broke,
    /// They were sat out because the blinds rose past their stack.
    RaisedBlinds,
    TimedOut,
    SittingOut,
    InAnotherGame,
    Full,
    /// New rules make a hand cost more. The move `back` accepts them.
    RaisedCost,
}

impl HindranceCause {
    pub fn because(self, message: impl Into<String>) -> Hindrance {
        Hindrance { cause: self, message: message.into() }
    }
}
