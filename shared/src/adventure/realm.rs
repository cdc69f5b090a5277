//! The world beyond the town: its zones, who did what first, and everyone's standing.

use serde::{Deserialize, Serialize};

use super::{Token, Unreadable, push::within_limit, read};
use crate::time::UnixSeconds;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Realm {
    pub snapshot_at: UnixSeconds,
    pub zones: Vec<Zone>,
    /// Oldest first.
    pub firsts: Vec<First>,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Zone {
    pub id: String,
    pub display: String,
    pub tier: i64,
    pub level_min: i64,
    pub level_max: i64,
    pub faction: String,
    pub atmosphere: String,
    pub postgame: bool,
    pub first_clear_by: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_clear_token: Option<Token>,
    pub first_clear_at: UnixSeconds,
    pub clears: i64,
    pub clearers: i64,
    #[serde(deserialize_with = "super::json::exact")]
    pub occupants: Vec<Occupant>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "ZoneOccupant"))]
#[serde(default)]
pub struct Occupant {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    pub name: String,
    pub level: i64,
    pub day: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct First {
    /// `zone`, `treasure` or something newer.
    pub kind: String,
    pub target: String,
    pub display: String,
    pub tier: i64,
    pub holder: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    pub at_unix: UnixSeconds,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "RealmStanding"))]
#[serde(default)]
pub struct Standing {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    pub name: String,
    pub level: i64,
    pub class_race: String,
    pub deepest_tier: i64,
    pub clears: i64,
    pub zones: i64,
    pub firsts: i64,
    pub siege_damage: i64,
    pub siege_fights: i64,
}

impl Realm {
    pub fn read(body: &[u8]) -> Result<Self, Unreadable> {
        within_limit(body, ["zones", "firsts", "standings"])?;
        read(body)
    }
}
