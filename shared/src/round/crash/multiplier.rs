//! The multiplier, its climb, and where it busts.

use std::{fmt, str::FromStr, time::Duration};

use bincode::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{chips::Chips, fair::Dice};

/// In hundredths. JSON writes it as a decimal number, such as `2.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub struct Multiplier(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "A multiplier is a number from {} to {}, with at most two decimals.",
    Multiplier::LEAST_TARGET,
    Multiplier::MAX
)]
pub struct BadMultiplier;

impl Multiplier {
    pub const ONE: Self = Self(100);
    /// Below this a cash-out would risk nothing.
    pub const LEAST_TARGET: Self = Self(101);
    pub const MAX: Self = Self(10_000);
    /// With this many sides, every target's chance is right to within a part in ten million.
    const SIDES: u32 = 1_000_000_000;

    /// Reaches each `x` with a chance of 0.99 / `x`.
    pub fn bust_point(dice: &mut Dice) -> Self {
        let raw = 99 * u64::from(Self::SIDES) / (u64::from(dice.below(Self::SIDES)) + 1);
        Self(raw.try_into().unwrap_or(u32::MAX)).clamp(Self::ONE, Self::MAX)
    }

    /// 1 + 0.08 s + 0.005 s² + 0.001 s³, which doubles in under 7 s and stops at 100 after 44 s.
    pub fn after(climb: Duration) -> Self {
        let t = climb.as_millis().min(60_000);
        let gained = (t * 80_000_000 + t * t * 5_000 + t * t * t) / 10_000_000_000;
        Self(u32::try_from(100 + gained).unwrap_or(u32::MAX)).min(Self::MAX)
    }

    /// The first moment at which the climb is at this or above.
    pub fn reached_after(self) -> Duration {
        let (mut early, mut late) = (0, 60_000);
        while early < late {
            let middle = u64::midpoint(early, late);
            if Self::after(Duration::from_millis(middle)) < self.min(Self::MAX) {
                early = middle + 1;
            } else {
                late = middle;
            }
        }
        Duration::from_millis(late)
    }

    /// When a climb with this bust point is over: as it would go past it.
    pub fn busts_after(self) -> Duration {
        Self(self.0.saturating_add(1)).reached_after()
    }

    pub fn of(self, bet: Chips) -> Chips {
        bet.fraction(self.0.into(), 100)
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

/// Reads `2`, `2.5`, `2,5` or `2.50x`.
impl FromStr for Multiplier {
    type Err = BadMultiplier;

    fn from_str(typed: &str) -> Result<Self, BadMultiplier> {
        let number = typed.trim().trim_matches(['x', 'X', '×']).trim();
        let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let digits = format!("{whole}{decimals:0<2}");
        let plain = !whole.is_empty()
            && decimals.len() <= 2
            && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|_| plain).map(Self).ok_or(BadMultiplier)
    }
}

impl Serialize for Multiplier {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_f64(f64::from(self.0) / 100.0)
    }
}

/// Goes by the number's digits, so that 1.15 is not read as 1.1499….
impl<'de> Deserialize<'de> for Multiplier {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        serde_json::Number::deserialize(input)?.to_string().parse().map_err(de::Error::custom)
    }
}
