//! How a pool is divided among places, and what a place is worth in a season.

use crate::{chips::Chips, protocol::Share};

/// Each paid place's part of the pool, relative to the others'.
pub(super) fn weights(own: &[Share], entries: u32) -> Vec<u64> {
    if !own.is_empty() {
        return own.iter().take(entries.max(1) as usize).map(|share| share.0.into()).collect();
    }
    match entries {
        ..=4 => vec![100],
        5..=6 => vec![65, 35],
        7..=12 => vec![50, 30, 20],
        13..=20 => vec![45, 27, 18, 10],
        // Second place gets half of first, third a third, and so on. The last wins over a buy-in.
        _ => {
            let paid = (u64::from(entries) * 15).div_ceil(100);
            (1..=paid).map(|place| 1_000_000_000 / place).collect()
        }
    }
}

/// Rounds each part down, and gives the first the remainder.
pub(super) fn divide(amount: Chips, weights: &[u64]) -> Vec<Chips> {
    let whole: u64 = weights.iter().sum();
    with_remainder(amount, weights.iter().map(|weight| amount.fraction(*weight, whole)).collect())
}

pub(super) fn with_remainder(amount: Chips, mut parts: Vec<Chips>) -> Vec<Chips> {
    let remainder = amount.above(parts.iter().copied().sum());
    if let Some(first) = parts.first_mut() {
        *first += remainder;
    }
    parts
}

/// Equal shares, with the odd chips going one each to the first.
pub(super) fn split(amount: Chips, ways: usize) -> impl Iterator<Item = Chips> {
    let ways = ways as u64;
    (1..=ways).map(move |nth| (amount + Chips::new(ways - nth)).fraction(1, ways))
}

/// Ten times the square root of the entries over the place, rounded down.
pub fn season_points(place: u32, entries: u32) -> u32 {
    entries.saturating_mul(100).checked_div(place).unwrap_or(0).isqrt()
}
