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
        Difficulty::Easy => [112, 133, 157, 186, 220, 259, 306, 361, 426, 502, 592, 697],
        Difficulty::Medium => [123, 159, 205, 265, 341, 438, 563, 724, 929, 1193, 1531, 1964],
        Difficulty::Hard => [133, 187, 262, 366, 511, 712, 991, 1378, 1916, 2663, 3701, 5142],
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
