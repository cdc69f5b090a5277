//! The tiers on offer, and what a hand costs at each.

use bincode::{Decode, Encode};

use crate::{
    chips::{BasisPoints, Chips},
    table::{Blinds, BuyIn, Offer, Setup, Tier},
};

#[rustfmt::skip]
pub(super) const OFFER: Offer = Offer {
    title: "Hold'em",
    tiers: &[
        Tier { key: "micro", title: "Micro", stakes: "1/2 blinds", buy_in: BuyIn::new(40, 200), bots: 3 },
        Tier { key: "low", title: "Low", stakes: "5/10 blinds", buy_in: BuyIn::new(200, 1000), bots: 3 },
        Tier { key: "high", title: "High", stakes: "25/50 blinds", buy_in: BuyIn::new(1000, 5000), bots: 3 },
    ],
    min_seats: 2,
    max_seats: 9,
    max_bots: 5,
    has_blinds: true,
};

const RAKE_CAP_IN_BIG_BLINDS: u64 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Encode, Decode)]
pub(super) struct Stakes {
    pub small_blind: Chips,
    pub big_blind: Chips,
    pub rake: BasisPoints,
}

impl Stakes {
    pub fn of(setup: &Setup) -> Self {
        let Blinds { small, big } = Blinds::of(setup.tier);
        Self { small_blind: small, big_blind: big, rake: setup.rake }
    }

    pub fn rake_on(self, pot: Chips) -> Chips {
        self.rake.of(pot).min(self.big_blind.times(RAKE_CAP_IN_BIG_BLINDS))
    }
}
