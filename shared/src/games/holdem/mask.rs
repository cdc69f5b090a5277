//! Ranks hands by masks of bits. The browser works out the odds of an all-in, and could not carry the
//! evaluator's large tables.

use super::{
    Category,
    hole::{pairs, triples},
};
use crate::cards::Card;

/// Orders hands of up to seven cards: the category, the ranks that make it, then the kickers.
pub(super) type Rating = (Category, u16, u16);

/// Sixteen bits for each suit, with a bit for each rank.
#[derive(Clone, Copy)]
pub(super) struct Mask(u64);

impl Mask {
    pub fn of(cards: &[Card]) -> Self {
        let bit = |card: &Card| 1 << (16 * card.suit() as u32 + card.rank() as u32);
        Self(cards.iter().map(bit).fold(0, |mask, bit: u64| mask | bit))
    }

    pub fn has(self, card: Card) -> bool {
        self.0 & Self::of(&[card]).0 != 0
    }

    /// The best that `hole` makes with `board`, which this is the mask of.
    pub fn best(self, hole: &[Card], board: &[Card]) -> Option<Rating> {
        if hole.len() <= 2 {
            return Some(Self(Self::of(hole).0 | self.0).rank());
        }
        let with = |three: [Card; 3]| {
            let Self(three) = Self::of(&three);
            pairs(hole).map(move |pair| Self(three | Self::of(&pair).0).rank())
        };
        triples(board).flat_map(with).max()
    }

    fn rank(self) -> Rating {
        let suits @ [c, d, h, s] = [0, 16, 32, 48].map(|shift| (self.0 >> shift) as u16);
        let (any, quads) = (c | d | h | s, c & d & h & s);
        let paired = (c & d) | (h & s) | ((c | d) & (h | s));
        let trips = highest((c & d & (h | s)) | (h & s & (c | d)), 1);
        let made = |category: Category, ranks: u16, kickers: u32| {
            (category, ranks, highest(any & !ranks, kickers))
        };
        // Seven cards that hold a flush have no room for quads or a full house.
        match suits.into_iter().find(|suit| suit.count_ones() >= 5) {
            Some(suit) if straight(suit) != 0 => (Category::StraightFlush, straight(suit), 0),
            Some(suit) => (Category::Flush, highest(suit, 5), 0),
            None if quads != 0 => made(Category::Quads, quads, 1),
            None if trips != 0 && paired != trips => {
                (Category::FullHouse, trips, highest(paired & !trips, 1))
            }
            None if straight(any) != 0 => (Category::Straight, straight(any), 0),
            None if trips != 0 => made(Category::Trips, trips, 2),
            None if paired.count_ones() > 1 => made(Category::TwoPair, highest(paired, 2), 1),
            None if paired != 0 => made(Category::Pair, paired, 3),
            None => made(Category::HighCard, 0, 5),
        }
    }
}

fn highest(mut ranks: u16, count: u32) -> u16 {
    while ranks.count_ones() > count {
        ranks &= ranks - 1;
    }
    ranks
}

/// A bit that is higher for a higher straight, or 0 for none.
fn straight(ranks: u16) -> u16 {
    let ranks = ranks << 1 | ranks >> 12;
    highest(ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4, 1)
}
