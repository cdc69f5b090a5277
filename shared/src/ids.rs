//! The names and counters that tell tables, seats, hands and commands apart.

use std::{fmt, str::FromStr};

use bincode::{Decode, Encode, de::Decoder, error::DecodeError};
use rand::Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

macro_rules! counter {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        pub struct $name(pub u32);

        impl $name {
            #[must_use]
            pub fn next(self) -> Self {
                Self(self.0 + 1)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

counter! {
    /// Counts a table's committed steps.
    Version
}
counter! {
    /// Counts the questions that a table has put to its players. A move names the one it answers.
    Decision
}
counter! {
    /// Counts a table's hands from 1. It is 0 before the first deal.
    HandNo
}
counter! {
    /// Counts a table's chat lines from 1.
    ChatId
}
counter! {
    /// Counts a night's requests for chips from 1.
    RequestNo
}
counter! {
    /// Counts a club's seasons from 1.
    SeasonNo
}

/// A chair, numbered clockwise from 0.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Encode,
    Decode,
    Serialize,
    Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Seats 0, 1, 2 and so on, to zip with a list of chairs.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).map(Self)
    }
}

/// Twelve random letters and digits (71 bits), which nobody can guess.
macro_rules! invitation {
    ($(#[$doc:meta])* $id:ident, $written:ident, $missing:ident: $sentence:tt) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Encode)]
        pub struct $id([u8; 12]);

        #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
        #[error($sentence)]
        pub struct $missing;

        impl $id {
            pub fn random(rng: &mut impl Rng) -> Self {
                Self(std::array::from_fn(|_| rng.sample(rand::distr::Alphanumeric)))
            }

            pub fn as_str(&self) -> &str {
                str::from_utf8(&self.0).unwrap_or_default()
            }

            fn from_bytes(bytes: &[u8]) -> Result<Self, $missing> {
                let letters: [u8; 12] = bytes.try_into().map_err(|_| $missing)?;
                letters.iter().all(u8::is_ascii_alphanumeric).then_some(Self(letters)).ok_or($missing)
            }
        }

        impl FromStr for $id {
            type Err = $missing;

            fn from_str(text: &str) -> Result<Self, $missing> {
                Self::from_bytes(text.as_bytes())
            }
        }

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl fmt::Debug for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl Serialize for $id {
            fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                output.serialize_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $id {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                String::deserialize(input)?.parse().map_err(de::Error::custom)
            }
        }

        impl<C> Decode<C> for $id {
            fn decode<D: Decoder<Context = C>>(input: &mut D) -> Result<Self, DecodeError> {
                Self::from_bytes(&<[u8; 12]>::decode(input)?).map_err(|_| DecodeError::Other("an id"))
            }
        }
        bincode::impl_borrow_decode!($id);

        /// An id as a caller wrote it. A malformed one is not a malformed request: it names nothing.
        #[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        pub struct $written(pub String);

        impl $written {
            pub fn id(&self) -> Result<$id, $missing> {
                self.0.parse()
            }
        }

        impl From<$id> for $written {
            fn from(id: $id) -> Self {
                Self(id.to_string())
            }
        }
    };
}

invitation! {
    /// The invitation to a private table.
    TableId, TableRef, NoSuchTable: "There is no such table. It may have closed."
}
invitation! {
    /// The invitation to a night.
    NightId, NightRef, NoSuchNight: "There is no such night. Check the link."
}
invitation! {
    /// The invitation to a club.
    ClubId, ClubRef, NoSuchClub: "There is no such club. Check the link."
}

invitation! {
    /// The invitation to a tournament.
    TournamentId, TournamentRef, NoSuchTournament: "There is no such tournament. Check the link."
}

/// The caller's own name for a write, which makes it safe to send again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Encode, Decode, Serialize)]
pub struct CommandId(pub String);

impl CommandId {
    pub const MAX_BYTES: usize = 128;

    pub fn is_well_formed(&self) -> bool {
        (1..=Self::MAX_BYTES).contains(&self.0.len()) && !self.0.contains(char::is_control)
    }
}

/// Programs often count their commands, so a JSON number is taken as its digits.
impl<'de> Deserialize<'de> for CommandId {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(input)? {
            serde_json::Value::String(text) => Ok(Self(text)),
            serde_json::Value::Number(number) => Ok(Self(number.to_string())),
            _ => Err(de::Error::custom("an id is a string or a number")),
        }
    }
}
