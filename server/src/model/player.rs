//! Players and their names.

use std::{fmt, str::FromStr};

use bincode::{Decode, Encode};
use pete_shared::{
    protocol::{ApiError, Avatar, ErrorCode, PlayerRef},
    unchanging,
};
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, Serialize, Deserialize,
)]
pub struct PlayerId(pub i64);
unchanging!(PlayerId);

impl PlayerId {
    /// As callers and the shared crate know it.
    pub fn shown(self) -> PlayerRef {
        PlayerRef(self.0)
    }
}

impl From<PlayerRef> for PlayerId {
    fn from(PlayerRef(number): PlayerRef) -> Self {
        Self(number)
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Lower-case, and valid as the localpart of a Matrix id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Username(String);

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("A username is 2 to 32 of the letters a to z, digits, and . _ = - / +")]
pub struct BadUsername;

impl FromStr for Username {
    type Err = BadUsername;

    fn from_str(typed: &str) -> Result<Self, BadUsername> {
        // Checked before lowercasing, which would turn the Kelvin sign into somebody's "k".
        let allowed = |c: char| c.is_ascii_alphanumeric() || "._=-/+".contains(c);
        let name = typed.trim();
        let valid = (2..=32).contains(&name.len()) && name.chars().all(allowed);
        valid.then(|| Self(name.to_ascii_lowercase())).ok_or(BadUsername)
    }
}

impl fmt::Display for Username {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<BadUsername> for ApiError {
    fn from(error: BadUsername) -> Self {
        ErrorCode::Invalid.because(error)
    }
}

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    /// Free text, shown to other players.
    pub name: String,
    pub username: Option<Username>,
    /// Whether the username came from the operator or an identity provider, not the player.
    pub vouched: bool,
}

impl Player {
    /// Who they are to gogobee. A username that they chose themselves is nobody.
    pub fn localpart(&self) -> Option<&Username> {
        self.username.as_ref().filter(|_| self.vouched)
    }
}

/// A change to how others see a player.
#[derive(Clone, Debug)]
pub enum ProfileChange {
    Name(String),
    Avatar(Avatar),
}
