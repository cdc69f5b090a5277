//! Omaha's low hands: eight or better.

use std::cmp::{Ordering, Reverse};

use super::{
    BestFive,
    hole::{pairs, triples},
};
use crate::cards::{Card, Rank};

/// Five different ranks, as a bit for each from the ace up. The better low is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Low(u8);

impl Ord for Low {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cmp(&self.0)
    }
}

impl PartialOrd for Low {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn bit(card: Card) -> u8 {
    match card.rank() {
        Rank::Ace => 1,
        rank if rank <= Rank::Eight => 2 << rank as u8,
        _ => 0,
    }
}

fn bits(cards: &[Card]) -> u8 {
    cards.iter().fold(0, |bits, &card| bits | bit(card))
}

impl Low {
    /// The best of exactly two cards from `hole` and three from `board`.
    pub fn of(hole: &[Card], board: &[Card]) -> Option<Self> {
        let board = bits(board);
        let with = |pair: [Card; 2]| {
            let own = bits(&pair);
            let rest = board & !own;
            let above_three = (0..3).fold(rest, |rest, _| rest & rest.wrapping_sub(1));
            let all = own | (rest ^ above_three);
            (all.count_ones() == 5).then_some(Self(all))
        };
        (board.count_ones() >= 3).then(|| pairs(hole).filter_map(with).max()).flatten()
    }
}

impl BestFive {
    /// The cards of the best low, from the highest down.
    pub fn low(hole: &[Card], board: &[Card]) -> Option<Self> {
        let Low(best) = Low::of(hole, board)?;
        let mut fives =
            pairs(hole).flat_map(|[a, b]| triples(board).map(move |[c, d, e]| [a, b, c, d, e]));
        let mut five = fives.find(|five| bits(five) == best)?;
        five.sort_unstable_by_key(|&card| Reverse(bit(card)));
        Some(Self(five))
    }

    /// Such as "7-5-4-2-A", for the cards of a [`low`](Self::low).
    pub fn low_name(&self) -> String {
        self.0.map(|card| card.rank().letter().to_string()).join("-")
    }
}
