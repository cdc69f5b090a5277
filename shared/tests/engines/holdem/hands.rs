//! The evaluator, the best five cards, and their names.

use std::collections::BTreeMap;

use pete_shared::{
    cards::Card,
    games::holdem::{BestFive, Category, Holding, Strength},
    seed::Seed,
};
use rand::seq::SliceRandom;

use super::felt::cards;

fn strength(cards: &[Card]) -> Strength {
    Holding::default().and(cards).strength()
}

fn each_hand(held: Holding, deck: &[Card], wanted: usize, visit: &mut impl FnMut(Strength)) {
    for (at, &card) in deck.iter().enumerate() {
        match wanted {
            1 => visit(held.and(&[card]).strength()),
            _ => each_hand(held.and(&[card]), &deck[at + 1..], wanted - 1, visit),
        }
    }
}

#[test]
fn all_seven_card_hands_fall_into_the_known_counts() {
    let mut tally = vec![(0_u64, None); 1 << 16];
    each_hand(Holding::default(), &Card::all().collect::<Vec<_>>(), 7, &mut |strength| {
        let entry = &mut tally[usize::from(strength.index())];
        *entry = (entry.0 + 1, Some(strength));
    });
    let values: Vec<_> = tally.into_iter().filter_map(|(n, value)| Some((value?, n))).collect();
    let mut counts = BTreeMap::new();
    values.iter().for_each(|(value, n)| *counts.entry(value.category()).or_insert(0) += n);

    assert_eq!((counts.values().sum::<u64>(), values.len()), (133_784_560, 4824));
    let known = [
        (Category::HighCard, 23_294_460),
        (Category::Pair, 58_627_800),
        (Category::TwoPair, 31_433_400),
        (Category::Trips, 6_461_620),
        (Category::Straight, 6_180_020),
        (Category::Flush, 4_047_644),
        (Category::FullHouse, 3_473_184),
        (Category::Quads, 224_848),
        (Category::StraightFlush, 41_584),
    ];
    assert_eq!(counts, known.into());
}

#[test]
fn the_best_five_agree_with_the_evaluator() {
    let mut rng = Seed::numbered(0).rng();
    // The stripped decks make the rare hands common.
    let low = |card: &Card| !(20..48).contains(&card.index());
    let decks: [Vec<Card>; 3] = [
        Card::all().collect(),
        Card::all().filter(low).collect(),
        Card::all().filter(|card| card.suit().is_red()).collect(),
    ];
    for mut deck in decks {
        for size in [5, 6, 7].repeat(3000) {
            let held = &*deck.partial_shuffle(&mut rng, size).0;
            let best = BestFive::of(held).unwrap();
            assert!(best.0.iter().all(|card| held.contains(card)));
            assert_eq!(strength(&best.0), strength(held), "{held:?}");
            assert_eq!(best.category(), strength(held).category(), "{held:?}");
        }
    }
}

#[test]
fn a_best_five_needs_five_to_seven_different_cards() {
    for held in ["", "As Ks Qs Js", "As As Qs Js Ts", "As Ks Qs Js Ts 9s 8s 7s"] {
        assert_eq!(BestFive::of(&cards(held)), None, "{held}");
    }
}

#[test]
fn hands_have_their_card_room_names() {
    for (held, name) in [
        ("2c 9d Ah Js 4c", "ace high"),
        ("Kc 9d Kh Js 4c", "a pair of kings"),
        ("6c 6d Qh Qs 4c 4d Ah", "two pair, queens and sixes"),
        ("7c 7d 7h As 4c", "three sevens"),
        ("Ac 2d 3h 4s 5c Kd", "a straight, five high"),
        ("Ac 2d 3h 4s 5c 6d", "a straight, six high"),
        ("Ac 2c 9c 4c 5c 3d", "a flush, ace high"),
        ("2c 2d 2h 9s 9c 9d", "a full house, nines over twos"),
        ("3c 3d 3h 3s Ac", "four threes"),
        ("Ah 2h 3h 4h 5h Kh", "a straight flush, five high"),
        ("Ah Kh Qh Jh Th 9h", "a royal flush"),
    ] {
        assert_eq!(BestFive::of(&cards(held)).unwrap().name(), name);
    }
}
