//! Where a table's chips come from, which no engine knows.

use std::{fmt, str::FromStr};

use bincode::{Decode, Encode};
use pete_shared::{
    chips::{BasisPoints, Chips},
    ids::{NightId, NoSuchNight, TableId, TournamentId},
};

use super::{LedgerAccount, PlayerId, Reason, Scope, Transfer};

/// Sitting, topping up, leaving, rake, the daily limit and the audit all ask this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub enum Funding {
    /// People bring chips from their wallets, and bots and dealers play the house's.
    Wallet,
    /// Everyone's chips are only lines in this night's ledger.
    Night(NightId),
    /// Its director brings every stack, the bots' too, and takes it away again.
    Tournament(TournamentId),
}

/// Who a table trades chips with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Person(PlayerId),
    /// It stakes the bots and the dealer, and gets the rake.
    House,
}

/// Which way chips go between a table and a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trade {
    In(Party, Chips),
    Out(Party, Chips),
}

/// A trade as its funding's books have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posting {
    Wallet(Transfer),
    Night(NightEntry),
    /// What came to the table or, below zero, left it.
    Tournament(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NightEntry {
    pub night_id: NightId,
    pub table_id: TableId,
    /// `None` for the house.
    pub player_id: Option<PlayerId>,
    /// What came to the table or, below zero, left it.
    pub amount: i64,
    pub reason: Reason,
}

impl Trade {
    /// What it adds to the table.
    pub fn signed(self) -> i64 {
        match self {
            Self::In(_, amount) => amount.signed(),
            Self::Out(_, amount) => -amount.signed(),
        }
    }
}

impl Funding {
    pub fn night(self) -> Option<NightId> {
        match self {
            Self::Wallet | Self::Tournament(_) => None,
            Self::Night(night) => Some(night),
        }
    }

    pub fn tournament(self) -> Option<TournamentId> {
        match self {
            Self::Wallet | Self::Night(_) => None,
            Self::Tournament(tournament) => Some(tournament),
        }
    }

    /// A trade of no chips has none, except that a night notes who left with nothing.
    pub fn posting(self, table: TableId, trade: Trade, reason: Reason) -> Option<Posting> {
        let (Trade::In(party, amount) | Trade::Out(party, amount)) = trade;
        let (player_id, account) = match party {
            Party::Person(player) => (Some(player), LedgerAccount::Wallet(player)),
            Party::House => (None, LedgerAccount::House),
        };
        match self {
            Self::Wallet => {
                let (debit, credit) = match trade {
                    Trade::In(..) => (account, LedgerAccount::Table(table)),
                    Trade::Out(..) => (LedgerAccount::Table(table), account),
                };
                let transfer = Transfer { debit, credit, amount, reason };
                (!amount.is_zero()).then_some(Posting::Wallet(transfer))
            }
            Self::Night(night_id) => {
                let amount = trade.signed();
                let entry = NightEntry { night_id, table_id: table, player_id, amount, reason };
                (amount != 0 || player_id.is_some()).then_some(Posting::Night(entry))
            }
            Self::Tournament(_) => (!amount.is_zero()).then(|| Posting::Tournament(trade.signed())),
        }
    }

    /// Whether the table's chips may come from or go to this account.
    pub fn trades_with(self, account: LedgerAccount) -> bool {
        self == Self::Wallet && matches!(account, LedgerAccount::Wallet(_) | LedgerAccount::House)
    }

    /// The figures that a hand played here counts towards.
    pub fn scopes(self) -> Vec<Scope> {
        match self {
            Self::Wallet => vec![Scope::Wallet],
            Self::Night(night) => vec![Scope::Nights, Scope::Night(night)],
            Self::Tournament(_) => Vec::new(),
        }
    }

    /// `setting` is the casino's `rake_bps`.
    pub fn rake(self, setting: BasisPoints) -> BasisPoints {
        match self {
            Self::Wallet => setting,
            Self::Night(_) | Self::Tournament(_) => BasisPoints::ZERO,
        }
    }

    /// Whether `daily_house_win` counts what is won here, and holds here once it is reached.
    pub fn has_daily_limit(self) -> bool {
        self == Self::Wallet
    }
}

impl fmt::Display for Funding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wallet => f.write_str("wallet"),
            Self::Night(night) => write!(f, "night:{night}"),
            Self::Tournament(tournament) => write!(f, "tournament:{tournament}"),
        }
    }
}

impl FromStr for Funding {
    type Err = NoSuchNight;

    fn from_str(text: &str) -> Result<Self, NoSuchNight> {
        match text.split_once(':').unwrap_or((text, "")) {
            ("wallet", "") => Ok(Self::Wallet),
            ("night", night) => night.parse().map(Self::Night),
            ("tournament", id) => id.parse().map(Self::Tournament).map_err(|_| NoSuchNight),
            _ => Err(NoSuchNight),
        }
    }
}
