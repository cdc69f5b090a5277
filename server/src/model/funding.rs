//! Where a table's chips come from, which no engine knows.

use bincode::{Decode, Encode};
use pete_shared::chips::BasisPoints;
use serde::{Deserialize, Serialize};

use super::{LedgerAccount, PlayerId, Scope};

/// Sitting, topping up, leaving, rake, the daily limit and the audit all ask this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Funding {
    /// People bring chips from their wallets, and bots and dealers play the house's.
    Wallet,
}

impl Funding {
    /// What pays for a person's buy-ins and top-ups, and gets their stack when they leave.
    pub fn account_of(self, player: PlayerId) -> LedgerAccount {
        match self {
            Self::Wallet => LedgerAccount::Wallet(player),
        }
    }

    /// What stakes the bots and the dealer, and gets the rake.
    pub fn house(self) -> LedgerAccount {
        match self {
            Self::Wallet => LedgerAccount::House,
        }
    }

    /// Whether the table's chips may come from or go to this account.
    pub fn trades_with(self, account: LedgerAccount) -> bool {
        match self {
            Self::Wallet => matches!(account, LedgerAccount::Wallet(_) | LedgerAccount::House),
        }
    }

    /// The figures that a hand played here counts towards.
    pub fn scopes(self) -> Vec<Scope> {
        match self {
            Self::Wallet => vec![Scope::Wallet],
        }
    }

    /// `setting` is the casino's `rake_bps`.
    pub fn rake(self, setting: BasisPoints) -> BasisPoints {
        match self {
            Self::Wallet => setting,
        }
    }

    /// Whether `daily_house_win` counts what is won here, and holds here once it is reached.
    pub fn has_daily_limit(self) -> bool {
        match self {
            Self::Wallet => true,
        }
    }
}
