use pete_shared::round::{
    RoundGame,
    slots::{BadBet, STRIP_LENGTH, Slots, Start, Symbol, exact_return},
};
use proptest::prelude::*;

use super::*;

#[test]
fn the_machine_returns_98_6_percent() {
    let (paid, bet) = exact_return();
    assert!((98_550..=98_650).contains(&(paid * 100_000 / bet)), "{paid}/{bet}");
}

#[test]
fn every_stop_of_the_real_machine_adds_up_to_the_computed_return() {
    let (length, mut paid) = (STRIP_LENGTH, 0);
    for way in 0..length.pow(5) {
        let stops = [0, 1, 2, 3, 4].map(|reel| way / length.pow(reel) % length);
        paid += Slots::stopped_at(Start { bet: chips(5) }, stops)
            .unwrap()
            .payout()
            .unwrap()
            .paid
            .count();
    }
    assert_eq!(paid, exact_return().0 * 5);
}

#[test]
fn a_wild_completes_every_line_through_it() {
    // The middle row is seven, wild, seven, seven, bell, and the V starts lemon, wild, lemon.
    let spin = Slots::stopped_at(Start { bet: chips(10) }, [24, 4, 11, 3, 29]).unwrap().view();
    let middle = spin.reels.map(|reel| reel[1]);
    assert_eq!(middle, [Symbol::Seven, Symbol::Wild, Symbol::Seven, Symbol::Seven, Symbol::Bell]);
    let wins: Vec<_> =
        spin.win_lines.iter().map(|win| (win.line, win.count, win.payout.count())).collect();
    assert_eq!((wins, spin.payout), (vec![(0, 4, 1000), (3, 3, 16)], chips(1016)));
    assert_eq!(spin.win_cells, [[0, 0], [0, 1], [1, 1], [2, 1], [2, 2], [3, 1]]);
}

#[test]
fn a_bet_is_a_multiple_of_five_up_to_500() {
    for bet in [0, 4, 7, 505] {
        assert_eq!(Slots::spin(Start { bet: chips(bet) }, &mut dice(0)).err(), Some(BadBet));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_bet_is_paid_in_proportion(seed: u64, line_bet in 1..=100_u64) {
        let paid = |bet| Slots::spin(Start { bet: chips(bet) }, &mut dice(seed)).unwrap().view().payout;
        prop_assert_eq!(paid(5 * line_bet), paid(5).times(line_bet));
    }
}
