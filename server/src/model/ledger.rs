//! What the double-entry ledger is made of.

use std::{fmt, str::FromStr};

use pete_shared::{
    chips::Chips,
    ids::{Decision, TableId, TournamentId, Version},
    protocol::Guid,
    time::Timestamp,
};
use serde::{Deserialize, Serialize};

use super::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LedgerAccount {
    Wallet(PlayerId),
    /// Every chip at a table: stacks, pots, and the buy-ins of those waiting to sit.
    Table(TableId),
    /// A tournament's buy-ins, until they are paid out as prizes and bounties.
    Pool(TournamentId),
    /// Chips on their way to or from the community's euros.
    Escrow,
    /// Its balance is the house's take, less what its bots have at tables.
    House,
    /// Where chips come from, so its balance is minus all the chips that exist.
    Outside,
}

impl LedgerAccount {
    pub fn may_overdraw(self) -> bool {
        matches!(self, Self::House | Self::Outside)
    }
}

impl fmt::Display for LedgerAccount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wallet(player) => write!(f, "wallet:{player}"),
            Self::Table(table) => write!(f, "table:{table}"),
            Self::Pool(tournament) => write!(f, "pool:{tournament}"),
            Self::Escrow => f.write_str("escrow"),
            Self::House => f.write_str("house"),
            Self::Outside => f.write_str("outside"),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a ledger account")]
pub struct NotAnAccount(String);

impl FromStr for LedgerAccount {
    type Err = NotAnAccount;

    fn from_str(text: &str) -> Result<Self, NotAnAccount> {
        let account = match text.split_once(':').unwrap_or((text, "")) {
            ("wallet", player) => player.parse().ok().map(|id| Self::Wallet(PlayerId(id))),
            ("table", table) => table.parse().ok().map(Self::Table),
            ("pool", tournament) => tournament.parse().ok().map(Self::Pool),
            ("escrow", "") => Some(Self::Escrow),
            ("house", "") => Some(Self::House),
            ("outside", "") => Some(Self::Outside),
            _ => None,
        };
        account.ok_or_else(|| NotAnAccount(text.to_owned()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Welcome,
    Refill,
    Sit,
    TopUp,
    GetUp,
    HouseIn,
    HouseOut,
    Rake,
    /// An impounded table is paid out from its checkpoints.
    Impound,
    /// A round game's.
    Stake,
    /// A round game's, before rake.
    Payout,
    /// Chips for euros that gogobee has taken.
    BuyIn,
    /// A cash-out's chips wait in escrow.
    CashOut,
    /// gogobee has paid euros for them.
    CashPaid,
    /// The cash-out was refused or cancelled.
    CashBack,
    /// An admin's, whose reason is in `admin_acts`.
    Adjustment,
    /// A stack goes from one of a night's tables to another.
    Move,
    /// A tournament's buy-in.
    Entry,
    Refund,
    Prize,
    Bounty,
}

impl Reason {
    /// Whether chips may go this way for this reason.
    pub fn allows(self, debit: LedgerAccount, credit: LedgerAccount) -> bool {
        use LedgerAccount::{Escrow, House, Outside, Pool, Table, Wallet};
        matches!(
            (self, debit, credit),
            (Self::Welcome | Self::Refill | Self::BuyIn, Outside, Wallet(_))
                | (Self::Sit | Self::TopUp, Wallet(_), Table(_))
                | (Self::GetUp | Self::Impound, Table(_), Wallet(_))
                | (Self::HouseIn | Self::Impound, House, Table(_))
                | (Self::HouseOut | Self::Rake | Self::Impound, Table(_), House)
                | (Self::Stake | Self::Rake | Self::Adjustment, Wallet(_), House)
                | (Self::Payout | Self::Adjustment, House, Wallet(_))
                | (Self::Entry, Wallet(_) | House, Pool(_))
                | (Self::Refund | Self::Prize | Self::Bounty, Pool(_), Wallet(_) | House)
                | (Self::CashOut, Wallet(_), Escrow)
                | (Self::CashPaid, Escrow, Outside)
                | (Self::CashBack, Escrow, Wallet(_))
        )
    }
}

/// `amount` leaves `debit` and reaches `credit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transfer {
    pub debit: LedgerAccount,
    pub credit: LedgerAccount,
    pub amount: Chips,
    pub reason: Reason,
}

/// Names what an entry is for, so that it cannot be posted twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKey<'a> {
    Welcome(PlayerId),
    /// A refill in the UTC day that holds this moment, by how much was taken before it that day.
    Refill(PlayerId, Timestamp, Chips),
    /// One of a step's effects, by its place among them.
    Step(TableId, Version, usize),
    Round(PlayerId, Decision, Reason),
    /// By how many the tournament posted before it.
    Pool(TournamentId, u32),
    /// By its row of `admin_acts`.
    Adjustment(i64),
    /// All of a request's endings share a key, so that only one can be posted.
    Escrow {
        guid: &'a Guid,
        ends: bool,
    },
}

impl fmt::Display for EntryKey<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Adjustment(act) => write!(f, "adjustment:{act}"),
            Self::Pool(tournament, number) => write!(f, "pool:{tournament}:{number}"),
            Self::Welcome(player) => write!(f, "welcome:{player}"),
            Self::Refill(player, at, Chips::ZERO) => {
                write!(f, "refill:{player}:{}", at.start_of_day().0)
            }
            Self::Refill(player, at, taken) => {
                write!(f, "refill:{player}:{}:{}", at.start_of_day().0, taken.count())
            }
            Self::Step(table, version, place) => write!(f, "step:{table}:{version}:{place}"),
            Self::Escrow { guid, ends: true } => write!(f, "escrow:{guid}:end"),
            Self::Escrow { guid, ends: false } => write!(f, "escrow:{guid}:hold"),
            Self::Round(player, decision, reason) => {
                write!(f, "round:{player}:{decision}:{reason:?}")
            }
        }
    }
}
