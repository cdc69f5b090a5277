//! Why the director will not do what a person asks.

use super::Director;
use crate::protocol::{ApiError, ErrorCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This tournament is over.")]
    Over,
    #[error("This tournament was cancelled.")]
    Cancelled,
    #[error("This tournament has not started.")]
    NotStarted,
    #[error("This tournament has started.")]
    Started,
    #[error("Registration has closed. You can still watch.")]
    Closed,
    #[error("This tournament is full. You can still watch.")]
    Full,
    #[error("You are registered already.")]
    Registered,
    #[error("You have no entry in play here.")]
    NotIn,
    #[error("You are out, and have no re-entry left. You can still watch.")]
    NoReentry,
    #[error("The tournament is paused already.")]
    Paused,
    #[error("The tournament is not paused.")]
    NotPaused,
    #[error("A deal can be made once {} or fewer are left.", Director::MOST_IN_A_DEAL)]
    TooManyToDeal,
    #[error("Everyone has accepted the deal. It is paid when this hand ends.")]
    Agreed,
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        ErrorCode::Conflict.because(refusal)
    }
}
