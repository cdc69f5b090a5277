//! A hand of cards, its total, and what it pays.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::Drawn;
use crate::{
    cards::{Card, Rank},
    chips::Chips,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "BlackjackOutcome"))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Blackjack,
    Won,
    Push,
    Lost,
    Bust,
    Surrendered,
}

impl Outcome {
    /// What comes back of a bet, before rake. Bets are even, so the halves are whole.
    pub fn returns(self, bet: Chips) -> Chips {
        match self {
            Self::Blackjack => bet.fraction(5, 2),
            Self::Won => bet.times(2),
            Self::Push => bet,
            Self::Surrendered => bet.fraction(1, 2),
            Self::Lost | Self::Bust => Chips::ZERO,
        }
    }
}

/// Face-up cards only. The dealer's has no bet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Hand {
    pub cards: Vec<Card>,
    /// Where in the shoe each card lay.
    pub places: Vec<u16>,
    pub bet: Chips,
    pub split: bool,
    /// The player stood, doubled or surrendered.
    pub closed: bool,
    pub outcome: Option<Outcome>,
}

/// An ace counts 1 here.
pub(super) fn pips(card: Card) -> u8 {
    match card.rank() {
        Rank::Ace => 1,
        rank => (rank as u8 + 2).min(10),
    }
}

impl Hand {
    pub(super) fn add(&mut self, Drawn { card, place }: Drawn) {
        self.cards.push(card);
        self.places.push(place);
    }

    fn hard_total(&self) -> u8 {
        self.cards.iter().fold(0, |total, card| total.saturating_add(pips(*card)))
    }

    /// Whether an ace is counting as 11.
    pub fn is_soft(&self) -> bool {
        self.hard_total() <= 11 && self.cards.iter().any(|card| card.rank() == Rank::Ace)
    }

    pub fn total(&self) -> u8 {
        self.hard_total() + if self.is_soft() { 10 } else { 0 }
    }

    pub fn is_natural(&self) -> bool {
        !self.split && self.cards.len() == 2 && self.total() == 21
    }

    /// The value of both cards, if there are two of one value.
    pub(super) fn pair(&self) -> Option<u8> {
        match *self.cards {
            [first, second] if pips(first) == pips(second) => Some(pips(first)),
            _ => None,
        }
    }

    /// Whether the player has no more to decide about it.
    pub(super) fn is_finished(&self) -> bool {
        let split_ace =
            self.split && self.cards.first().is_some_and(|card| card.rank() == Rank::Ace);
        self.closed || split_ace || self.total() >= 21
    }

    /// Whether its fate hangs on the dealer's draw.
    pub(super) fn is_live(&self) -> bool {
        self.outcome.is_none() && self.total() <= 21 && !self.is_natural()
    }

    pub(super) fn against(&self, dealer: &Self) -> Outcome {
        let rank = |hand: &Self| (hand.total() <= 21).then_some((hand.total(), hand.is_natural()));
        match self.outcome {
            Some(outcome) => outcome,
            None if self.total() > 21 => Outcome::Bust,
            None if rank(self) == rank(dealer) => Outcome::Push,
            None if rank(self) < rank(dealer) => Outcome::Lost,
            None if self.is_natural() => Outcome::Blackjack,
            None => Outcome::Won,
        }
    }
}
