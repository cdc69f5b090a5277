//! The public board. Nothing here ties an adventurer to a player, except for that player.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::Sheet;
use crate::time::UnixSeconds;

/// gogobee's anonymous name for an adventurer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Token(pub String);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Adventurer {
    pub token: Token,
    pub name: String,
    pub level: i64,
    pub class_race: String,
    /// `expedition` or `idle`, unless a newer gogobee has more.
    pub status: String,
    pub zone: String,
    pub region: String,
    pub day: i64,
    pub idle_hours: i64,
}

impl Adventurer {
    pub fn is_on_expedition(&self) -> bool {
        self.status == "expedition"
    }
}

/// The answer to `GET /api/roster`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Board {
    pub adventurers: Vec<Adventurer>,
    pub stale: bool,
    /// Zero before the first push.
    pub snapshot_at: UnixSeconds,
    /// The caller's own adventurers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub yours: Vec<Token>,
}

/// One adventurer who is on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Who {
    pub live: bool,
    pub mark: Adventurer,
    pub has_detail: bool,
    pub detail: Option<Sheet>,
    pub stale: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub yours: bool,
}

/// Changes whenever the adventure pages have something new to fetch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Edition {
    pub number: i64,
    pub stale: bool,
}
