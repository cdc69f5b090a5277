//! The stakes and table sizes that a game offers.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Blinds, Chairs, Setup};
use crate::{
    chips::{BasisPoints, Chips},
    seed::Seed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct BuyIn {
    pub min: Chips,
    pub max: Chips,
}

impl BuyIn {
    pub const fn new(min: u64, max: u64) -> Self {
        Self { min: Chips::new(min), max: Chips::new(max) }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Tier {
    /// The name that programs use, such as `low`.
    pub key: &'static str,
    pub title: &'static str,
    /// What a hand costs, in words, such as "5/10 blinds".
    pub stakes: &'static str,
    pub buy_in: BuyIn,
    /// How many bots sit down when the host does not say.
    pub bots: u8,
}

impl Tier {
    /// What a game for points has in place of a tier. It is in no offer, since only nights have one.
    pub const POINTS: Self = Self {
        key: "points",
        title: "Points",
        stakes: "for points",
        buy_in: BuyIn::new(0, 0),
        bots: 0,
    };
}

#[derive(Debug, PartialEq, Eq)]
pub struct Offer {
    pub title: &'static str,
    pub tiers: &'static [Tier],
    pub min_seats: u8,
    pub max_seats: u8,
    pub max_bots: u8,
    /// Whether the game has blinds, which its host may choose and change.
    pub has_blinds: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupRefusal {
    #[error("Choose a tier: {}.", .0.tiers.iter().map(|t| t.key).collect::<Vec<_>>().join(", "))]
    Tier(&'static Offer),
    #[error("A table has {} to {} seats.", .0.min_seats, .0.max_seats)]
    Seats(&'static Offer),
    #[error("This table has room for at most {0} bots.")]
    Bots(u8),
    #[error("The blinds are two whole numbers from 1 to {}, the small one first.", Blinds::MOST)]
    Blinds,
    #[error("Bots play only the standard tiers. Choose one of those, or have no bots.")]
    BotsAtOwnBlinds,
}

impl Offer {
    pub fn tier(&self, key: &str) -> Option<&'static Tier> {
        self.tiers.iter().find(|tier| tier.key == key)
    }

    /// Checks what a host asked for, and fills in what they left out.
    pub fn setup(
        &'static self,
        tier: &str,
        seats: Option<u8>,
        bots: Option<u8>,
        rake: BasisPoints,
        seed: Seed,
    ) -> Result<Setup, SetupRefusal> {
        let tier = self.tier(tier).ok_or(SetupRefusal::Tier(self))?;
        if seats.is_some_and(|seats| !(self.min_seats..=self.max_seats).contains(&seats)) {
            return Err(SetupRefusal::Seats(self));
        }
        let room = self.max_bots.min(seats.unwrap_or(self.max_seats) - 1);
        let bots = bots.unwrap_or(tier.bots.min(room));
        if bots > room {
            return Err(SetupRefusal::Bots(room));
        }
        let seats = seats.unwrap_or(self.min_seats.max(bots + 1));
        Ok(Setup {
            tier,
            chairs: Chairs::with_regulars_from(seed.bytes()[0], seats, bots, tier.buy_in),
            rake,
            seven_zero: false,
            seed,
        })
    }
}
