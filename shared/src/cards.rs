//! The standard 52 playing cards.

use std::{fmt, str::FromStr};

use bincode::{Decode, Encode, de::Decoder, error::DecodeError};
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub fn letter(self) -> char {
        char::from(b"cdhs"[self as usize])
    }

    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }
}

/// Ordered as in poker, with the ace high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    #[rustfmt::skip]
    pub const ALL: [Self; 13] = [
        Self::Two, Self::Three, Self::Four, Self::Five, Self::Six, Self::Seven, Self::Eight,
        Self::Nine, Self::Ten, Self::Jack, Self::Queen, Self::King, Self::Ace,
    ];

    pub fn letter(self) -> char {
        char::from(b"23456789TJQKA"[self as usize])
    }

    #[rustfmt::skip]
    pub fn name(self) -> &'static str {
        [
            "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king", "ace",
        ][self as usize]
    }
}

/// One byte in binary, and a string such as `"As"` or `"Td"` in JSON.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Encode)]
pub struct Card(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a card. Write a rank and a suit, such as \"As\" or \"Td\".")]
pub struct NotACard(String);

impl Card {
    const COUNT: u8 = 52;

    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank as u8 * 4 + suit as u8)
    }

    pub fn rank(self) -> Rank {
        Rank::ALL[usize::from(self.0 / 4)]
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }

    /// The card's place in [`Card::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    pub fn shuffled_deck(rng: &mut impl Rng) -> Vec<Self> {
        let mut deck: Vec<Self> = Self::all().collect();
        deck.shuffle(rng);
        deck
    }

    /// Such as "ace of spades".
    pub fn name(self) -> String {
        format!("{} of {}", self.rank().name(), self.suit().name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = NotACard;

    fn from_str(text: &str) -> Result<Self, NotACard> {
        Self::all()
            .find(|card| text.chars().eq([card.rank().letter(), card.suit().letter()]))
            .ok_or_else(|| NotACard(text.to_owned()))
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(de::Error::custom)
    }
}

impl<C> Decode<C> for Card {
    fn decode<D: Decoder<Context = C>>(input: &mut D) -> Result<Self, DecodeError> {
        let index = u8::decode(input)?;
        if index < Self::COUNT { Ok(Self(index)) } else { Err(DecodeError::Other("not a card")) }
    }
}
bincode::impl_borrow_decode!(Card);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec;

    #[test]
    fn every_card_reads_back_from_its_text() {
        for card in Card::all() {
            assert_eq!(card.to_string().parse(), Ok(card));
        }
        assert_eq!("Td".parse(), Ok(Card::new(Rank::Ten, Suit::Diamonds)));
        assert!("Asx".parse::<Card>().is_err());
    }

    #[test]
    fn a_fifty_third_card_does_not_decode() {
        assert!(codec::decode::<Card>(&[52]).is_err());
    }
}
