//! The fast evaluator, for showdowns and for the bots' sampling.
//!
//! It brings large lookup tables with it, so the client names hands with [`super::BestFive`].

use aya_poker::{
    PokerHandRank, PokerRankCategory,
    base::{CARDS, Hand},
    poker_rank,
};

use super::{
    Category,
    hole::{pairs, triples},
};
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
    /// The best high hand: of any five with two hole cards, and with more, of exactly two of them.
    pub fn of(hole: &[Card], board: &[Card]) -> Self {
        let holding = |cards: &[Card]| Holding::default().and(cards);
        if hole.len() <= 2 || board.len() < 3 {
            return holding(board).and(hole).strength();
        }
        let with = |three: [Card; 3]| {
            let three = holding(&three);
            pairs(hole).map(|pair| three.and(&pair).strength()).max()
        };
        triples(board).filter_map(with).max().unwrap_or_else(|| holding(board).strength())
    }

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
