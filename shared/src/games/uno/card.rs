//! The cards of both decks. They sort by colour and then by face, with the wilds last.

use std::fmt;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::table::Score;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, Serialize, Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
    Wild,
}

impl Color {
    /// The colours that can be in play.
    pub const PLAIN: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];

    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Blue => "blue",
            Self::Wild => "wild",
        }
    }

    pub(super) fn count_in(self, cards: &[Card]) -> usize {
        cards.iter().filter(|card| card.color == self).count()
    }

    /// The colour that `cards` hold most of.
    pub fn longest_in(cards: &[Card]) -> Self {
        Self::PLAIN.into_iter().max_by_key(|color| color.count_in(cards)).unwrap_or(Self::Red)
    }
}

macro_rules! faces {
    ($($face:ident $key:literal $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        pub enum Face {
            $(#[serde(rename = $key)] $face,)+
        }

        impl Face {
            pub const ALL: &[Self] = &[$(Self::$face,)+];

            /// The name in JSON.
            pub fn key(self) -> &'static str {
                match self { $(Self::$face => $key,)+ }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$face => $name,)+ }
            }
        }
    };
}

faces! {
    Zero "0" "0",
    One "1" "1",
    Two "2" "2",
    Three "3" "3",
    Four "4" "4",
    Five "5" "5",
    Six "6" "6",
    Seven "7" "7",
    Eight "8" "8",
    Nine "9" "9",
    Skip "skip" "skip",
    Reverse "reverse" "reverse",
    SkipEveryone "skip_all" "Skip Everyone",
    DiscardAll "discard_all" "Discard All",
    Wild "wild" "wild",
    Roulette "roulette" "Colour Roulette",
    DrawTwo "+2" "+2",
    DrawFour "+4" "+4",
    ReverseFour "reverse+4" "Reverse +4",
    DrawSix "+6" "+6",
    DrawTen "+10" "+10",
}

impl Face {
    pub fn is_number(self) -> bool {
        self <= Self::Nine
    }

    /// How many cards it makes the next seat draw.
    pub fn penalty(self) -> u16 {
        match self {
            Self::DrawTwo => 2,
            Self::DrawFour | Self::ReverseFour => 4,
            Self::DrawSix => 6,
            Self::DrawTen => 10,
            _ => 0,
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, Serialize, Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoCard"))]
#[serde(into = "CardJson")]
pub struct Card {
    /// A wild keeps its own colour. The one named for it belongs to the table.
    pub color: Color,
    #[serde(rename = "value")]
    pub face: Face,
}

impl Card {
    pub fn is_wild(self) -> bool {
        self.color == Color::Wild
    }

    /// What it gives the winner of a hand for points.
    pub fn points(self) -> Score {
        Score(match self.face {
            _ if self.is_wild() => 50,
            number if number.is_number() => number as u32,
            _ => 20,
        })
    }

    /// Its text in a sealed deck: its `color` and `value`, as JSON has them.
    pub fn label(self) -> String {
        format!("{} {}", self.color.name(), self.face.key())
    }
}

#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoCardJson"))]
struct CardJson {
    color: Color,
    value: Face,
    wild: bool,
}

impl From<Card> for CardJson {
    fn from(card: Card) -> Self {
        Self { color: card.color, value: card.face, wild: card.is_wild() }
    }
}

/// Writes "red 7", "wild +4" or "wild".
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.face {
            Face::Wild => f.write_str("wild"),
            face => write!(f, "{} {}", self.color.name(), face.name()),
        }
    }
}
