//! The two rule sets, their decks, and the tiers on offer.

use std::iter::repeat_n;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Card, Color, Face, HouseRules};
use crate::{
    chips::{BasisPoints, Chips},
    fair::Deck,
    table::{BuyIn, Offer, Setup, Tier},
};

#[rustfmt::skip]
pub(super) const OFFER: Offer = Offer {
    title: "UNO",
    tiers: &[
        Tier { key: "duel", title: "Duel", stakes: "25 ante", buy_in: BuyIn::new(250, 1000), bots: 1 },
        Tier { key: "table", title: "Table", stakes: "50 ante", buy_in: BuyIn::new(500, 2000), bots: 2 },
        Tier { key: "full", title: "Full", stakes: "100 ante", buy_in: BuyIn::new(1000, 4000), bots: 3 },
        Tier { key: "nm-duel", title: "Duel", stakes: "No Mercy, 25\u{a0}ante", buy_in: BuyIn::new(250, 1000), bots: 1 },
        Tier { key: "nm-table", title: "Table", stakes: "No Mercy, 50\u{a0}ante", buy_in: BuyIn::new(500, 2000), bots: 2 },
        Tier { key: "nm-full", title: "Full", stakes: "No Mercy, 100\u{a0}ante", buy_in: BuyIn::new(1000, 4000), bots: 3 },
    ],
    min_seats: 2,
    max_seats: 10,
    max_bots: 5,
    has_blinds: false,
};

const ANTES_IN_THE_LEAST_BUY_IN: u64 = 10;
pub(super) const CARDS_DEALT: usize = 7;
/// In No Mercy, a seat that holds this many cards is out of the hand.
pub const MERCY_LIMIT: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    Classic,
    NoMercy,
}

impl Rules {
    pub fn of(tier: &Tier) -> Self {
        if tier.key.starts_with("nm-") { Self::NoMercy } else { Self::Classic }
    }

    pub fn sealed_deck(self) -> Deck {
        if self == Self::Classic { Deck::Uno } else { Deck::NoMercy }
    }

    /// The whole deck, in order.
    pub fn deck(self) -> Vec<Card> {
        let mut deck = Vec::new();
        for color in Color::PLAIN.into_iter().chain([Color::Wild]) {
            for &face in Face::ALL {
                let card = Card { color, face };
                deck.extend(repeat_n(card, self.copies(card)));
            }
        }
        deck
    }

    fn copies(self, card: Card) -> usize {
        use Face::*;
        match (self, card.is_wild(), card.face) {
            (Self::Classic, false, Zero) => 1,
            (_, false, face) if face.is_number() => 2,
            (Self::Classic, false, Skip | Reverse | DrawTwo) => 2,
            (Self::Classic, true, Wild | DrawFour) => 4,
            (Self::NoMercy, false, DrawFour | SkipEveryone) => 2,
            (Self::NoMercy, false, DrawTwo | Skip | Reverse | DiscardAll) => 3,
            (Self::NoMercy, true, DrawSix | DrawTen) => 4,
            (Self::NoMercy, true, ReverseFour | Roulette) => 8,
            _ => 0,
        }
    }
}

/// What the host chose for the table.
#[derive(Clone, Copy, PartialEq, Eq, Encode, Decode)]
pub(super) struct Terms {
    /// Zero in a game for points.
    pub ante: Chips,
    pub rake: BasisPoints,
    pub house: HouseRules,
}

impl Terms {
    /// With no house rule but the one that a setup can name.
    pub fn of(setup: &Setup) -> Self {
        let no_mercy = Rules::of(setup.tier) == Rules::NoMercy;
        let seven_zero = setup.seven_zero && no_mercy;
        Self {
            ante: setup.tier.buy_in.min.fraction(1, ANTES_IN_THE_LEAST_BUY_IN),
            rake: setup.rake,
            house: HouseRules { no_mercy, seven_zero, ..HouseRules::default() },
        }
    }

    pub fn rules(self) -> Rules {
        self.house.game()
    }

    pub fn is_for_points(self) -> bool {
        self.house.play_to.is_some()
    }

    /// Only the winner's profit is raked.
    pub fn rake_on(self, pot: Chips) -> Chips {
        self.rake.of(pot.above(self.ante))
    }

    pub fn moves_hands(self, card: Card) -> bool {
        self.house.seven_zero && matches!(card.face, Face::Seven | Face::Zero)
    }
}
