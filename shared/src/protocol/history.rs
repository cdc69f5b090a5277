//! What has been played: a player's own history, the leaderboard, and a table's ledger.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::AnyGame;
use crate::{
    chips::Chips,
    fair::Commitment,
    games::{Game, holdem::Retelling, uno},
    ids::{HandNo, TableId},
    round::RoundKind,
    time::UnixSeconds,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PlayId(pub i64);

/// Chips won, or below zero, lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Net(pub i64);

impl Net {
    pub fn of(got: Chips, gave: Chips) -> Self {
        Self(got.signed() - gave.signed())
    }
}

/// Writes `+1,250`, `−40` or `0`.
impl std::fmt::Display for Net {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sign = match self.0 {
            ..0 => "−",
            0 => "",
            1.. => "+",
        };
        write!(f, "{sign}{}", Chips::new(self.0.unsigned_abs()))
    }
}

/// One finished hand or round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PastPlay {
    pub id: PlayId,
    pub game: AnyGame,
    pub table: Option<TableId>,
    pub table_name: Option<String>,
    pub hand_no: Option<HandNo>,
    pub bet: Chips,
    /// After rake, and with the returned stake.
    pub winnings: Chips,
    pub rake: Chips,
    /// The wallet and stack together.
    pub balance_after: Chips,
    pub outcome: String,
    /// Shaped by the game.
    pub details: serde_json::Value,
    pub played_at: UnixSeconds,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Plays {
    /// Newest first.
    pub plays: Vec<PastPlay>,
    /// What to pass as `before` for the next page, if there is one.
    pub older: Option<PlayId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct BalancePoint {
    pub played_at: UnixSeconds,
    pub balance: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Balances {
    /// After each of the latest plays, oldest first.
    pub balances: Vec<BalancePoint>,
    /// Before the first of those plays.
    pub opening: Option<Chips>,
}

/// A leaderboard of one kind of play. JSON has `people`, or the game's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Board {
    /// Chips won from other people at tables, without the part of the bots or the dealer.
    People,
    #[serde(untagged)]
    Game(AnyGame),
}

impl Board {
    pub fn all() -> impl Iterator<Item = Self> {
        let tables = Game::ALL.iter().copied().map(AnyGame::Table);
        let rounds = RoundKind::ALL.iter().copied().map(AnyGame::Round);
        [Self::People].into_iter().chain(tables.chain(rounds).map(Self::Game))
    }

    /// The name in routes and JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::People => "people",
            Self::Game(AnyGame::Table(game)) => game.key(),
            Self::Game(AnyGame::Round(game)) => game.key(),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::People => "Among people",
            Self::Game(AnyGame::Table(game)) => game.offer().title,
            Self::Game(AnyGame::Round(game)) => game.title(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Period {
    /// Since Monday began, in UTC.
    Week,
    #[default]
    All,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Leader {
    /// From 1. Equal results share one.
    pub rank: u32,
    pub name: String,
    pub net: Net,
    pub plays: u32,
    pub you: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Leaderboard {
    /// The best, and after them the caller if they have played and are not among them.
    pub leaders: Vec<Leader>,
}

/// One person's dealings with a table, over all their sittings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct LedgerLine {
    pub name: String,
    pub bought_in: Chips,
    pub cashed_out: Chips,
    /// As of the last hand's end, or `null` if they have left.
    pub stack: Option<Chips>,
    pub net: Net,
    pub you: bool,
}

/// The people's `net`, `house_net` and `rake` add up to zero.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TableLedger {
    /// The biggest winner first.
    pub people: Vec<LedgerLine>,
    /// What the bots or the dealer have won from the people.
    pub house_net: Net,
    pub rake: Chips,
}

/// A finished hand of hold'em, as the caller could see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PastHand {
    pub table: TableId,
    pub hand_no: HandNo,
    pub played_at: UnixSeconds,
    #[serde(flatten)]
    pub told: Retelling,
}

/// A finished hand of UNO, as the caller could see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PastUnoHand {
    /// Always `uno`.
    pub game: Game,
    pub table: TableId,
    pub hand_no: HandNo,
    pub played_at: UnixSeconds,
    /// The table just before the deal, with only those who were dealt in.
    pub view: uno::View,
    pub events: Vec<uno::PublicEvent>,
}

/// What a hand's replay route answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum AnyPastHand {
    Uno(Box<PastUnoHand>),
    Poker(Box<PastHand>),
}

/// The commitment to the deck of a table's next hand.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NextDeal {
    pub hand_no: HandNo,
    pub commitment: Commitment,
}
