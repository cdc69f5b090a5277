//! The tiers on offer, and what a hand costs at each.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Blind, Boards, Family, HandRules, Rules};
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
    max_seats: 10,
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

    pub fn due(self, blind: Blind) -> Chips {
        match blind {
            Blind::Small => self.small_blind,
            Blind::Big => self.big_blind,
            Blind::Straddle => self.big_blind.times(2),
        }
    }

    pub fn rake_on(self, pot: Chips) -> Chips {
        self.rake.of(pot).min(self.big_blind.times(RAKE_CAP_IN_BIG_BLINDS))
    }
}

/// As much of the table's rules as applies to one hand, which keeps them to its end.
#[derive(Clone, Copy, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
pub(super) struct Terms {
    pub rules: HandRules,
    /// In a bomb pot, the bomb's.
    pub ante: Chips,
    pub big_blind_ante: Chips,
    pub run_twice: bool,
    pub seven_deuce: Chips,
    pub rabbit: bool,
}

impl Terms {
    pub fn of(table: &Rules, rules: HandRules) -> Self {
        let (ante, big_blind_ante) = if rules.is_bomb() {
            (rules.bomb, Chips::ZERO)
        } else {
            (table.ante, table.big_blind_ante)
        };
        Self {
            rules,
            ante,
            big_blind_ante,
            run_twice: table.run_twice && rules.boards == Boards::One,
            seven_deuce: if rules.game == Family::Holdem { table.seven_deuce } else { Chips::ZERO },
            rabbit: table.rabbit,
        }
    }

    /// The rules of a table that deals nothing but such hands.
    pub fn table_rules(self) -> Rules {
        Rules {
            ante: self.ante.above(self.rules.bomb),
            big_blind_ante: self.big_blind_ante,
            bomb: self.rules.bomb,
            double_board: self.rules.boards == Boards::Two,
            run_twice: self.run_twice,
            seven_deuce: self.seven_deuce,
            rabbit: self.rabbit,
            ..self.rules.variant().into()
        }
    }
}
