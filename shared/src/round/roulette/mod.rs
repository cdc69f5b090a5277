//! Roulette with one zero, settled at once.

mod layout;
pub(super) mod v1;

use bincode::{Decode, Encode};
pub use layout::{Kind, Pocket, WHEEL};
use serde::{Deserialize, Serialize};

use super::{HostedRound, NoMove, Payout, Phase, RoundGame};
use crate::{chips::Chips, fair::Dice, stored_as, time::Timestamp};

pub const MAX_TOTAL: Chips = Chips::new(1000);
const RECENT: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Bet {
    pub kind: Kind,
    /// In any order. A kind that has only one place on the layout needs none.
    pub numbers: Option<Vec<Pocket>>,
    pub amount: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "RouletteStart"))]
pub struct Start {
    pub bets: Vec<Bet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Place at least one bet, with at least one chip on each.")]
    Empty,
    #[error("A spin takes at most {MAX_TOTAL} chips in all.")]
    OverLimit,
    #[error("Those numbers are not a {} bet on the layout. List the numbers that it covers.", .0.name())]
    NotOnLayout(Kind),
}

/// A bet that has been checked, with what it paid.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Settled {
    pub kind: Kind,
    pub numbers: Vec<Pocket>,
    pub amount: Chips,
    pub payout: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "RouletteView"))]
pub struct View {
    pub phase: Phase,
    pub payout: Chips,
    pub winning: Pocket,
    pub bets: Vec<Settled>,
    /// This player's numbers, newest first, starting with `winning`.
    pub recent: Vec<Pocket>,
}

/// Nothing about a finished spin is secret, so its state is its view.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Roulette(View);

impl Bet {
    fn settle(&self, winning: Pocket) -> Result<Settled, Refusal> {
        let Self { kind, amount, .. } = *self;
        let mut named = self.numbers.clone().unwrap_or_default();
        named.sort_unstable();
        let spots = kind.spots();
        let needs_none = spots.len() == 1 && named.is_empty();
        let numbers = spots.into_iter().find(|spot| needs_none || *spot == named);
        let numbers = numbers.ok_or(Refusal::NotOnLayout(kind))?;
        let payout =
            if numbers.contains(&winning) { amount.times(kind.odds() + 1) } else { Chips::ZERO };
        Ok(Settled { kind, numbers, amount, payout })
    }
}

impl Roulette {
    /// `before` is the player's earlier numbers, newest first.
    pub fn spin(start: &Start, dice: &mut Dice, before: &[Pocket]) -> Result<Self, Refusal> {
        Self::landing_on(
            start,
            Pocket::all().nth(dice.place(WHEEL.len())).unwrap_or_default(),
            before,
        )
    }

    pub fn landing_on(
        Start { bets }: &Start,
        winning: Pocket,
        before: &[Pocket],
    ) -> Result<Self, Refusal> {
        if bets.is_empty() || bets.iter().any(|bet| bet.amount.is_zero()) {
            return Err(Refusal::Empty);
        }
        let mut left = Some(MAX_TOTAL);
        bets.iter().for_each(|bet| left = left.and_then(|left| left.checked_sub(bet.amount)));
        left.ok_or(Refusal::OverLimit)?;
        let bets = bets.iter().map(|bet| bet.settle(winning)).collect::<Result<Vec<_>, _>>()?;
        Ok(Self(View {
            phase: Phase::Done,
            payout: bets.iter().map(|bet| bet.payout).sum(),
            winning,
            bets,
            recent: [winning].iter().chain(before).copied().take(RECENT).collect(),
        }))
    }
}

impl View {
    /// Whether these dice give this very number and payout.
    pub fn follows_from(&self, dice: &mut Dice) -> bool {
        let bet = |bet: &Settled| Bet {
            kind: bet.kind,
            numbers: Some(bet.numbers.clone()),
            amount: bet.amount,
        };
        let start = Start { bets: self.bets.iter().map(bet).collect() };
        Roulette::spin(&start, dice, self.recent.get(1..).unwrap_or_default())
            .is_ok_and(|spin| spin.0 == *self)
    }
}

stored_as!(Roulette = 1, 1 => v1::Roulette);

impl HostedRound for Roulette {
    fn legal(_: &View) -> Vec<&'static str> {
        Vec::new()
    }
}

impl RoundGame for Roulette {
    type Start = Start;
    type Move = NoMove;
    type View = View;
    type Refusal = Refusal;

    const TITLE: &'static str = "Roulette";

    fn stake(&self) -> Chips {
        self.0.bets.iter().map(|bet| bet.amount).sum()
    }

    fn apply(&mut self, play: &NoMove, _: Timestamp) -> Result<(), Refusal> {
        match *play {}
    }

    fn payout(&self) -> Option<Payout> {
        Some(Payout::unraked(self.0.payout))
    }

    fn view(&self) -> View {
        self.0.clone()
    }
}
