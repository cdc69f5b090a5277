//! An adventurer's public sheet, and the belongings that only their player sees.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Comparison, ItemId, Map, Slot};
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
    #[serde(deserialize_with = "super::json::exact")]
    pub gear: Vec<Gear>,
    pub supplies: i64,
    pub threat_level: i64,
    pub room: String,
    #[serde(deserialize_with = "map_if_readable", skip_serializing_if = "Option::is_none")]
    pub map: Option<Box<Map>>,
}

/// A bad map does not cost the sheet.
fn map_if_readable<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Box<Map>>, D::Error> {
    Ok(Option::deserialize(input).unwrap_or_default())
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
    #[serde(deserialize_with = "super::json::exact")]
    pub inventory: Vec<Item>,
    #[serde(deserialize_with = "super::json::exact")]
    pub vault: Vec<Item>,
    pub house: House,
    #[serde(deserialize_with = "super::json::exact")]
    pub pets: Vec<Pet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub balance: Option<Euros>,
    /// The magic items that are being worn.
    #[serde(deserialize_with = "super::json::exact")]
    pub equipped: Vec<Item>,
    #[serde(deserialize_with = "super::json::exact")]
    pub slots: Vec<Slot>,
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
    /// One in the backpack that has an id can be worn.
    #[serde(skip_serializing_if = "ItemId::is_none")]
    pub id: ItemId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill_source: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub desc: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect: Option<Box<str>>,
    /// It works only with one of its wearer's three bonds.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub attunement: bool,
    /// It has one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub attuned: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compare: Option<Box<Comparison>>,
}

/// Tier 0 is no house.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct House {
    pub tier: i64,
    pub loan_balance: Euros,
    pub autopay: bool,
    /// A percentage: 6.5 is 6.5%.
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
