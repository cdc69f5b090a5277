use pete_shared::{
    chips::BasisPoints,
    round::{
        RoundGame,
        hangman::{Hangman, Move, Phrase},
        skill::{Difficulty, Start},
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
