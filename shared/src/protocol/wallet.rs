//! Changes to a wallet that its owner did not make.

use std::fmt;

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::Net;
use crate::{chips::Chips, time::Timestamp};

/// A later change has a greater one.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, Serialize, Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ChangeId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ChangeCause {
    /// The wallet lay unused for `idle_seconds`, and was sent to the cage.
    IdleCashout,
    /// A cash-out's chips came back.
    CashoutRefused,
    /// An admin gave or took chips.
    Adjustment,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct WalletChange {
    pub id: ChangeId,
    /// Below zero if chips left the wallet.
    pub amount: Net,
    pub cause: ChangeCause,
    /// The admin's reason.
    pub note: Option<String>,
    pub at_ms: Timestamp,
}

/// Writes what happened, for the wallet's owner.
impl fmt::Display for WalletChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = Chips::new(self.amount.0.unsigned_abs());
        let chips = format!("{count} {}", if count.count() == 1 { "chip" } else { "chips" });
        match self.cause {
            ChangeCause::IdleCashout => {
                write!(
                    f,
                    "Your wallet was idle, so its {chips} went to the cage to be paid in euros."
                )
            }
            ChangeCause::CashoutRefused => {
                write!(f, "A cash-out did not go through, so {chips} came back to your wallet.")
            }
            ChangeCause::Adjustment if self.amount.0 < 0 => {
                write!(f, "An admin took {chips} from your wallet.")
            }
            ChangeCause::Adjustment => write!(f, "An admin gave you {chips}."),
        }?;
        self.note.iter().try_for_each(|note| write!(f, " Their reason: {note}"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct WalletChanges {
    /// Newest first.
    pub changes: Vec<WalletChange>,
    /// What to pass as `before` for the next page, if there is one.
    pub older: Option<ChangeId>,
}
