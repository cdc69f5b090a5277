//! What one viewer may see of a hold'em table. No field here could hold the deck.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::{
    cards::Card,
    chips::Chips,
    ids::{HandNo, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "HoldemPhase"))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Betting,
    /// Between hands. The last hand stays on show until the next deal.
    Handover,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode, Serialize, Deserialize,
)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Street {
    Preflop,
    Flop,
    Turn,
    River,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SeatState {
    Empty,
    /// Seated, with no part in the hand on show.
    Out,
    Active,
    Folded,
    #[serde(rename = "allin")]
    AllIn,
}

/// Heads-up, the button is `BTN` and posts the small blind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "UPPERCASE")]
pub enum Position {
    Btn,
    Sb,
    Bb,
    Utg,
    #[serde(rename = "UTG+1")]
    Utg1,
    Mp,
    Lj,
    Hj,
    Co,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "HoldemMoveKind"))]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    Deal,
    Topup,
    Fold,
    Check,
    Call,
    Raise,
    Shove,
    Show,
}

/// What a seat did with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
}

/// The best five of a player's cards and the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct BestFive(pub [Card; 5]);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "HoldemSeatView"))]
pub struct SeatView {
    pub name: String,
    pub bot: bool,
    pub away: bool,
    pub stack: Chips,
    /// This street's bet.
    pub bet: Chips,
    pub state: SeatState,
    /// Empty unless they are the viewer's own or have been shown.
    pub cards: Vec<Card>,
    pub pos: Option<Position>,
    /// The seat's last act on this street.
    pub last: Option<Act>,
    /// What the seat won in the hand on show, after rake.
    pub won: Chips,
}

/// One seat's share of one pot.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Award {
    /// 0 is the main pot, and side pots follow.
    pub pot: u8,
    pub seat: Seat,
    /// The winner's name, which outlasts their stay in the chair.
    pub name: String,
    /// After rake.
    pub amount: Chips,
    pub rake: Chips,
    /// Whether another seat shares this pot.
    pub split: bool,
    /// Absent when everyone else folded.
    pub hand: Option<BestFive>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "HoldemView"))]
pub struct View {
    pub your_seat: Option<Seat>,
    pub phase: Phase,
    pub hand_no: HandNo,
    pub button: Option<Seat>,
    pub street: Street,
    pub board: Vec<Card>,
    pub small_blind: Chips,
    pub big_blind: Chips,
    /// Everything in the middle, with this street's bets.
    pub pot: Chips,
    /// The pots gathered from earlier streets, main pot first. Empty unless there is a side pot.
    pub side: Vec<Chips>,
    pub to_act: Option<Seat>,
    /// This and the fields down to `legal` are the viewer's own, and zero for a spectator.
    pub stack: Chips,
    pub bought_in: Chips,
    pub rake: Chips,
    pub max_topup: Chips,
    /// The most that a `topup` may add while they are dealt in. It arrives when the hand ends.
    #[serde(default)]
    pub max_queued_topup: Chips,
    /// What is waiting to arrive then.
    #[serde(default)]
    pub queued_topup: Chips,
    /// What a call costs, capped by the stack. Like the next four, it is set only on their turn.
    pub owed: Chips,
    pub can_check: bool,
    pub can_raise: bool,
    /// The least and the most that `raise` may name as `to`.
    pub min_raise: Chips,
    pub max_raise: Chips,
    pub legal: Vec<MoveKind>,
    pub seats: Vec<SeatView>,
    /// How the hand on show ended.
    pub awards: Vec<Award>,
}

impl View {
    /// The raise that adds this fraction of the pot after calling, kept within what is legal.
    pub fn raise_to(&self, numerator: u64, denominator: u64) -> Chips {
        let price = self.own_seat().map_or(Chips::ZERO, |seat| seat.bet) + self.owed;
        let extra = (self.pot + self.owed).fraction(numerator, denominator).min(self.max_raise);
        (price + extra).max(self.min_raise).min(self.max_raise)
    }

    /// What the viewer is short of the price, whether or not it is their turn or they can pay it.
    pub fn behind(&self) -> Chips {
        let blind = if self.street == Street::Preflop { self.big_blind } else { Chips::ZERO };
        let price = self.seats.iter().map(|seat| seat.bet).fold(blind, Chips::max);
        self.own_seat().map_or(Chips::ZERO, |seat| price.above(seat.bet))
    }

    pub fn own_seat(&self) -> Option<&SeatView> {
        self.seats.get(self.your_seat?.index())
    }
}
