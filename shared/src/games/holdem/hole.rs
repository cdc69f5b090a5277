//! A player's own cards.

use std::ops::Deref;

use bincode::{
    Decode, Encode,
    de::Decoder,
    enc::Encoder,
    error::{DecodeError, EncodeError},
};

use crate::cards::{Card, Rank, Suit};

/// Up to five cards, held without allocating. It has no `Debug`, so that no log line can print it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hole {
    cards: [Card; Self::MOST],
    count: u8,
}

impl Hole {
    const MOST: usize = 5;
    const EMPTY: Self = Self { cards: [Card::new(Rank::Two, Suit::Clubs); Self::MOST], count: 0 };

    /// Any after the fifth are left out.
    pub fn of(cards: &[Card]) -> Self {
        cards.iter().fold(Self::EMPTY, |hole, &card| hole.and(card))
    }

    fn and(mut self, card: Card) -> Self {
        if let Some(place) = self.cards.get_mut(usize::from(self.count)) {
            *place = card;
            self.count += 1;
        }
        self
    }

    pub fn is_seven_deuce(&self) -> bool {
        let holds = |rank: Rank| self.iter().any(|card| card.rank() == rank);
        self.count == 2 && holds(Rank::Seven) && holds(Rank::Two)
    }
}

impl Deref for Hole {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.cards[..self.count.into()]
    }
}

impl Encode for Hole {
    fn encode<E: Encoder>(&self, output: &mut E) -> Result<(), EncodeError> {
        self.count.encode(output)?;
        self.iter().try_for_each(|card| card.encode(output))
    }
}

impl<C> Decode<C> for Hole {
    fn decode<D: Decoder<Context = C>>(input: &mut D) -> Result<Self, DecodeError> {
        let count = u8::decode(input)?;
        if usize::from(count) > Self::MOST {
            return Err(DecodeError::Other("too many hole cards"));
        }
        (0..count).try_fold(Self::EMPTY, |hole, _| Ok(hole.and(Card::decode(input)?)))
    }
}
bincode::impl_borrow_decode!(Hole);

/// Each way to choose two of these.
pub(super) fn pairs(cards: &[Card]) -> impl Iterator<Item = [Card; 2]> + Clone {
    (1..cards.len()).flat_map(move |b| (0..b).map(move |a| [cards[a], cards[b]]))
}

pub(super) fn triples(cards: &[Card]) -> impl Iterator<Item = [Card; 3]> + Clone {
    (2..cards.len()).flat_map(move |c| pairs(&cards[..c]).map(move |[a, b]| [a, b, cards[c]]))
}
