//! Amounts of chips, and rates on them. No float touches either.

use std::{fmt, iter::Sum, ops, str::FromStr};

use bincode::{Decode, Encode, de::Decoder, error::DecodeError};
use serde::{Deserialize, Deserializer, Serialize, de};

/// A whole, non-negative number of chips.
///
/// Every amount that is read from outside is at most [`Chips::MAX`], so sums of them stay far
/// from overflow. There is no `-`: chips are moved with [`Chips::take`], which cannot overdraw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Serialize)]
pub struct Chips(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("An amount is a whole number of chips, from 0 to {}.", Chips::MAX)]
pub struct NotChips;

impl Chips {
    pub const ZERO: Self = Self(0);
    pub const MAX: Self = Self(1_000_000_000_000_000);

    /// An amount that the program itself chose. Use `try_from` for anything read from outside.
    pub const fn new(count: u64) -> Self {
        Self(count)
    }

    pub const fn count(self) -> u64 {
        self.0
    }

    /// The amount as the ledger and differences want it.
    pub fn signed(self) -> i64 {
        i64::try_from(self.0).unwrap_or(i64::MAX)
    }

    pub const fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }

    /// How far this is above `other`, or zero.
    pub const fn above(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// Removes and returns `wanted`, or all there is.
    pub fn take(&mut self, wanted: Self) -> Self {
        let taken = wanted.min(*self);
        self.0 -= taken.0;
        taken
    }

    /// `numerator / denominator` of this, rounded down. A zero denominator gives zero.
    pub fn fraction(self, numerator: u64, denominator: u64) -> Self {
        let share = (u128::from(self.0) * u128::from(numerator)).checked_div(denominator.into());
        Self(u64::try_from(share.unwrap_or(0)).unwrap_or(u64::MAX))
    }

    /// Such as `12.5 BB`, to the nearest tenth. Only nothing at all is `0 BB`.
    pub fn in_big_blinds(self, big_blind: Self) -> String {
        let tenths = self.fraction(20, big_blind.0).0.div_ceil(2).max(self.0.min(1));
        match (Self(tenths / 10), tenths % 10) {
            (whole, 0) => format!("{whole} BB"),
            (whole, tenth) => format!("{whole}.{tenth} BB"),
        }
    }

    pub fn times(self, factor: u64) -> Self {
        self.fraction(factor, 1)
    }
}

impl ops::Add for Chips {
    type Output = Self;

    /// Overflow checks are on in every profile, so a runaway sum stops rather than wraps.
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl ops::AddAssign for Chips {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

impl TryFrom<u64> for Chips {
    type Error = NotChips;

    fn try_from(count: u64) -> Result<Self, NotChips> {
        if count <= Self::MAX.0 { Ok(Self(count)) } else { Err(NotChips) }
    }
}

impl TryFrom<i64> for Chips {
    type Error = NotChips;

    fn try_from(count: i64) -> Result<Self, NotChips> {
        u64::try_from(count).map_err(|_| NotChips)?.try_into()
    }
}

/// Reads an amount as people type it: `1000`, ` 50 `, `1,000` or `1 000`.
impl FromStr for Chips {
    type Err = NotChips;

    fn from_str(typed: &str) -> Result<Self, NotChips> {
        let groups: Vec<&str> = typed.trim().split([',', ' ', '\u{a0}', '\u{202f}', '_']).collect();
        let digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
        // "1,5" is one and a half to much of the world, so only groups of three are thousands.
        let thousands = groups.iter().skip(1).all(|group| group.len() == 3);
        if !groups.iter().all(digits) || !thousands {
            return Err(NotChips);
        }
        groups.concat().parse::<u64>().map_err(|_| NotChips)?.try_into()
    }
}

/// Writes `12,500`.
impl fmt::Display for Chips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 1000, self.0 % 1000) {
            (0, units) => write!(f, "{units}"),
            (thousands, units) => write!(f, "{},{units:03}", Self(thousands)),
        }
    }
}

impl<'de> Deserialize<'de> for Chips {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let refused = || de::Error::custom(NotChips);
        let number = serde_json::Number::deserialize(input).map_err(|_| refused())?;
        // Python and spreadsheets write a whole number as `500.0`.
        let count = number.as_u64().or_else(|| number.to_string().strip_suffix(".0")?.parse().ok());
        count.and_then(|count| count.try_into().ok()).ok_or_else(refused)
    }
}

impl<C> Decode<C> for Chips {
    fn decode<D: Decoder<Context = C>>(input: &mut D) -> Result<Self, DecodeError> {
        u64::decode(input)?.try_into().map_err(|_| DecodeError::Other("too many chips"))
    }
}
bincode::impl_borrow_decode!(Chips);

/// A share of at most the whole, in hundredths of a percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct BasisPoints(u16);

impl BasisPoints {
    pub const ZERO: Self = Self(0);
    const WHOLE: u16 = 10_000;

    pub const fn new(points: u16) -> Option<Self> {
        if points <= Self::WHOLE { Some(Self(points)) } else { None }
    }

    pub const fn points(self) -> u16 {
        self.0
    }

    /// This share of `amount`, rounded down.
    pub fn of(self, amount: Chips) -> Chips {
        amount.fraction(self.0.min(Self::WHOLE).into(), Self::WHOLE.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_people_type_them() {
        for (typed, count) in [("50", 50), (" 50 ", 50), ("1,000", 1000), ("12 500", 12_500)] {
            assert_eq!(typed.parse(), Ok(Chips(count)), "{typed}");
        }
        for typed in ["", "-5", "+5", "1,5", "1.000", "1,", "ten", "1000000000000001"] {
            assert_eq!(typed.parse::<Chips>(), Err(NotChips), "{typed}");
        }
    }

    #[test]
    fn amounts_are_written_in_thousands() {
        let written = [0, 999, 1000, 1_002_003].map(|count| Chips(count).to_string());
        assert_eq!(written, ["0", "999", "1,000", "1,002,003"]);
    }

    #[test]
    fn json_refuses_what_is_not_a_whole_amount() {
        for json in ["-1", "-1.0", "1.5", "1e30", "\"5\"", "1000000000000001"] {
            assert!(serde_json::from_str::<Chips>(json).is_err(), "{json}");
        }
    }

    #[test]
    fn json_takes_a_whole_amount_with_a_decimal_point() {
        assert_eq!(serde_json::from_str::<Chips>("500.0").unwrap(), Chips(500));
    }

    #[test]
    fn amounts_are_written_in_big_blinds() {
        let written = [0, 1, 25, 74, 60_000].map(|count| Chips(count).in_big_blinds(Chips(50)));
        assert_eq!(written, ["0 BB", "0.1 BB", "0.5 BB", "1.5 BB", "1,200 BB"]);
    }

    #[test]
    fn taking_never_overdraws() {
        let mut stack = Chips(7);
        assert_eq!((stack.take(Chips(10)), stack), (Chips(7), Chips::ZERO));
    }

    #[test]
    fn a_rate_rounds_down() {
        assert_eq!(BasisPoints(500).of(Chips(399)), Chips(19));
    }
}
