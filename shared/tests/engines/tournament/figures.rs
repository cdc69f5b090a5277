//! Prizes, deals and points, by their numbers.

use pete_shared::tournament::{icm, ordinal, season_points};
use proptest::prelude::*;

use super::*;

fn prizes(asked: Value, entries: u32) -> Vec<u64> {
    counts(terms(asked).structure(0).prizes(entries))
}

fn worth(stacks: &[u64], prizes: &[u64]) -> Vec<u64> {
    let chips = |counts: &[u64]| counts.iter().copied().map(Chips::new).collect::<Vec<_>>();
    counts(icm::worth(&chips(stacks), &chips(prizes)))
}

#[test]
fn the_usual_prizes_go_by_the_field() {
    let bands: [(u32, u32, &[u64]); 4] =
        [(2, 4, &[100]), (5, 6, &[65, 35]), (7, 12, &[50, 30, 20]), (13, 20, &[45, 27, 18, 10])];
    for (least, most, percentages) in bands {
        for entries in least..=most {
            let expected: Vec<u64> =
                percentages.iter().map(|share| share * u64::from(entries)).collect();
            assert_eq!(prizes(json!({"buyin": 100}), entries), expected);
        }
    }
    for (entries, paid) in [(21, 4), (40, 6), (100, 15), (1000, 150)] {
        let prizes = prizes(json!({"buyin": 100}), entries);
        assert_eq!((prizes.len(), prizes.iter().sum::<u64>()), (paid, u64::from(entries) * 100));
        assert!(prizes.is_sorted_by(|higher, lower| higher >= lower) && prizes[paid - 1] > 100);
    }
}

#[test]
fn each_prize_is_rounded_down_and_first_place_gets_the_remainder() {
    assert_eq!(prizes(json!({"buyin": 7}), 7), [26, 14, 9]);
    assert_eq!(prizes(json!({"buyin": 25, "payouts": [62.5, 25, 12.5]}), 4), [63, 25, 12]);
    assert_eq!(prizes(json!({"buyin": 40, "payouts": [50, 30, 20]}), 2), [50, 30]);
    assert_eq!(prizes(json!({"buyin": 100, "bounty": 40}), 5), [195, 105]);
}

#[test]
fn a_deal_pays_by_the_independent_chip_model() {
    // 38.393, 32.750 and 28.857 in the hundred.
    assert_eq!(worth(&[5000, 3000, 2000], &[50_000, 30_000, 20_000]), [38_393, 32_750, 28_857]);
    assert_eq!(worth(&[1, 1, 1], &[150, 90, 60]), [100, 100, 100]);
    assert_eq!(worth(&[3000, 1000], &[500, 300, 200]), [450, 350]);
    assert_eq!(worth(&[5000, 3000, 2000], &[1000]), [500, 300, 200]);
}

#[test]
fn a_field_too_large_for_it_is_paid_by_chips() {
    let stacks = [&[4000][..], &[1000; 16]].concat();
    assert_eq!(worth(&stacks, &[1000, 600, 400]), [&[400][..], &[100; 16]].concat());
    let all_paid = [&[2100][..], &[100; 16]].concat();
    assert_eq!(worth(&stacks, &all_paid), [&[500][..], &[200; 16]].concat());
}

#[test]
fn points_go_by_place_and_field() {
    assert_eq!(
        [(1, 9), (2, 9), (9, 9), (1, 100)].map(|(place, of)| season_points(place, of)),
        [30, 21, 10, 100]
    );
    assert_eq!([1, 12, 22, 113].map(ordinal), ["1st", "12th", "22nd", "113th"]);
}

proptest! {
    #[test]
    fn stacks_are_worth_the_whole_pool_and_more_chips_never_less(
        mut stacks in prop::collection::vec(1..1_000_000_000_000_u64, 1..11),
        mut prizes in prop::collection::vec(0..100_000_000_000_u64, 1..11),
    ) {
        [&mut stacks, &mut prizes].into_iter().for_each(|list| list.sort_by(|a, b| b.cmp(a)));
        let worth = worth(&stacks, &prizes);
        assert_eq!(worth.iter().sum::<u64>(), prizes.iter().take(stacks.len()).sum::<u64>());
        assert!(worth.is_sorted_by(|more, less| more + 1 >= *less));
    }
}
