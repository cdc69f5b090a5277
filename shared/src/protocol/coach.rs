//! The coach's review of a hand, and how hard a table's bots play.

use serde::{Deserialize, Serialize};

use crate::{
    cards::Card,
    chips::Chips,
    games::holdem::{Move, Street},
};

/// What the coach makes of one player's hand of hold'em, from what that player could see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Review {
    pub summary: String,
    /// In the order that they were made.
    pub decisions: Vec<ReviewedDecision>,
    /// How far the figures can be trusted.
    pub limits: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ReviewedDecision {
    pub street: Street,
    pub cards: Vec<Card>,
    pub board: Vec<Card>,
    pub pot: Chips,
    pub to_call: Chips,
    /// The share of a showdown that the hand has, against what the others are likely to hold.
    pub equity_percent: u8,
    /// The equity at which a call breaks even. Absent where checking is free.
    pub price_percent: Option<u8>,
    /// Whether the spot was solved. Otherwise the advice is the bots' trained policy.
    pub solved: bool,
    /// The moves that are advised, most often first, and the player's own.
    pub moves: Vec<AdvisedMove>,
    /// What the player's move gave up on average, beside the advice. It is 0 if that is within
    /// `margin`.
    pub cost: Chips,
    /// How far out `cost` may be.
    pub margin: Chips,
    /// The street and the player's move, in words.
    pub heading: String,
    /// The equity and the price, in words.
    pub odds: String,
    /// The cost, in words.
    pub verdict: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct AdvisedMove {
    pub play: Move,
    pub words: String,
    /// How often it is advised with these cards.
    pub percent: u8,
    /// Whether it is what the player did.
    pub chosen: bool,
}

/// How a table's bots will play its next hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TableBots {
    pub gentle: bool,
    /// Whether the host may order `gentle` here.
    pub may_be_gentle: bool,
}
