//! Which cards of the deck a hand uses, and turning up its boards.

use std::collections::BTreeSet;

use super::{Boards, Hole, PublicEvent, Rabbit, Refusal, Street, hand::Hand, stakes::Terms};
use crate::{cards::Card, ids::Seat};

/// Each seat's hole cards in seat order, then the board, and then a second one if it may be needed.
pub(super) struct Cards {
    holes: Vec<(Seat, Hole)>,
    pub board: [Card; 5],
    pub second: Option<[Card; 5]>,
}

impl Cards {
    pub fn cut(deck: &[Card], seats: &[Seat], terms: &Terms) -> Result<Self, Refusal> {
        let each = terms.rules.game.hole_cards();
        let (holes, rest) = deck.split_at_checked(each * seats.len()).ok_or(Refusal::BadDeck)?;
        let (&board, rest) = rest.split_first_chunk().ok_or(Refusal::BadDeck)?;
        let needs_second = terms.run_twice || terms.rules.boards == Boards::Two;
        let second = needs_second.then(|| rest.first_chunk().copied().ok_or(Refusal::BadDeck));
        if deck.iter().collect::<BTreeSet<_>>().len() < deck.len() {
            return Err(Refusal::BadDeck);
        }
        let holes = seats.iter().copied().zip(holes.chunks(each).map(Hole::of)).collect();
        Ok(Self { holes, board, second: second.transpose()? })
    }

    pub fn hole(&self, seat: Seat) -> Option<Hole> {
        self.holes.iter().find(|(owner, _)| *owner == seat).map(|(_, hole)| *hole)
    }
}

impl Street {
    /// The places on a board of the cards that it brings.
    pub(super) fn places(self) -> std::ops::Range<usize> {
        match self {
            Self::Preflop => 0..0,
            Self::Flop => 0..3,
            Self::Turn => 3..4,
            Self::River => 4..5,
        }
    }

    pub(super) fn next(self) -> Option<Self> {
        [Self::Flop, Self::Turn, Self::River].get(self as usize).copied()
    }
}

impl Hand {
    pub fn cards(&self) -> Cards {
        let holes = self.players.iter().map(|player| (player.seat(), player.hole)).collect();
        Cards { holes, board: self.runout, second: self.second }
    }

    pub fn board(&self) -> &[Card] {
        &self.runout[..self.street.places().end]
    }

    /// The second board's own five cards, if it is in play. A second run shares its first few.
    fn second_runout(&self) -> Option<[Card; 5]> {
        let is_double = self.terms.rules.boards == Boards::Two;
        let shared = self.run_twice_from.or(is_double.then_some(Street::Preflop))?.places().end;
        let own = self.second?;
        Some(std::array::from_fn(|at| if at < shared { self.runout[at] } else { own[at] }))
    }

    /// Empty unless there is one.
    pub fn second_board(&self) -> Vec<Card> {
        let dealt = self.board().len();
        self.second_runout().map(|cards| cards[..dealt].to_vec()).unwrap_or_default()
    }

    pub fn turn_up(&mut self, street: Street, seen: &mut Vec<PublicEvent>) {
        self.street = street;
        seen.push(PublicEvent::Board { street, cards: self.runout[street.places()].to_vec() });
        if self.terms.rules.boards == Boards::Two {
            self.turn_up_second(street, seen);
        }
    }

    fn turn_up_second(&self, street: Street, seen: &mut Vec<PublicEvent>) {
        let cards = self.second.map(|cards| cards[street.places()].to_vec());
        seen.extend(cards.map(|cards| PublicEvent::SecondBoard { street, cards }));
    }

    /// Call when the betting is over, with the hands turned up.
    pub fn offer_second_run(&mut self, seen: &mut Vec<PublicEvent>) {
        let is_open = self.run_twice_from.is_none() && self.street != Street::River;
        if self.terms.run_twice && is_open && self.still_in().all(|player| player.runs_twice) {
            self.run_twice_from = Some(self.street);
            seen.push(PublicEvent::RunTwice);
        }
    }

    /// Call when the first run has reached the river.
    pub fn run_again(&self, seen: &mut Vec<PublicEvent>) {
        let first = self.run_twice_from.and_then(Street::next);
        for street in std::iter::successors(first, |street| street.next()) {
            self.turn_up_second(street, seen);
        }
    }

    /// The cards that were still to come, if the rules let anyone see them.
    pub fn rest(&self) -> Option<Rabbit> {
        let dealt = self.board().len();
        let rest = |cards: [Card; 5]| cards[dealt..].to_vec();
        (self.terms.rabbit && self.to_act.is_none() && dealt < 5).then(|| Rabbit {
            cards: rest(self.runout),
            second: self.second_runout().map(rest).unwrap_or_default(),
        })
    }

    pub fn may_hunt_rabbit(&self) -> bool {
        self.terms.rabbit && self.to_act.is_none() && self.street != Street::River && !self.hunted
    }

    pub fn hunt_rabbit(&mut self) -> Result<PublicEvent, Refusal> {
        let rest = self.rest().filter(|_| !self.hunted).ok_or(Refusal::NoRabbit)?;
        self.hunted = true;
        Ok(PublicEvent::Rabbit(rest))
    }
}
