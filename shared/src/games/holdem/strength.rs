//! The fast evaluator, for showdowns and for the bots' sampling.
//!
//! It brings large lookup tables with it, so the client names hands with [`super::BestFive`].

use aya_poker::{
    PokerHandRank, PokerRankCategory,
    base::{CARDS, Hand},
    poker_rank,
};

use super::Category;
use crate::cards::Card;

/// Up to seven different cards.
#[derive(Clone, Copy, Default)]
pub struct Holding(Hand);

/// The stronger hand is the greater, and equal hands split a pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(PokerHandRank);

impl Holding {
    /// Adds cards. One that is already held, or would be an eighth, is left out.
    #[must_use]
    #[inline]
    pub fn and(mut self, cards: &[Card]) -> Self {
        for card in cards {
            // Both decks run by rank and then by suit, from the two of clubs.
            let card = &CARDS[card.index()];
            if self.0.len() < 7 && !self.0.contains(card) {
                self.0.insert_unchecked(card);
            }
        }
        self
    }

    #[inline]
    pub fn strength(self) -> Strength {
        Strength(poker_rank(&self.0))
    }
}

impl Strength {
    /// A small number that orders hands as they rank, for tables indexed by strength.
    pub fn index(self) -> u16 {
        self.0.0
    }

    pub fn category(self) -> Category {
        use PokerRankCategory as Aya;
        match self.0.rank_category() {
            Aya::Ineligible | Aya::HighCard => Category::HighCard,
            Aya::Pair => Category::Pair,
            Aya::TwoPair => Category::TwoPair,
            Aya::ThreeOfAKind => Category::Trips,
            Aya::Straight => Category::Straight,
            Aya::Flush => Category::Flush,
            Aya::FullHouse => Category::FullHouse,
            Aya::FourOfAKind => Category::Quads,
            Aya::StraightFlush | Aya::RoyalFlush => Category::StraightFlush,
        }
    }
}
