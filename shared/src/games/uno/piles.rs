//! Where every card is.

use bincode::{Decode, Encode};

use super::{Card, Face, rules::CARDS_DEALT};
use crate::ids::Seat;

/// It has no `Debug`, so that no log line can print it.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Piles {
    /// The next card to be drawn is the last.
    pub deck: Vec<Card>,
    pub top: Card,
    /// The discards under the top card.
    pub under: Vec<Card>,
    /// One for each chair, sorted.
    pub hands: Vec<Vec<Card>>,
}

impl Piles {
    /// Deals to `seats` from the end of `deck`, and turns up the first number that is left in it.
    pub(super) fn deal(mut deck: Vec<Card>, chairs: usize, seats: &[Seat]) -> Option<Self> {
        let mut hands = vec![Vec::new(); chairs];
        for seat in seats {
            let hand = hands.get_mut(seat.index())?;
            *hand = deck.split_off(deck.len().checked_sub(CARDS_DEALT)?);
            hand.sort_unstable();
        }
        let top = deck.remove(deck.iter().rposition(|card| card.face.is_number())?);
        Some(Self { deck, top, under: Vec::new(), hands })
    }

    pub fn hand(&self, seat: Seat) -> &[Card] {
        self.hands.get(seat.index()).map_or(&[], Vec::as_slice)
    }

    pub(super) fn take_hand(&mut self, seat: Seat) -> Vec<Card> {
        self.hands.get_mut(seat.index()).map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn give_hand(&mut self, seat: Seat, cards: Vec<Card>) {
        if let Some(hand) = self.hands.get_mut(seat.index()) {
            *hand = cards;
        }
    }

    pub(super) fn draw(&mut self, seat: Seat) -> Option<Card> {
        let hand = self.hands.get_mut(seat.index())?;
        let card = self.deck.pop()?;
        insert_sorted(hand, card);
        Some(card)
    }

    /// Moves a card from a hand to the top of the discards, and answers with those that it shed.
    pub(super) fn discard(&mut self, seat: Seat, card: Card) -> Vec<Card> {
        let mut hand = self.take_hand(seat);
        remove_one(&mut hand, card);
        let shed: Vec<Card> = hand.extract_if(.., |other| sheds(card, *other)).collect();
        self.give_hand(seat, hand);
        self.under.push(std::mem::replace(&mut self.top, card));
        self.under.extend(&shed);
        shed
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.deck.is_empty() && self.under.is_empty()
    }
}

fn sheds(played: Card, other: Card) -> bool {
    played.face == Face::DiscardAll && other.color == played.color
}

/// How many of `hand` would be left after playing `card`, which is one of them.
pub(super) fn left_after(hand: &[Card], card: Card) -> usize {
    hand.len().saturating_sub(hand.iter().filter(|other| sheds(card, **other)).count().max(1))
}

pub(super) fn insert_sorted(hand: &mut Vec<Card>, card: Card) {
    hand.insert(hand.partition_point(|held| *held < card), card);
}

pub(super) fn remove_one(hand: &mut Vec<Card>, card: Card) {
    if let Some(at) = hand.iter().position(|held| *held == card) {
        hand.remove(at);
    }
}
