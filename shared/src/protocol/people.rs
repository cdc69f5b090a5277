//! What people look like, and who is about.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{AnyGame, PlayerRef};
use crate::ids::TableId;

macro_rules! avatars {
    ($($name:ident),+) => {
        /// The picture beside a player's name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Avatar {
            $($name),+
        }

        impl Avatar {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            pub fn title(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name)),+
                }
            }
        }
    };
}

avatars!(
    Fox, Owl, Frog, Panda, Cat, Penguin, Lion, Rabbit, Octopus, Dog, Duck, Koala, Pig, Bear, Ghost,
    Monkey, Alien, Mouse
);

impl Avatar {
    /// Those that are handed out. A later one must not change what anybody already has.
    const HANDED_OUT: u64 = 18;

    /// What a player has until they choose. Friends who arrive together get different ones.
    pub fn first_for(PlayerRef(number): PlayerRef) -> Self {
        let place = (number.unsigned_abs() % Self::HANDED_OUT) as usize;
        Self::ALL.get(place).copied().unwrap_or(Self::Fox)
    }
}

/// The body of `POST /api/me/avatar`, and what that route answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct OwnAvatar {
    pub avatar: Avatar,
}

/// One for each player that was asked about, or for each chair up to the last that has a person.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Avatars {
    pub avatars: Vec<Option<Avatar>>,
}

impl Avatars {
    /// The most players that one request may ask about.
    pub const MOST_ASKED: usize = 200;
}

/// Who is in the casino's public rooms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Here {
    pub people: Vec<Present>,
    /// Whether there are more than the list has room for.
    pub more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Present {
    pub name: String,
    pub avatar: Avatar,
    /// `null` in the front room.
    pub game: Option<AnyGame>,
    /// Only ever a public one.
    pub table: Option<TableId>,
}
