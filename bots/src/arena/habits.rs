//! The figures by which players tell one another apart.

use std::ops;

use pete_shared::games::holdem::{Move, Street};

use crate::{Decision, Sight, Source};

/// How often something happened, of the times that it could have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rate {
    times: u64,
    chances: u64,
}

impl Rate {
    fn note(&mut self, happened: bool) {
        *self += Self { times: happened.into(), chances: 1 };
    }

    pub fn percent(self) -> f64 {
        100.0 * self.times as f64 / self.chances.max(1) as f64
    }
}

impl ops::AddAssign for Rate {
    fn add_assign(&mut self, other: Self) {
        self.times += other.times;
        self.chances += other.chances;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Habits {
    /// Of all decisions, those that the policy or a search made.
    pub from_policy: Rate,
    /// Of all hands, those with chips put in by choice before the flop.
    pub plays: Rate,
    /// Of decisions after the flop, the bets and raises.
    pub bets: Rate,
    /// Of those bets and raises, the ones above half the pot.
    pub bets_big: Rate,
    /// Of the bets faced after the flop.
    pub folds: Rate,
}

impl Habits {
    pub(super) fn of_one_hand() -> Self {
        Self { plays: Rate { times: 0, chances: 1 }, ..Self::default() }
    }

    pub(super) fn note(&mut self, Sight { view, .. }: &Sight, Decision { play, source }: Decision) {
        self.from_policy.note(source != Source::Other);
        if view.street == Street::Preflop {
            self.plays.times |= u64::from(!matches!(play, Move::Fold | Move::Check));
            return;
        }
        let raise = match play {
            Move::Raise { to } => Some(to),
            Move::Shove => Some(view.max_raise),
            _ => None,
        };
        self.bets.note(raise.is_some());
        if let Some(to) = raise {
            self.bets_big.note(to > view.raise_to(1, 2));
        }
        if !view.can_check {
            self.folds.note(play == Move::Fold);
        }
    }
}

impl ops::AddAssign for Habits {
    fn add_assign(&mut self, other: Self) {
        self.from_policy += other.from_policy;
        self.plays += other.plays;
        self.bets += other.bets;
        self.bets_big += other.bets_big;
        self.folds += other.folds;
    }
}
