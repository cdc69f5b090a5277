//! Cutting the chips in the middle into pots, and a pot into shares.

use std::collections::BTreeSet;

use crate::chips::Chips;

pub(super) struct Pot {
    pub amount: Chips,
    /// What a player must have put in to contest it.
    pub level: Chips,
}

/// One pot for each distinct total among the players still in, main pot first. It takes what each
/// player has put in and whether they are still in, and the `dead` chips of the main pot.
pub(super) fn cut(
    totals: impl Iterator<Item = (Chips, bool)> + Clone,
    mut dead: Chips,
) -> Vec<Pot> {
    let levels: BTreeSet<Chips> =
        totals.clone().filter_map(|(total, is_in)| is_in.then_some(total)).collect();
    let mut below = Chips::ZERO;
    let pot_at = |&level: &Chips| {
        // Folded chips never start a pot, so any above the top level fall into the last one.
        let ceiling = if levels.last() == Some(&level) { Chips::MAX } else { level };
        let amount: Chips = totals.clone().map(|(total, _)| total.min(ceiling).above(below)).sum();
        below = level;
        Pot { amount: amount + std::mem::take(&mut dead), level }
    };
    levels.iter().map(pot_at).collect()
}

/// Equal shares, with the odd chips going one each to the first.
pub(super) fn split(amount: Chips, ways: usize) -> impl Iterator<Item = Chips> {
    let ways = ways as u64;
    (0..ways).map(move |place| (amount + Chips::new(ways - 1 - place)).fraction(1, ways))
}

/// Spreads a hand's rake over its pots by their size, so that the parts add up to all of it.
pub(super) fn spread(rake: Chips, pots: &[Pot]) -> Vec<Chips> {
    let whole: Chips = pots.iter().map(|pot| pot.amount).sum();
    let due_on = |chips: Chips| rake.fraction(chips.count(), whole.count());
    let mut so_far = Chips::ZERO;
    let part = |pot: &Pot| {
        let taken = due_on(so_far);
        so_far += pot.amount;
        due_on(so_far).above(taken)
    };
    pots.iter().map(part).collect()
}
