use pete_shared::{
    chips::BasisPoints,
    round::{
        RoundGame,
        skill::{Difficulty, Start},
        trivia::{Question, Trivia, ladder},
    },
    time::Timestamp,
};

use crate::{chips, dice};

#[test]
fn the_answer_is_as_likely_in_any_place() {
    let (tier, mut counts) = (Difficulty::Easy, [0; 4]);
    let answers = ["a", "b", "c", "d"].map(String::from);
    let asked =
        Question { tier, category: "".into(), text: "?".into(), answers, open_trivia: false };
    for seed in 0..4000 {
        let (start, all) = (Start { bet: chips(10), tier }, vec![asked.clone(); 12]);
        let round = Trivia::new(start, BasisPoints::ZERO, all, &mut dice(seed), Timestamp(0));
        counts[round.unwrap().view().choices.iter().position(|text| text == "a").unwrap()] += 1;
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn every_rung_returns_90_to_98_percent_to_the_reference_player() {
    for tier in Difficulty::ALL {
        for bet in [10, 50, 100, 500] {
            let (start, rake) = (Start { bet: chips(bet), tier }, BasisPoints::new(500).unwrap());
            let returns = ladder::returns(start, rake, ladder::reference_percent(tier));
            assert!(returns.iter().all(|back| (0.9..=0.98).contains(back)), "{returns:?}");
        }
    }
}
