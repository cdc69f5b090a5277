//! Omaha's hands, high and low, against a slow and obvious evaluator.

use std::{cmp::Reverse, collections::BTreeMap};

use pete_shared::{
    cards::Card,
    games::holdem::{BestFive, Low, Made, Strength},
    seed::Seed,
};
use rand::seq::SliceRandom;

use crate::holdem::felt::cards;

type High = (u8, [u8; 5]);

fn plain_high(five: [Card; 5]) -> High {
    let ranks = five.map(|card| card.rank() as u8);
    let mut groups = ranks.map(|rank| (ranks.iter().filter(|&&other| other == rank).count(), rank));
    groups.sort_unstable_by_key(|&group| Reverse(group));
    let is_wheel = groups.map(|(_, rank)| rank) == [12, 3, 2, 1, 0];
    let ranks = if is_wheel { [3, 2, 1, 0, 0] } else { groups.map(|(_, rank)| rank) };
    let is_flush = five.iter().all(|card| card.suit() == five[0].suit());
    let category = match groups.map(|(count, _)| count) {
        [4, ..] => 7,
        [3, _, _, 2, _] => 6,
        [3, ..] => 3,
        [2, _, 2, ..] => 2,
        [2, ..] => 1,
        _ if is_wheel || ranks[0] == ranks[4] + 4 => 4 + 4 * u8::from(is_flush),
        _ => 5 * u8::from(is_flush),
    };
    (category, ranks)
}

/// The ranks from the top down, with the ace as 1.
fn plain_low(five: [Card; 5]) -> Option<Reverse<[u8; 5]>> {
    let mut ranks = five.map(|card| (card.rank() as u8 + 1) % 13 + 1);
    ranks.sort_unstable_by_key(|&rank| Reverse(rank));
    (ranks[0] <= 8 && ranks.windows(2).all(|pair| pair[0] != pair[1])).then_some(Reverse(ranks))
}

fn fives(hole: &[Card], board: &[Card]) -> Vec<[Card; 5]> {
    let picks = |count: usize| (0..count).flat_map(|b| (0..b).map(move |a| (a, b)));
    let mut fives = Vec::with_capacity(100);
    for left_out in picks(5) {
        let mut kept = (0..5).filter(|&at| at != left_out.0 && at != left_out.1);
        let [c, d, e] = [(); 3].map(|()| board[kept.next().unwrap()]);
        fives.extend(picks(hole.len()).map(|(a, b)| [hole[a], hole[b], c, d, e]));
    }
    fives
}

/// Two evaluators agree if their values pair off one to one, and in the same order.
fn assert_same_order<A: Ord, B: Ord>(pairs: &BTreeMap<A, B>) {
    assert!(pairs.values().zip(pairs.values().skip(1)).all(|(lesser, greater)| lesser < greater));
}

#[test]
fn a_million_hands_rank_high_and_low_as_brute_force_has_them() {
    let (mut rng, mut deck) = (Seed::numbered(0).rng(), Card::all().collect::<Vec<_>>());
    let (mut highs, mut lows) = (BTreeMap::new(), BTreeMap::new());
    for number in 0..1_000_000 {
        let count = if number % 5 == 0 { 10 } else { 9 };
        let (board, hole) = deck.partial_shuffle(&mut rng, count).0.split_at(5);
        let fives = fives(hole, board);
        let high = fives.iter().copied().map(plain_high).max();
        let low = fives.iter().copied().filter_map(plain_low).max();
        let fast = (Strength::of(hole, board), Low::of(hole, board));
        assert_eq!(*highs.entry(high).or_insert(fast.0), fast.0, "{hole:?} on {board:?}");
        assert_eq!(*lows.entry(low).or_insert(fast.1), fast.1, "{hole:?} on {board:?}");
        if number % 101 == 0 {
            let Made { high: BestFive(five), low: low_five } = Made::of(hole, board, true).unwrap();
            assert_eq!(
                (Some(plain_high(five)), low_five.and_then(|five| plain_low(five.0))),
                (high, low)
            );
            for five in [five].into_iter().chain(low_five.map(|five| five.0)) {
                assert_eq!(hole.iter().filter(|card| five.contains(card)).count(), 2);
            }
        }
    }
    assert_same_order(&highs);
    assert_same_order(&lows);
    assert!(highs.len() > 4000 && lows.len() == 57 && lows[&None].is_none(), "{}", highs.len());
}

#[test]
fn exactly_two_hole_cards_play_and_the_low_may_use_others_than_the_high() {
    let name = |hole, board| Made::of(&cards(hole), &cards(board), true).unwrap().name();
    assert_eq!(name("Ah Kc Qd 2s", "3h 7h 9h Jh 4c"), "ace high, and a 7-4-3-2-A low");
    assert_eq!(
        name("As 2s Kd Kc", "3s 4s 5s Kh 9d"),
        "a straight flush, five high, and a 5-4-3-2-A low"
    );
    assert_eq!(name("As 2h Kd Kc", "Ad 2d 8s Kh 9d"), "three kings");
    assert_eq!(name("As 3h Kd Kc", "2d 6c 8s Kh 9d"), "three kings, and an 8-6-3-2-A low");
}
