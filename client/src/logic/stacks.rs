//! An amount as a dealer would stack it.

use pete_shared::chips::Chips;

const DENOMINATIONS: [u64; 7] = [5000, 1000, 500, 100, 25, 5, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pile {
    pub denomination: u64,
    pub height: u64,
}

/// The fewest chips that make `amount`, largest first.
pub fn piles(amount: Chips) -> impl Iterator<Item = Pile> {
    let mut left = amount.count();
    DENOMINATIONS.into_iter().filter_map(move |denomination| {
        let height = left / denomination;
        left %= denomination;
        (height > 0).then_some(Pile { denomination, height })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn piles_add_up_with_the_fewest_chips() {
        let made = piles(Chips::new(1262)).map(|pile| (pile.denomination, pile.height));
        assert_eq!(made.collect::<Vec<_>>(), [(1000, 1), (100, 2), (25, 2), (5, 2), (1, 2)]);
    }
}
