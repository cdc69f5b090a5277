//! What an owner is told of their gear. gogobee does all the arithmetic.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::euros::Euros;

/// gogobee's number for an item. Zero is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ItemId(pub i64);

impl ItemId {
    pub fn is_none(&self) -> bool {
        self.0 == 0
    }
}

/// The weapon, armor, helmet, boots or tool.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "GearSlot"))]
#[serde(default)]
pub struct Slot {
    pub slot: String,
    pub name: String,
    pub tier: i64,
    pub condition: i64,
    pub masterwork: bool,
    pub arena_tier: i64,
    pub can_take_off: bool,
    /// Zero when there is no better.
    pub next_tier: i64,
    pub next_name: String,
    pub next_price: Euros,
    /// Zero when it is whole.
    pub repair_cost: Euros,
}

/// An item beside the one that it would replace.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Comparison {
    /// `upgrade`, `downgrade`, `sidegrade`, `same`, `new` or `inert`.
    pub verdict: String,
    pub vs_name: String,
    pub vs_slot: String,
    #[serde(deserialize_with = "super::json::exact")]
    pub deltas: Vec<Difference>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Difference {
    pub label: String,
    pub better: bool,
    pub text: String,
}
