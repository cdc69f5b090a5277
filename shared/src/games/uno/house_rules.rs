//! The rules that a host may add, and which of them go together.

use std::ops::RangeInclusive;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::Rules;
use crate::table::Score;

/// What `sit`, a night and `change` take as `rules`. Each is off unless it is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoHouseRules"))]
#[serde(default, deny_unknown_fields)]
pub struct HouseRules {
    /// The No Mercy deck and rules, for a game that has no tier.
    pub no_mercy: bool,
    /// A +2 or +4 can be answered with a draw card that is worth as much or more.
    pub stacking: bool,
    /// A draw goes on until a card fits.
    pub draw_to_match: bool,
    /// The top card's twin can be played out of turn.
    pub jump_in: bool,
    /// A 7 swaps hands, and a 0 passes them all along.
    pub seven_zero: bool,
    /// A +4 can be challenged.
    pub challenge: bool,
    /// A missed call can be caught out of turn, until the next card is played or drawn.
    pub catch_any_time: bool,
    /// At a night: play for points, and the first to this total wins.
    pub play_to: Option<Score>,
}

/// The one rule that a host could choose before there were [`HouseRules`], which read the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoOptions"))]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub seven_zero: bool,
}

/// Why rules cannot be played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("`challenge` cannot go with `stacking`, since a +4 in a stack has no one victim.")]
    ChallengeAndStacking,
    #[error("`challenge` cannot go with No Mercy, where draw cards always stack.")]
    ChallengeAndNoMercy,
    #[error("`play_to` is a total from 1 to 1,000,000.")]
    Total,
    #[error("`no_mercy` cannot go with a Classic tier. Choose a tier that begins with `nm-`.")]
    ClassicTier,
    #[error("A table cannot change between chips and points, so `play_to` stays on or off.")]
    ChipsAndPoints,
}

impl HouseRules {
    pub const USUAL_TOTAL: Score = Score(500);
    pub const TOTALS: RangeInclusive<Score> = Score(1)..=Score(1_000_000);

    pub fn check(self) -> Result<(), Clash> {
        match self {
            Self { challenge: true, stacking: true, .. } => Err(Clash::ChallengeAndStacking),
            Self { challenge: true, no_mercy: true, .. } => Err(Clash::ChallengeAndNoMercy),
            Self { play_to: Some(total), .. } if !Self::TOTALS.contains(&total) => {
                Err(Clash::Total)
            }
            _ => Ok(()),
        }
    }

    /// The rules in force where a tier has chosen the game, if one has.
    pub(super) fn at(self, tier: Option<Rules>) -> Result<Self, Clash> {
        if self.no_mercy && tier == Some(Rules::Classic) {
            return Err(Clash::ClassicTier);
        }
        let rules = Self { no_mercy: self.no_mercy || tier == Some(Rules::NoMercy), ..self };
        rules.check().map(|()| rules)
    }

    /// The game that they are added to.
    pub fn game(self) -> Rules {
        if self.no_mercy { Rules::NoMercy } else { Rules::Classic }
    }

    /// Whether draw cards run up a bill.
    pub fn stacks(self) -> bool {
        self.stacking || self.no_mercy
    }
}
