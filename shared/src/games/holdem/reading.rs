//! What a seat's cards make on each board, for showing which of them play.

use super::{BestFive, Boards, View, hand_name};
use crate::{cards::Card, ids::Seat};

/// One seat's hand on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Made {
    pub high: BestFive,
    /// Only in hi-lo.
    pub low: Option<BestFive>,
}

impl Made {
    pub fn of(hole: &[Card], board: &[Card], hi_lo: bool) -> Option<Self> {
        let low = hi_lo.then(|| BestFive::low(hole, board)).flatten();
        Some(Self { high: BestFive::high(hole, board)?, low })
    }

    pub fn plays_high(&self, card: Card) -> bool {
        self.high.0.contains(&card)
    }

    pub fn plays_low(&self, card: Card) -> bool {
        self.low.is_some_and(|low| low.0.contains(&card))
    }

    /// Such as "a pair of kings, and a 7-5-4-2-A low".
    pub fn name(&self) -> String {
        match self.low {
            Some(low) => format!("{}, and {}", self.high.name(), low.low_words()),
            None => self.high.name(),
        }
    }
}

impl View {
    /// The first board, and the second if the hand has one, even before it has cards.
    pub fn boards(&self) -> impl Iterator<Item = &[Card]> {
        let has_two = self.ran_twice || self.hand_rules.boards == Boards::Two;
        [&self.board[..]].into_iter().chain(has_two.then_some(&self.second_board[..]))
    }

    /// One for each of the [`boards`](Self::boards). It is `None` before that board's flop, and
    /// for cards that the viewer cannot see.
    pub fn made(&self, seat: Seat) -> Vec<Option<Made>> {
        let hole = self.seats.get(seat.index()).map(|at| &at.cards).filter(|hole| !hole.is_empty());
        self.boards().map(|board| Made::of(hole?, board, self.hand_rules.hi_lo)).collect()
    }

    /// What a seat holds so far, in words. Omaha has none before the flop.
    pub fn holding(&self, seat: Seat) -> Option<String> {
        let names: Vec<String> = self.made(seat).iter().flatten().map(Made::name).collect();
        match &names[..] {
            [] => Some(hand_name(self.seats.get(seat.index())?.cards[..].try_into().ok()?, &[])),
            [first, second] => Some(format!("{first} on board 1; {second} on board 2")),
            _ => names.into_iter().next(),
        }
    }
}
