//! Picking out the five cards that play, without the evaluator's lookup tables.

use std::cmp::Reverse;

use super::{
    BestFive,
    hole::{pairs, triples},
};
use crate::cards::{Card, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    Trips,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}

const WHEEL: [Rank; 5] = [Rank::Ace, Rank::Five, Rank::Four, Rank::Three, Rank::Two];

impl BestFive {
    /// The best five of five to seven different cards, with the ones that matter most first.
    pub fn of(cards: &[Card]) -> Option<Self> {
        let repeats = |(at, card): (usize, &Card)| cards[..at].contains(card);
        if cards.len() > 7 || cards.iter().enumerate().any(repeats) {
            return None;
        }
        let pick = |mask: u8| {
            let mut picked = (0..).zip(cards).filter(|(bit, _)| (mask >> bit) & 1 == 1);
            let mut next = || picked.next().map(|(_, card)| *card);
            Some(Self([next()?, next()?, next()?, next()?, next()?]))
        };
        let fives = (0..1u8 << cards.len()).filter(|mask| mask.count_ones() == 5).filter_map(pick);
        fives.max_by_key(Self::strength).map(Self::arranged)
    }

    /// The best high hand: of any five with two hole cards, and with more, of exactly two of them.
    pub fn high(hole: &[Card], board: &[Card]) -> Option<Self> {
        if hole.len() <= 2 {
            return Self::of(&[hole, board].concat());
        }
        let with = |[a, b]: [Card; 2]| triples(board).map(move |[c, d, e]| Self([a, b, c, d, e]));
        pairs(hole).flat_map(with).max_by_key(Self::strength).map(Self::arranged)
    }

    pub fn category(&self) -> Category {
        self.strength().0
    }

    fn strength(&self) -> (Category, [Rank; 5]) {
        let ranks = self.ranks();
        let flush = self.0.iter().all(|card| card.suit() == self.0[0].suit());
        let straight = ranks[0] as usize == ranks[4] as usize + 4 || ranks[4] == Rank::Ace;
        // The fourth card is in the second group whenever that group is a pair.
        let category = match (self.count(ranks[0]), self.count(ranks[3])) {
            (4, _) => Category::Quads,
            (3, 2) => Category::FullHouse,
            (3, _) => Category::Trips,
            (2, 2) => Category::TwoPair,
            (2, _) => Category::Pair,
            _ if straight && flush => Category::StraightFlush,
            _ if flush => Category::Flush,
            _ if straight => Category::Straight,
            _ => Category::HighCard,
        };
        (category, ranks)
    }

    /// In the order that breaks ties.
    pub(super) fn ranks(&self) -> [Rank; 5] {
        self.arranged().0.map(Card::rank)
    }

    fn arranged(self) -> Self {
        let mut counted = self.0.map(|card| Reverse((self.count(card.rank()), card)));
        counted.sort_unstable();
        let mut cards = counted.map(|Reverse((_, card))| card);
        if cards.map(Card::rank) == WHEEL {
            cards.rotate_left(1);
        }
        Self(cards)
    }

    fn count(&self, rank: Rank) -> usize {
        self.0.iter().filter(|card| card.rank() == rank).count()
    }
}
