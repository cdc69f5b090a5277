use pete_shared::{
    chips::BasisPoints,
    round::{
        RoundGame,
        hangman::{Hangman, Move, Phrase},
        skill::{Difficulty, Ending, Start},
    },
    time::Timestamp,
};
use proptest::prelude::*;

use crate::{chips, seeded};

fn round(text: &str) -> Hangman {
    let start = Start { bet: chips(100), tier: Difficulty::Easy };
    Hangman::new(start, BasisPoints::ZERO, Phrase::new("Food".into(), text.into()).unwrap())
        .unwrap()
}

#[test]
fn only_a_new_wrong_letter_or_a_wrong_phrase_costs_a_life() {
    let mut round = round("Crème brûlée!");
    for letter in ["É", "z", "Z", "7", "", "e"] {
        round.apply(&Move::Guess { letter: letter.into() }, Timestamp(0)).unwrap();
    }
    assert_eq!((round.view().masked.as_str(), round.view().lives), ("__E_E ____EE!", 5));
    for phrase in ["cream cake", " CREMEbru\u{302}lee "] {
        round.apply(&Move::Solve { phrase: phrase.into() }, Timestamp(0)).unwrap();
    }
    assert_eq!(round.view().payout, Some(round.view().prizes[2]));
}

#[test]
fn the_same_wrong_phrase_costs_one_life() {
    let mut round = round("Apple pie");
    for (phrase, lives) in [("pecan pie", 5), ("pecan pie", 5), ("PÉCANPIE!", 5), ("cherry pie", 4)]
    {
        round.apply(&Move::Solve { phrase: phrase.into() }, Timestamp(0)).unwrap();
        assert_eq!(round.view().lives, lives, "{phrase}");
    }
    assert_eq!(round.view().wrong_phrases, ["PECANPIE", "CHERRYPIE"]);
}

#[test]
fn the_longest_phrase_is_not_solved_by_one_that_only_begins_with_it() {
    let text = ["a".repeat(20), "b".repeat(20), "c".repeat(18)].join(" ");
    let mut round = round(&text);
    round.apply(&Move::Solve { phrase: text + &"d".repeat(9000) }, Timestamp(0)).unwrap();
    assert_eq!((round.view().lives, round.view().wrong_phrases[0].len()), (5, 61));
}

#[test]
fn the_view_says_why_the_round_ended() {
    let after = |letters: &str, then: fn(&mut Hangman)| {
        let mut round = round("Pie");
        for letter in letters.chars() {
            round.apply(&Move::Guess { letter: letter.into() }, Timestamp(0)).unwrap();
        }
        then(&mut round);
        let view = round.view();
        (view.ending, view.lives, view.payout)
    };
    assert_eq!(after("z", |_| ()), (None, 5, None));
    assert_eq!(after("pie", |_| ()), (Some(Ending::Completed), 6, Some(chips(120))));
    assert_eq!(after("uvwxyz", |_| ()), (Some(Ending::OutOfLives), 0, Some(chips(0))));
    assert_eq!(after("z", Hangman::abandon), (Some(Ending::GaveUp), 5, Some(chips(0))));
    assert_eq!(after("z", Hangman::idle_out), (Some(Ending::Idle), 5, Some(chips(0))));
}

proptest! {
    #![proptest_config(seeded())]
    #[test]
    fn no_letter_shows_before_it_is_guessed(text in "[a-h]{3,9} [a-z]{1,9}", calls in "[a-z]{0,30}") {
        let mut round = round(&text);
        for letter in calls.chars() {
            round.apply(&Move::Guess { letter: letter.into() }, Timestamp(0)).unwrap();
            let view = round.view();
            prop_assert!(view.masked.chars().all(|c| "_ ".contains(c) || view.guessed.contains(c)));
            prop_assert_eq!(view.phrase.is_some(), view.lives == 0 || !view.masked.contains('_'));
            if view.payout.is_some() {
                break;
            }
        }
    }
}
