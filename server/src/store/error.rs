//! The ways a transaction ends without committing.

use std::{error::Error, sync::Arc};

use pete_shared::protocol::{ApiError, ErrorCode};

use crate::model::LedgerAccount;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// The only kind after which a write may have been committed all the same.
    #[error("the database failed: {0}")]
    Failed(Arc<dyn Error + Send + Sync>),
    #[error("the table is no longer at the expected version")]
    Stale,
    #[error("the command's id has been used")]
    Repeated,
    #[error("{0} does not hold that many chips")]
    Overdrawn(LedgerAccount),
    #[error("{0} did not close at zero")]
    NotEmptied(LedgerAccount),
    #[error(transparent)]
    Refused(#[from] ApiError),
}

impl StoreError {
    pub fn failed(why: &str) -> Self {
        sqlx::Error::Protocol(why.to_owned()).into()
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(Arc::new(error))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(Arc::new(error))
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused(refusal) => refusal,
            StoreError::Repeated => ErrorCode::Conflict.because("That id has been used already."),
            StoreError::Overdrawn(LedgerAccount::Wallet(_)) => {
                ErrorCode::Invalid.because("Your wallet does not hold that many chips.")
            }
            _ => {
                tracing::error!(%error, "a request could not be served");
                ErrorCode::Unavailable.because("The casino cannot reach its books. Try again.")
            }
        }
    }
}
