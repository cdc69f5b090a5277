//! What a player is told about themselves, and what they send to sign in.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{AnyGame, AnyView, Cage, Event, RoundInfo, TableInfo};
use crate::{chips::Chips, fair::Commitment};

/// Where a casino's chips come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bank {
    /// The house hands them out.
    House,
    /// They are bought with the community's euros.
    Gogobee,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
pub struct Account {
    pub name: String,
    /// A guest has none, and cannot sign in again once signed out.
    pub username: Option<String>,
    pub admin: bool,
}

/// The caller's wallet, and the game that they are in, if any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
pub struct PlayerState {
    pub chips: Chips,
    /// Chips asked for at the cage and not yet answered.
    pub pending: Chips,
    /// What [`Action::Refill`](super::Action::Refill) would give now. Zero means it is refused.
    pub refill: Chips,
    pub game: Option<AnyGame>,
    pub table: Option<TableInfo>,
    /// Absent outside a game, and at a table whose state will not load.
    pub view: Option<AnyView>,
    pub events: Vec<Event>,
    /// The caller's latest round game, which stays here after it ends.
    pub round: Option<RoundInfo>,
    /// The hash of the seed that their next round will be dealt from.
    pub next_commitment: Option<Commitment>,
    /// Only under the gogobee bank.
    pub cage: Option<Cage>,
    /// Why they may not play against the house today, once they have won `daily_house_win`.
    pub capped: Option<String>,
}

/// The body of `POST /auth/guest`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestRequest {
    pub name: String,
}

/// The body of `POST /auth/register` and `POST /auth/signin`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PasswordRequest {
    pub username: String,
    pub password: String,
}
