//! A table's chairs as stored format 1 lays them out.

use crate::{chips::Chips, stored_types};

stored_types! {
    pub struct Chairs = super::Chairs {
        chairs: Vec<Chair>, buy_in: BuyIn, house: HouseTally, paused: bool,
    };
    struct Chair = super::Chair { occupant: Option<Occupant>, regular: Option<String> };
    struct Occupant = super::Occupant {
        name: String, bot: bool, stack: Chips, bought_in: Chips, rake: Chips, away: bool,
    };
    struct BuyIn = crate::table::BuyIn { min: Chips, max: Chips };
    struct HouseTally = super::HouseTally { put_in: Chips, took_out: Chips, raked: Chips };
}
