//! The six things that a bot ever does.

use pete_shared::{
    chips::Chips,
    games::holdem::{Move, Street},
};

use super::Betting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Fold,
    /// Or check.
    Call,
    Small,
    Medium,
    Large,
    AllIn,
}

/// A number for each choice, in the order of [`Choice::ALL`].
pub type PerChoice = [f32; 6];

/// A bet or a raise, in twelfths of the pot after calling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(pub u16);

impl Size {
    pub fn of(self, pot: Chips) -> Chips {
        Chips::new(pot.count().saturating_mul(self.0.into()) / 12)
    }

    pub fn as_move(self, betting: &Betting) -> Move {
        betting.raise_by(self.of(betting.pot_after_call()))
    }

    pub(super) fn pots(self) -> f32 {
        f32::from(self.0) / 12.0
    }
}

impl Choice {
    pub const ALL: [Self; 6] =
        [Self::Fold, Self::Call, Self::Small, Self::Medium, Self::Large, Self::AllIn];

    pub fn size(self, street: Street) -> Option<Size> {
        match (self, street) {
            (Self::Fold | Self::Call | Self::AllIn, _) => None,
            (Self::Small, Street::Preflop) => Some(Size(6)),
            (Self::Medium, Street::Preflop) => Some(Size(12)),
            (Self::Large, Street::Preflop) => Some(Size(36)),
            (Self::Small, _) => Some(Size(4)),
            (Self::Medium, _) => Some(Size(9)),
            (Self::Large, _) => Some(Size(18)),
        }
    }

    /// Always a legal move, and never a fold where checking is free.
    pub fn as_move(self, betting: &Betting) -> Move {
        match (self, self.size(betting.street())) {
            (_, Some(size)) => size.as_move(betting),
            (Self::AllIn, _) => betting.raise_by(betting.effective_stack()),
            (Self::Fold, _) if !betting.owed().is_zero() => Move::Fold,
            _ => betting.stay(),
        }
    }
}
