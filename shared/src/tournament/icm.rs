//! What stacks are worth in prizes, by the independent chip model (Malmuth-Harville).
//!
//! A stack's chance of the best place that is left is its share of the chips that are left.

use super::prizes;
use crate::chips::Chips;

/// The work doubles with each further stack.
pub const MOST_STACKS: usize = 16;
/// Chances are whole numbers of these parts.
const CERTAIN: u128 = 1 << 70;

/// One amount for each stack, which add up to the prizes. Each is rounded down, and the first gets
/// the remainder. With more than [`MOST_STACKS`] it goes [`by_chips`].
pub fn worth(stacks: &[Chips], prizes: &[Chips]) -> Vec<Chips> {
    let prizes = prizes.get(..stacks.len()).unwrap_or(prizes);
    if stacks.len() > MOST_STACKS {
        return by_chips(stacks, prizes);
    }
    let mut parts = vec![0_u128; stacks.len()];
    // For each set of players, the chance that just they take the best places.
    let mut chances = vec![0_u128; 1 << stacks.len()];
    chances[0] = CERTAIN;
    for placed in 0..chances.len() {
        let Some(prize) = prizes.get(placed.count_ones() as usize) else { continue };
        let others = || (0..stacks.len()).filter(move |player| placed >> player & 1 == 0);
        let chips: u128 = others().map(|player| u128::from(stacks[player].count())).sum();
        for player in others() {
            let weighted = chances[placed] * u128::from(stacks[player].count());
            let chance = weighted.checked_div(chips).unwrap_or(0);
            chances[placed | 1 << player] += chance;
            parts[player] += chance * u128::from(prize.count());
        }
    }
    // Chances were rounded down, which must not cost a chip where the exact worth is whole.
    let whole = |part: &u128| Chips::new(((part + (CERTAIN >> 24)) / CERTAIN) as u64);
    let mut pool: Chips = prizes.iter().copied().sum();
    let all = pool;
    prizes::with_remainder(all, parts.iter().map(|part| pool.take(whole(part))).collect())
}

/// Everyone gets the least prize that they are sure of, and the rest is shared by chips.
pub fn by_chips(stacks: &[Chips], prizes: &[Chips]) -> Vec<Chips> {
    let sure = prizes.get(stacks.len().saturating_sub(1)).copied().unwrap_or_default();
    let pool: Chips = prizes.iter().take(stacks.len()).copied().sum();
    let weights: Vec<u64> = stacks.iter().map(|stack| stack.count()).collect();
    let shares = prizes::divide(pool.above(sure.times(stacks.len() as u64)), &weights);
    shares.into_iter().map(|share| share + sure).collect()
}
