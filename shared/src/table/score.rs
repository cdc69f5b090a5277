//! Points, in a game that is played for them and not for chips.

use std::{fmt, iter::Sum, ops};

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::ids::Seat;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Encode,
    Decode,
    Serialize,
    Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Score(pub u32);

/// What the winner of a hand gained by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scored {
    pub seat: Seat,
    pub points: Score,
    pub won_game: bool,
}

impl ops::Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self(0), ops::Add::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
