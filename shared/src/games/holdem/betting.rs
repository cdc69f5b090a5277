//! Whose turn it is, and what they may do with it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{
    Act, Limit, MoveKind, Refusal, Street,
    hand::{Hand, Player},
};
use crate::{chips::Chips, ids::Seat, table::Chairs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "HoldemMove"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Move {
    Fold,
    Check,
    Call,
    /// A bet or a raise. `to` is the seat's whole bet on this street.
    Raise {
        to: Chips,
    },
    /// The whole stack: a raise, or a call if calling takes all of it.
    Shove,
    /// Turns up the seat's cards, once the hand is over.
    Show,
    /// A standing choice: to post two big blinds whenever the seat is on the big blind's left.
    Straddle {
        on: bool,
    },
    /// A standing choice: to deal the rest of an all-in's board twice, if the others agree.
    RunTwice {
        on: bool,
    },
    /// Shows everyone the rest of the board, after a hand that ended early.
    Rabbit,
}

/// The least and the most that a raise may name.
#[derive(Clone, Copy, Default)]
pub(super) struct RaiseLimits {
    pub min: Chips,
    pub max: Chips,
}

/// The choice in front of the seat to act.
pub(super) struct Turn {
    bet: Chips,
    stack: Chips,
    /// What a call costs, capped by the stack.
    pub owed: Chips,
    pub raise: Result<RaiseLimits, Refusal>,
}

impl Turn {
    /// The one test of legality: what a move amounts to, and what it costs.
    pub fn judge(&self, play: Move) -> Result<(Act, Chips), Refusal> {
        match play {
            Move::Fold => Ok((Act::Fold, Chips::ZERO)),
            Move::Show | Move::Straddle { .. } | Move::RunTwice { .. } | Move::Rabbit => {
                Err(Refusal::NotYourTurn)
            }
            Move::Check if self.owed.is_zero() => Ok((Act::Check, Chips::ZERO)),
            Move::Check => Err(Refusal::CannotCheck(self.owed)),
            Move::Call if self.owed.is_zero() => Err(Refusal::NothingToCall),
            Move::Call => Ok((Act::Call, self.owed)),
            Move::Shove if self.owed == self.stack => self.judge(Move::Call),
            Move::Shove => self.judge(Move::Raise { to: self.bet + self.stack }),
            Move::Raise { to } => match self.raise? {
                RaiseLimits { min, .. } if to < min => Err(Refusal::RaiseTooSmall(min)),
                RaiseLimits { max, .. } if to > max && max < self.bet + self.stack => {
                    Err(Refusal::OverPotLimit(max))
                }
                RaiseLimits { max, .. } if to > max => Err(Refusal::RaiseTooLarge(max)),
                _ if (self.bet + self.owed).is_zero() => Ok((Act::Bet, to)),
                _ => Ok((Act::Raise, to.above(self.bet))),
            },
        }
    }

    pub fn legal(&self) -> Vec<MoveKind> {
        let moves = [
            (MoveKind::Fold, Move::Fold),
            (MoveKind::Check, Move::Check),
            (MoveKind::Call, Move::Call),
            (MoveKind::Raise, Move::Raise { to: self.raise.unwrap_or_default().min }),
            (MoveKind::Shove, Move::Shove),
        ];
        moves.into_iter().filter_map(|(kind, play)| self.judge(play).ok().map(|_| kind)).collect()
    }
}

impl Hand {
    pub fn turn(&self, seat: Seat, chairs: &Chairs) -> Result<Turn, Refusal> {
        let to_act = self.to_act.ok_or(Refusal::NoHand)?;
        let player = self.player(seat).filter(|_| seat == to_act).ok_or(Refusal::NotYourTurn)?;
        let stack = chairs.stack(seat);
        let behind = self.price.above(player.bet);
        let owed = behind.min(stack);
        let raise = if stack <= behind {
            Err(Refusal::TooShortToRaise(owed))
        } else if !self.a_rival_has_chips(player) {
            Err(Refusal::NobodyToRaise(owed))
        } else if player.last.is_some() && behind < self.full_raise {
            Err(Refusal::NotReopened(owed))
        } else {
            let all = player.bet + stack;
            let min = all.min(self.price + self.full_raise);
            let max = match self.terms.rules.limit {
                Limit::No => all,
                Limit::Pot => all.min(self.pot_limit(behind)).max(min),
            };
            Ok(RaiseLimits { min, max })
        };
        Ok(Turn { bet: player.bet, stack, owed, raise })
    }

    /// The price, and then the whole pot as it would be after a call of `behind`.
    fn pot_limit(&self, behind: Chips) -> Chips {
        let is_preflop = self.street == Street::Preflop;
        let unposted = if is_preflop { self.blinds_unposted() } else { Chips::ZERO };
        self.price + self.pot() + unposted + behind
    }

    /// The first seat on the left of `seat` that has a decision to make on this street.
    pub fn next_to_act(&self, seat: Seat) -> Option<Seat> {
        self.still_in().nth(1)?;
        let from = self.players.iter().position(|player| player.seat() == seat)?;
        let mut round = self.players.iter().cycle().skip(from + 1).take(self.players.len());
        round.find(|player| self.must_act(player)).map(Player::seat)
    }

    fn must_act(&self, player: &Player) -> bool {
        if !player.can_bet() {
            false
        } else if self.a_rival_has_chips(player) {
            player.last.is_none() || player.bet < self.price
        } else {
            // Not the price: a short big blind sets one that nobody has actually bet.
            self.players.iter().any(|other| other.bet > player.bet)
        }
    }

    fn a_rival_has_chips(&self, player: &Player) -> bool {
        self.players.iter().any(|other| other.seat() != player.seat() && other.can_bet())
    }
}
