//! What everyone in the room is shown. Until the bust, nothing here depends on the bust point
//! but the commitment.

use std::time::Duration;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::Multiplier;
use crate::{chips::Chips, fair::Proof, time::Timestamp};

/// From a flight's first bet until it takes off.
pub const BETTING_WINDOW: Duration = Duration::from_secs(8);

/// Counts the room's flights from 1.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode, Serialize, Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct FlightNo(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum FlightPhase {
    /// Nobody has bet, so no clock runs.
    Waiting,
    Betting,
    Climbing,
    Busted,
    /// No server was running it for a while, so it ended early.
    Interrupted,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Rider {
    pub name: String,
    pub bet: Chips,
    pub cashed_at: Option<Multiplier>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Flight {
    pub number: FlightNo,
    pub phase: FlightPhase,
    /// When betting closes and the climb begins.
    pub takes_off_ms: Option<Timestamp>,
    pub bust: Option<Multiplier>,
    pub proof: Proof,
    /// In the order that they bet. Only the current and the last flight list them.
    pub riders: Vec<Rider>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Room {
    /// The current flight, then the ones before it, newest first.
    pub flights: Vec<Flight>,
}

impl Room {
    pub const FLIGHTS_SHOWN: u8 = 13;
    pub const FLIGHTS_WITH_RIDERS: usize = 2;
}
