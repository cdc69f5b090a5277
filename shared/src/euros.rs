//! gogobee's money, which the casino only ever shows.

use std::fmt;

use bincode::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::chips::Chips;

/// A number of euros in JSON. It may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub struct Euros {
    pub cents: i64,
}

impl Euros {
    pub fn nearest(euros: f64) -> Self {
        Self { cents: (euros * 100.0).round() as i64 }
    }
}

impl Serialize for Euros {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        match self.cents % 100 {
            0 => output.serialize_i64(self.cents / 100),
            _ => output.serialize_f64(self.cents as f64 / 100.0),
        }
    }
}

impl<'de> Deserialize<'de> for Euros {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        f64::deserialize(input).map(Self::nearest)
    }
}

impl fmt::Display for Euros {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, cents) = (if self.cents < 0 { "−" } else { "" }, self.cents.unsigned_abs());
        write!(f, "{sign}€{}", Chips::try_from(cents / 100).unwrap_or(Chips::MAX))?;
        match cents % 100 {
            0 => Ok(()),
            part => write!(f, ".{part:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn euros_are_shown_with_cents_only_if_they_have_some() {
        let shown = [40.0, 1312.25, -0.05, -1e300].map(|euros| Euros::nearest(euros).to_string());
        assert_eq!(shown[..3], ["€40", "€1,312.25", "−€0.05"]);
    }
}
