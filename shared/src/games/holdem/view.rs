//! What one viewer may see of a hold'em table. No field here could hold the deck.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Award, Bounty, HandRules, Rabbit, Rules, Variant, rules::is_default};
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
    Straddle,
    RunTwice,
    Rabbit,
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The least and the most that `raise` may name as `to`. The most is within any pot limit.
    pub min_raise: Chips,
    pub max_raise: Chips,
    pub legal: Vec<MoveKind>,
    pub seats: Vec<SeatView>,
    /// How the hand on show ended.
    pub awards: Vec<Award>,
    /// The table's, with the `game`, `limit` and `hi_lo` that are being played.
    #[serde(default)]
    pub rules: Rules,
    /// The table's own three, while a rotation or a bomb pot puts others in `rules`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub usual_game: Option<Variant>,
    /// What the hand on show was dealt as. JSON leaves out plain no-limit hold'em.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hand_rules: HandRules,
    /// Set when the next hand is a bomb pot, or another game than the one on show.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next_hand: Option<HandRules>,
    /// All of a second board or run, with any cards that it shares with the first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_board: Vec<Card>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ran_twice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bounty: Option<Bounty>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rabbit: Option<Rabbit>,
    /// The viewer's own standing choices.
    #[serde(default, skip_serializing_if = "is_default")]
    pub straddle: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub run_twice: bool,
}

impl View {
    /// The raise that adds this fraction of the pot after calling, kept within what is legal.
    pub fn raise_to(&self, numerator: u64, denominator: u64) -> Chips {
        let price = self.own_seat().map_or(Chips::ZERO, |seat| seat.bet) + self.owed;
        if self.is_pot_limited() && numerator >= denominator {
            // The limit counts short and dead blinds, which `pot` does not.
            return self.max_raise;
        }
        let extra = (self.pot + self.owed).fraction(numerator, denominator).min(self.max_raise);
        (price + extra).max(self.min_raise).min(self.max_raise)
    }

    /// Whether it is the pot, and not the viewer's stack, that sets `max_raise`.
    pub fn is_pot_limited(&self) -> bool {
        self.can_raise && self.own_seat().is_some_and(|own| self.max_raise < own.bet + own.stack)
    }

    /// The rules as the host set them.
    pub fn table_rules(&self) -> Rules {
        let mut rules = self.rules.clone();
        rules.set_variant(self.usual_game.unwrap_or(rules.variant()));
        rules
    }

    pub(super) fn show_variant(&mut self, variant: Variant) {
        let usual = self.usual_game.unwrap_or(self.rules.variant());
        self.usual_game = (usual != variant).then_some(usual);
        self.rules.set_variant(variant);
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
