//! What a player is told about themselves, and what they send to sign in.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{AnyGame, AnyView, Cage, Event, OwnEntry, RoundInfo, TableInfo, WalletChange};
use crate::{chips::Chips, fair::Commitment, time::Timestamp};

/// Where a casino's chips come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Bank {
    /// The house hands them out.
    House,
    /// They are bought with the community's euros.
    Gogobee,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Account {
    pub name: String,
    /// A guest has none, and cannot sign in again once signed out.
    pub username: Option<String>,
    pub admin: bool,
}

/// The caller's wallet, and the game that they are in, if any.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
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
    /// Only where `daily_house_win` is set.
    pub daily_limit: Option<DailyLimit>,
    /// Only under the house bank.
    pub allowance: Option<Allowance>,
    /// They can only watch, get up, wind up a round and cash out.
    #[serde(default)]
    pub banned: bool,
    /// The latest changes to their wallet that they did not make, newest first.
    #[serde(default)]
    pub changes: Vec<WalletChange>,
    /// Their entries in tournaments that are to come, running, or only just over.
    #[serde(default)]
    pub tournaments: Vec<OwnEntry>,
}

/// How much a player may win from the house in a UTC day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct DailyLimit {
    pub limit: Chips,
    /// Zero once it is reached. The day's losses add to it.
    pub left: Chips,
    pub resets_ms: Timestamp,
}

/// What refills may still give a player in this UTC day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Allowance {
    pub left: Chips,
    pub renews_ms: Timestamp,
}

/// The body of `POST /auth/guest`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct GuestRequest {
    pub name: String,
}

/// The body of `POST /auth/register` and `POST /auth/signin`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PasswordRequest {
    pub username: String,
    pub password: String,
}

/// The body of `POST /api/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct RenameRequest {
    pub name: String,
}

/// The body of `POST /auth/password`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PasswordChange {
    pub old: String,
    pub new: String,
}

/// A link that signs one device in, once.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Handoff {
    pub url: String,
    pub expires_ms: Timestamp,
    pub qr: QrDrawing,
}

/// A QR code for a page to draw itself, so that no request has to name what it holds.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct QrDrawing {
    /// The side of the light square, margin included.
    pub size: u32,
    /// The dark part, as the `d` of an SVG path.
    pub path: String,
}

/// The body of `POST /api/tokens`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TokenRequest {
    /// What it is for, in the player's words.
    pub name: String,
}

/// A token's secret, which is shown this once.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NewToken {
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TokenInfo {
    pub id: String,
    /// One from `pete token` has none.
    pub name: Option<String>,
    pub created_ms: Timestamp,
}

/// The caller's personal tokens, oldest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Tokens {
    pub tokens: Vec<TokenInfo>,
}

/// A player's number, as the admin page shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PlayerRef(pub i64);

/// Which way an admin moves chips, between the house and a wallet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Give,
    Take,
}
