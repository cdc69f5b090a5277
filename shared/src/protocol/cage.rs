//! The cage, where the community's euros become chips and go back again.

use std::fmt;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::{chips::Chips, euros::Euros, seed::Seed, time::Timestamp};

/// Names a request or an order to gogobee, which moves money once for each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Guid(pub String);

impl Guid {
    /// 128 random bits. A counter would repeat after a restored backup, and go unpaid.
    pub fn random(seed: Seed) -> Self {
        Self(seed.to_hex().chars().take(32).collect())
    }
}

impl fmt::Display for Guid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum EscrowKind {
    Buyin,
    Cashout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum EscrowState {
    Requested,
    /// The euros may have moved, so only a verdict ends it.
    Claimed,
    Funded,
    Settled,
    Rejected,
    Expired,
}

impl EscrowState {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Requested | Self::Claimed)
    }
}

/// A player's dealings with the cage, under the gogobee bank.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Cage {
    /// The most that they may ask for now.
    pub may_buy: Chips,
    /// gogobee has not polled lately, so requests will wait.
    pub unattended: bool,
    /// Open requests, then the latest finished ones.
    pub requests: Vec<CageRequest>,
    /// Why they may ask for no more than `may_buy`, as a sentence.
    #[serde(default)]
    pub buy_limit: String,
    /// Why they cannot cash out now, if they cannot.
    pub no_cashout: Option<String>,
}

impl Cage {
    /// The most of each sort that `requests` has.
    pub const OPEN_REQUESTS: u8 = 100;
    pub const ENDED_REQUESTS: u8 = 20;
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct CageRequest {
    pub guid: Guid,
    pub kind: EscrowKind,
    pub amount: Chips,
    pub state: EscrowState,
    /// Where it stands, or why it was refused, as a sentence.
    pub progress: String,
    /// What gogobee said the player had afterwards.
    pub balance_after: Option<Euros>,
    pub created_ms: Timestamp,
}

/// For admins: a request that gogobee has claimed and not answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Unanswered {
    pub guid: Guid,
    pub matrix_user: String,
    pub kind: EscrowKind,
    pub amount: Chips,
    pub first_claimed_ms: Timestamp,
}

/// Some of a player's requests, newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct CageRequests {
    pub requests: Vec<CageRequest>,
    /// What to pass as `before` for more, if there are any.
    pub older: Option<Guid>,
}

/// What a player can spend at the cage without going into debt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Funds {
    /// gogobee's latest word on their balance, less their open buy-ins. It may be unknown.
    pub euro: Option<Euros>,
}

/// For admins: a verdict that went against how a request or an order had ended. It changed
/// nothing here, but euros may have moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Contradiction {
    pub guid: Guid,
    pub username: String,
    /// Such as "Buy-in of 500".
    pub about: String,
    /// How it ended here.
    pub stands: String,
    /// What gogobee said afterwards.
    pub verdict: String,
    pub received_ms: Timestamp,
}
