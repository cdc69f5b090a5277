//! The one shape of error that every door answers with.

use std::fmt::Display;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::{
    fair::BadClientSeed,
    games::GameRefusal,
    ids::{NoSuchClub, NoSuchNight, NoSuchTable, NoSuchTournament},
    round::RoundRefusal,
    table::{BadOptions, ChairRefusal, SetupRefusal},
    text::BadLength,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    Invalid,
    SigninRequired,
    Forbidden,
    NotFound,
    Conflict,
    TooLarge,
    RateLimited,
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[error("{error}")]
pub struct ApiError {
    /// A sentence that the player can act on.
    pub error: String,
    pub code: ErrorCode,
    /// With `rate_limited`: the seconds until it is worth trying again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u32>,
}

impl ErrorCode {
    pub fn because(self, reason: impl Display) -> ApiError {
        ApiError { error: reason.to_string(), code: self, retry_after: None }
    }

    pub fn http_status(self) -> u16 {
        match self {
            Self::Invalid => 400,
            Self::SigninRequired => 401,
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::Conflict => 409,
            Self::TooLarge => 413,
            Self::RateLimited => 429,
            Self::Unavailable => 503,
        }
    }

    /// Whether the same command, sent again under the same id, may yet succeed.
    pub fn is_temporary(self) -> bool {
        matches!(self, Self::RateLimited | Self::Unavailable)
    }
}

macro_rules! answered_with {
    ($($refusal:ty => $code:ident,)+) => {
        $(impl From<$refusal> for ApiError {
            fn from(refusal: $refusal) -> Self {
                ErrorCode::$code.because(refusal)
            }
        })+
    };
}

answered_with! {
    BadLength => Invalid,
    BadClientSeed => Invalid,
    BadOptions => Invalid,
    GameRefusal => Invalid,
    RoundRefusal => Invalid,
    NoSuchTable => NotFound,
    NoSuchNight => NotFound,
    NoSuchClub => NotFound,
    NoSuchTournament => NotFound,
    SetupRefusal => Invalid,
}

impl From<ChairRefusal> for ApiError {
    fn from(refusal: ChairRefusal) -> Self {
        match refusal {
            ChairRefusal::Taken => ErrorCode::Conflict.because(refusal),
            _ => ErrorCode::Invalid.because(refusal),
        }
    }
}
