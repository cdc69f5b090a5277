//! What each rung pays, and the player that it is priced against.

use crate::{
    chips::BasisPoints,
    round::{
        Payout,
        crash::Multiplier,
        skill::{Difficulty, Start},
    },
};

pub const RUNGS: usize = 12;

/// What walking away pays before rake, from one right answer to twelve.
pub fn multiples(tier: Difficulty) -> [Multiplier; RUNGS] {
    match tier {
        Difficulty::Easy => [113, 134, 158, 187, 221, 261, 308, 364, 429, 505, 595, 701],
        Difficulty::Medium => [124, 160, 207, 266, 343, 441, 567, 728, 935, 1201, 1541, 1977],
        Difficulty::Hard => [134, 189, 264, 369, 514, 716, 997, 1387, 1928, 2680, 3724, 5174],
    }
    .map(Multiplier)
}

pub fn prizes(Start { bet, tier }: Start, rake: BasisPoints) -> [Payout; RUNGS] {
    multiples(tier).map(|multiple| Payout::raked(bet, multiple.of(bet), rake))
}

/// How many questions in a hundred the reference player gets right.
pub fn reference_percent(tier: Difficulty) -> u8 {
    match tier {
        Difficulty::Easy => 85,
        Difficulty::Medium => 78,
        Difficulty::Hard => 72,
    }
}

/// The share of the stake that comes back from always walking away at each rung.
pub fn returns(start: Start, rake: BasisPoints, percent_right: u8) -> [f64; RUNGS] {
    let mut chance = 1.0;
    prizes(start, rake).map(|prize| {
        chance *= f64::from(percent_right) / 100.0;
        chance * prize.paid.count() as f64 / start.bet.count() as f64
    })
}
