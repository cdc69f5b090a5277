//! The sets of rules that a host is offered first.

use super::{Boards, Family, Rules, Variant};
use crate::chips::Chips;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Holdem,
    HomeGame,
    Omaha,
    HiLo,
    BigO,
    Mixed,
}

const HI_LO: Variant = Variant { hi_lo: true, ..Variant::OMAHA };

impl Preset {
    pub const ALL: [Self; 6] =
        [Self::Holdem, Self::HomeGame, Self::Omaha, Self::HiLo, Self::BigO, Self::Mixed];

    /// Those for a door whose default is `door`, with that one first.
    pub fn at(door: Variant) -> &'static [Self] {
        match door.game {
            Family::Holdem => &[Self::Holdem, Self::HomeGame, Self::Mixed],
            Family::Omaha | Family::Omaha5 => &[Self::Omaha, Self::HiLo, Self::BigO, Self::Mixed],
        }
    }

    /// The one that these rules are, if any.
    pub fn of(rules: &Rules, big_blind: Chips) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules(big_blind) == *rules)
    }

    pub fn title(self) -> &'static str {
        ["Classic", "Home game", "Omaha", "Hi-lo", "Big O", "Mixed"][self as usize]
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Holdem => "No-limit hold'em, and nothing else.",
            Self::HomeGame => "Straddles, second runs, seven-deuce, rabbits and bomb pots.",
            Self::Omaha => "Pot limit. Four cards, of which exactly two play.",
            Self::HiLo => "Omaha, with half of the pot for the best low.",
            Self::BigO => "Hi-lo with five cards.",
            Self::Mixed => "An orbit each of hold'em, Omaha and hi-lo.",
        }
    }

    pub fn rules(self, big_blind: Chips) -> Rules {
        match self {
            Self::Holdem => Variant::HOLDEM.into(),
            Self::HomeGame => Rules {
                straddle: true,
                bomb: big_blind.times(2),
                bomb_every: 10,
                bomb_game: Some(Variant::OMAHA),
                bomb_boards: Boards::Two,
                run_twice: true,
                seven_deuce: big_blind.times(2),
                rabbit: true,
                ..Rules::default()
            },
            Self::Omaha => Variant::OMAHA.into(),
            Self::HiLo => HI_LO.into(),
            Self::BigO => Variant { game: Family::Omaha5, ..HI_LO }.into(),
            Self::Mixed => {
                Rules { rotation: vec![Variant::HOLDEM, Variant::OMAHA, HI_LO], ..Rules::default() }
            }
        }
    }
}
