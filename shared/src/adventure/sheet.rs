//! An adventurer's public sheet, and the belongings that only their player sees.

use serde::{Deserialize, Serialize};

use crate::euros::Euros;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Sheet {
    pub hp_current: i64,
    pub hp_max: i64,
    pub temp_hp: i64,
    pub armor_class: i64,
    /// In the order of [`Sheet::ABILITIES`], as are the modifiers.
    pub abilities: Vec<i64>,
    pub modifiers: Vec<i64>,
    pub gear: Vec<Gear>,
    pub supplies: i64,
    pub threat_level: i64,
    pub room: String,
}

impl Sheet {
    pub const ABILITIES: [&str; 6] = ["STR", "DEX", "CON", "INT", "WIS", "CHA"];
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Gear {
    pub slot: String,
    pub name: String,
    pub tier: i64,
    pub condition: i64,
    pub masterwork: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Belongings {
    pub inventory: Vec<Item>,
    pub vault: Vec<Item>,
    pub house: House,
    pub pets: Vec<Pet>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Item {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub tier: i64,
    pub value: Euros,
    pub temper: i64,
}

/// Tier 0 is no house.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct House {
    pub tier: i64,
    pub loan_balance: Euros,
    pub autopay: bool,
    pub rate: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Pet {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub level: i64,
    pub xp: i64,
    pub armor_tier: i64,
}
