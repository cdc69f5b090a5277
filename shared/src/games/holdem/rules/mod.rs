//! The rules of a table, and those of one hand.

mod checks;
mod options;
mod presets;
mod wording;

use bincode::{Decode, Encode};
pub use options::{Options, VariantOptions};
pub use presets::Preset;
use serde::{Deserialize, Serialize};
pub use wording::RuleLine;

use crate::chips::Chips;

/// Which cards a player holds, and how many of them must play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "PokerGame"))]
#[serde(rename_all = "snake_case")]
pub enum Family {
    #[default]
    Holdem,
    Omaha,
    Omaha5,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Holdem, Self::Omaha, Self::Omaha5];

    pub fn hole_cards(self) -> usize {
        match self {
            Self::Holdem => 2,
            Self::Omaha => 4,
            Self::Omaha5 => 5,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "PokerLimit"))]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    #[default]
    No,
    Pot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "PokerVariant"))]
pub struct Variant {
    pub game: Family,
    pub limit: Limit,
    /// Eight or better.
    pub hi_lo: bool,
}

impl Variant {
    /// What the `holdem` door deals unless it is told otherwise.
    pub const HOLDEM: Self = Self { game: Family::Holdem, limit: Limit::No, hi_lo: false };
    /// The same for `omaha`.
    pub const OMAHA: Self = Self { game: Family::Omaha, limit: Limit::Pot, hi_lo: false };
}

/// JSON has 1 or 2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(try_from = "u8", into = "u8")]
pub enum Boards {
    #[default]
    One,
    Two,
}

impl From<Boards> for u8 {
    fn from(boards: Boards) -> Self {
        boards as Self + 1
    }
}

impl TryFrom<u8> for Boards {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        match count {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err("a hand has one board or two"),
        }
    }
}

/// What one hand is dealt as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct HandRules {
    pub game: Family,
    pub limit: Limit,
    pub hi_lo: bool,
    /// From the flop on. A second run is not counted here.
    pub boards: Boards,
    /// A bomb pot's ante, and 0 in any other hand.
    pub bomb: Chips,
}

impl HandRules {
    pub fn new(Variant { game, limit, hi_lo }: Variant, boards: Boards, bomb: Chips) -> Self {
        Self { game, limit, hi_lo, boards, bomb }
    }

    pub fn variant(self) -> Variant {
        Variant { game: self.game, limit: self.limit, hi_lo: self.hi_lo }
    }

    pub fn is_bomb(self) -> bool {
        !self.bomb.is_zero()
    }

    /// No-limit hold'em, with blinds and one board.
    pub fn is_plain(self) -> bool {
        self == Self::default()
    }
}

/// A table's rules. JSON leaves out those that are off, and can be sent back as `rules`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "PokerRules"))]
#[serde(default)]
pub struct Rules {
    pub game: Family,
    pub limit: Limit,
    pub hi_lo: bool,
    /// Played one orbit each, in place of the three above.
    #[serde(skip_serializing_if = "is_default")]
    pub rotation: Vec<Variant>,
    #[serde(skip_serializing_if = "is_default")]
    pub ante: Chips,
    #[serde(skip_serializing_if = "is_default")]
    pub big_blind_ante: Chips,
    #[serde(skip_serializing_if = "is_default")]
    pub straddle: bool,
    /// A bomb pot's ante. With 0 there are none.
    #[serde(skip_serializing_if = "is_default")]
    pub bomb: Chips,
    /// With 0, only when the host orders one.
    #[serde(skip_serializing_if = "is_default")]
    pub bomb_every: u16,
    /// Otherwise a bomb pot is of the game that is being played.
    #[serde(skip_serializing_if = "is_default")]
    pub bomb_game: Option<Variant>,
    #[serde(skip_serializing_if = "is_default")]
    pub bomb_boards: Boards,
    #[serde(skip_serializing_if = "is_default")]
    pub double_board: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub run_twice: bool,
    /// The bounty that each player pays.
    #[serde(skip_serializing_if = "is_default")]
    pub seven_deuce: Chips,
    #[serde(skip_serializing_if = "is_default")]
    pub rabbit: bool,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<Variant> for Rules {
    fn from(Variant { game, limit, hi_lo }: Variant) -> Self {
        Self { game, limit, hi_lo, ..Self::default() }
    }
}

impl Rules {
    pub fn variant(&self) -> Variant {
        Variant { game: self.game, limit: self.limit, hi_lo: self.hi_lo }
    }

    pub fn set_variant(&mut self, Variant { game, limit, hi_lo }: Variant) {
        (self.game, self.limit, self.hi_lo) = (game, limit, hi_lo);
    }

    /// An ordinary hand of this game.
    pub(super) fn hand_of(&self, variant: Variant) -> HandRules {
        let boards = if self.double_board { Boards::Two } else { Boards::One };
        HandRules::new(variant, boards, Chips::ZERO)
    }

    /// A bomb pot that comes while this game is being played.
    pub(super) fn bomb_during(&self, variant: Variant) -> HandRules {
        let boards = if self.double_board { Boards::Two } else { self.bomb_boards };
        HandRules::new(self.bomb_game.unwrap_or(variant), boards, self.bomb)
    }

    /// Whether a player can be made to pay more than under `before`. A straddle is its poster's
    /// own choice, and so is no such cost.
    pub fn costs_more_than(&self, before: &Self) -> bool {
        let gap = |rules: &Self| rules.bomb_every.wrapping_sub(1);
        self.ante > before.ante
            || self.big_blind_ante > before.big_blind_ante
            || self.seven_deuce > before.seven_deuce
            || self.bomb > before.bomb
            || gap(self) < gap(before)
    }
}
