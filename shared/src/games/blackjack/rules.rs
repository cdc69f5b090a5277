//! The stakes, the moves, and which of them a hand allows.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Hand, Spot};
use crate::{
    chips::Chips,
    fair::{BadClientSeed, ClientSeed},
    table::{BuyIn, Offer, Paused, Tier},
};

#[rustfmt::skip]
pub(super) const OFFER: Offer = Offer {
    title: "Blackjack",
    tiers: &[
        Tier { key: "micro", title: "Micro", stakes: "Bets 2 to 50", buy_in: BuyIn::new(40, 200), bots: 0 },
        Tier { key: "low", title: "Low", stakes: "Bets 10 to 250", buy_in: BuyIn::new(200, 1000), bots: 0 },
        Tier { key: "high", title: "High", stakes: "Bets 50 to 1,000", buy_in: BuyIn::new(1000, 5000), bots: 0 },
    ],
    min_seats: 1,
    max_seats: 5,
    max_bots: 0,
    has_blinds: false,
};

const MOST_HANDS: usize = 4;

/// The least and the most that a tier takes.
pub(super) fn limits(tier: &Tier) -> (Chips, Chips) {
    let (least, most) = match tier.key {
        "micro" => (2, 50),
        "low" => (10, 250),
        _ => (50, 1000),
    };
    (Chips::new(least), Chips::new(most))
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "BlackjackMove"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Move {
    /// Sets the seat's bet on the next hand, or with 0 takes it back. The seed goes into the
    /// shuffle if the shoe is fresh.
    Bet {
        amount: Chips,
        client_seed: Option<ClientSeed>,
    },
    Insure {
        take: bool,
    },
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "BlackjackMoveKind"))]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    Deal,
    Topup,
    Bet,
    Insure,
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
}

impl Move {
    pub fn kind(&self) -> MoveKind {
        match self {
            Self::Bet { .. } => MoveKind::Bet,
            Self::Insure { .. } => MoveKind::Insure,
            Self::Hit => MoveKind::Hit,
            Self::Stand => MoveKind::Stand,
            Self::Double => MoveKind::Double,
            Self::Split => MoveKind::Split,
            Self::Surrender => MoveKind::Surrender,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Bets are closed until this hand is over.")]
    HandRunning,
    #[error("Place a bet first.")]
    NoBets,
    #[error("Bet an even number from {0} to {1}.")]
    BetSize(Chips, Chips),
    #[error("Your stack does not cover that.")]
    TooFewChips,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("Take or decline insurance first.")]
    InsuranceFirst,
    #[error("Insurance is only offered at the start of a hand, against an ace.")]
    NoInsurance,
    #[error("You can only do that with your first two cards.")]
    TooLate,
    #[error("Only two cards of one value can be split, to at most {MOST_HANDS} hands.")]
    CannotSplit,
    #[error(transparent)]
    ClientSeed(#[from] BadClientSeed),
    #[error(transparent)]
    Paused(#[from] Paused),
    #[error("Bet an even number, such as {0} or {1}, so that a blackjack's 3 to 2 is whole chips.")]
    OddBet(Chips, Chips),
}

/// `stack` includes `placed`, the bet that this one would replace.
pub(super) fn check_bet(
    amount: Chips,
    (least, most): (Chips, Chips),
    placed: Chips,
    stack: Chips,
) -> Result<(), Refusal> {
    let one = Chips::new(1);
    if amount.is_zero() && !placed.is_zero() {
        Ok(())
    } else if !(least..=most).contains(&amount) {
        Err(Refusal::BetSize(least, most))
    } else if !amount.count().is_multiple_of(2) {
        Err(Refusal::OddBet(amount.above(one), amount + one))
    } else if amount > stack {
        Err(Refusal::TooFewChips)
    } else {
        Ok(())
    }
}

/// Whether the hand being played allows this move.
pub(super) fn allows(
    spot: &Spot,
    hand: &Hand,
    stack: Chips,
    kind: MoveKind,
) -> Result<(), Refusal> {
    let untouched = hand.cards.len() == 2;
    match kind {
        MoveKind::Insure => Err(Refusal::NoInsurance),
        MoveKind::Deal | MoveKind::Topup | MoveKind::Bet => Err(Refusal::HandRunning),
        MoveKind::Double | MoveKind::Surrender if !untouched => Err(Refusal::TooLate),
        MoveKind::Surrender if hand.split => Err(Refusal::TooLate),
        MoveKind::Split if hand.pair().is_none() || spot.hands.len() >= MOST_HANDS => {
            Err(Refusal::CannotSplit)
        }
        MoveKind::Double | MoveKind::Split if stack < hand.bet => Err(Refusal::TooFewChips),
        _ => Ok(()),
    }
}
