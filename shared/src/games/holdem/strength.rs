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
        let all = hole.iter().chain(board).fold(0_u64, |all, card| all | 1 << card.index());
        let are_distinct = all.count_ones() as usize == hole.len() + board.len();
        if hole.len() <= 2 || board.len() < 3 || !are_distinct {
            return Holding::default().and(board).and(hole).strength();
        }
        // The bots spend most of their time here, so no card is checked again.
        let with = |mut hand: Hand, cards: &[Card]| {
            cards.iter().for_each(|card| hand.insert_unchecked(&CARDS[card.index()]));
            hand
        };
        let mut best = PokerHandRank(0);
        pairs(hole).for_each(|pair| {
            let own = with(Hand::new(), &pair);
            triples(board).for_each(|three| best = best.max(poker_rank(&with(own, &three))));
        });
        Self(best)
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
