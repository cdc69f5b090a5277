//! How hard a table's bots play, and whether one of them is thinking.

use bincode::{Decode, Encode};
use pete_shared::{
    protocol::{ApiError, Bank, ErrorCode},
    time::Timestamp,
};

use super::TableState;
use crate::model::Funding;

#[derive(Clone, Copy, Debug, Default, Encode, Decode)]
pub struct Bots {
    /// In the running hand, and from the next deal.
    pub are_gentle: bool,
    pub will_be_gentle: bool,
    /// Exactly while the hand waits for a bot to think. If it has not by then, it moves without.
    pub thought_due: Option<Timestamp>,
}

impl TableState {
    pub(in crate::tables) fn lets_bots_be_gentle(&self, bank: Bank) -> Result<(), ApiError> {
        match (self.funding, bank) {
            _ if self.engine.poker().is_none() => {
                Err(ErrorCode::Invalid.because("Only poker has gentle bots."))
            }
            (Funding::Wallet, Bank::Gogobee) => Err(ErrorCode::Forbidden
                .because("The bots' chips here are euros, so they always play their best.")),
            (Funding::Tournament(_), _) => {
                Err(ErrorCode::Forbidden.because("A tournament's bots always play their best."))
            }
            (Funding::Wallet | Funding::Night(_), _) => Ok(()),
        }
    }
}
