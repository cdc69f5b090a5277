//! What a player asks gogobee to do with their own adventurer.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Belongings, ItemId, Token};
use crate::{
    euros::Euros,
    protocol::{ApiError, ErrorCode, Guid},
    time::UnixSeconds,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum EquipAction {
    Equip,
    Unequip,
    Upgrade,
    Repair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Leaves a run with its loot.
    Extract,
    /// Takes the day's bout against the boss.
    SiegeJoin,
}

/// `equip` reads `item_id`, and the others `slot`. `upgrade` also reads the wanted `tier`.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct EquipRequest {
    pub kind: EquipAction,
    pub item_id: Option<ItemId>,
    pub slot: Option<String>,
    pub tier: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Task {
    Equipment { action: EquipAction, item_id: ItemId, item_name: String, slot: String, tier: i64 },
    Adventure { action: Deed, token: Token, character_name: String },
}

/// Where an order stands: `pending`, `cancelled`, `expired`, or gogobee's verdict.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Ruling(pub String);

impl Ruling {
    pub const PENDING: &str = "pending";
    pub const CANCELLED: &str = "cancelled";
    pub const EXPIRED: &str = "expired";
    pub const APPLIED: &str = "applied";

    pub fn is_pending(&self) -> bool {
        self.0 == Self::PENDING
    }

    /// The cause of a refusal, such as `not_worn`.
    pub fn rejection(&self) -> Option<&str> {
        self.0.strip_prefix("rejected_")
    }
}

/// An order for equipment or for the adventure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct SheetOrder {
    pub guid: Guid,
    pub owner_localpart: String,
    #[serde(flatten)]
    pub task: Task,
    /// gogobee's verdicts are `applied`, and any that begins `rejected_`.
    pub status: Ruling,
    /// gogobee's words on its verdict.
    pub detail: String,
    pub created_at: UnixSeconds,
    pub updated_at: UnixSeconds,
    /// gogobee has not been offered it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_cancel: bool,
    /// It is pending, and gogobee has not asked for such orders lately.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unattended: bool,
}

impl Belongings {
    /// gogobee trusts what it is offered, so a request must fit what it last pushed.
    pub fn task(&self, request: &EquipRequest) -> Result<Task, ApiError> {
        use EquipAction::{Equip, Repair, Unequip, Upgrade};
        let invalid = |why: &str| ErrorCode::Invalid.because(why);
        let task = |item_id, name: &str, slot: &str, tier| Task::Equipment {
            action: request.kind,
            item_id,
            item_name: name.to_owned(),
            slot: slot.to_owned(),
            tier,
        };
        if request.kind == Equip {
            let id = request.item_id.filter(|id| !id.is_none());
            let id = id.ok_or_else(|| invalid("Say which item to wear, with `item_id`."))?;
            let item = self.inventory.iter().find(|item| item.id == id);
            let item = item.ok_or_else(|| invalid("Your backpack has no such item to wear."))?;
            return Ok(task(id, &item.name, item.slot.as_deref().unwrap_or_default(), item.tier));
        }
        let slot = request.slot.as_deref().filter(|slot| !slot.is_empty());
        let slot = slot.ok_or_else(|| invalid("Say which `slot`."))?;
        let worn = self.equipped.iter().find(|item| item.slot.as_deref() == Some(slot));
        let none = ItemId::default();
        match (request.kind, worn, self.slots.iter().find(|gear| gear.slot == slot)) {
            (Unequip, Some(worn), _) => Ok(task(worn.id, &worn.name, slot, worn.tier)),
            (Unequip, _, Some(gear)) if gear.can_take_off => {
                Ok(task(none, &gear.name, slot, gear.tier))
            }
            (Unequip, ..) => Err(invalid("Nothing there can be taken off.")),
            (_, _, None) => Err(invalid("You have no gear in that slot.")),
            (Upgrade, _, Some(gear)) => match gear.next_tier {
                0 => Err(invalid("There is nothing better for that slot.")),
                next if request.tier == Some(next) => Ok(task(none, &gear.next_name, slot, next)),
                next => Err(invalid(&format!("That slot’s next `tier` is {next}."))),
            },
            (Repair, _, Some(gear)) if gear.repair_cost > Euros::default() => {
                Ok(task(none, &gear.name, slot, gear.tier))
            }
            _ => Err(invalid("That needs no repair.")),
        }
    }
}
