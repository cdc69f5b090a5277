use pete_shared::{
    chips::BasisPoints,
    round::{
        RoundGame,
        skill::{Difficulty, Ending, Start},
        trivia::{Move, Question, Trivia, ladder},
    },
    time::Timestamp,
};

use crate::{chips, dice};

fn round(seed: u64) -> Trivia {
    let (tier, answers) = (Difficulty::Easy, ["a", "b", "c", "d"].map(String::from));
    let asked =
        Question { tier, category: "".into(), text: "?".into(), answers, open_trivia: false };
    let (start, all) = (Start { bet: chips(10), tier }, vec![asked; 12]);
    Trivia::new(start, BasisPoints::ZERO, all, &mut dice(seed), Timestamp(0)).unwrap()
}

fn place_of(round: &Trivia, answer: &str) -> usize {
    round.view().choices.iter().position(|text| text == answer).unwrap()
}

#[test]
fn the_answer_is_as_likely_in_any_place() {
    let mut counts = [0; 4];
    for seed in 0..4000 {
        counts[place_of(&round(seed), "a")] += 1;
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn the_view_says_why_the_round_ended() {
    let after = |answer: Option<&str>, then: fn(&mut Trivia)| {
        let mut round = round(1);
        if let Some(choice) = answer.map(|answer| place_of(&round, answer)) {
            round.apply(&Move::Answer { choice }, Timestamp(0)).unwrap();
        }
        then(&mut round);
        (round.view().ending.unwrap(), round.view().payout.unwrap().count())
    };
    let cash_out = |round: &mut Trivia| round.apply(&Move::Cashout, Timestamp(0)).unwrap();
    assert_eq!(after(Some("b"), |_| ()), (Ending::WrongAnswer, 0));
    assert_eq!(after(None, Trivia::expire), (Ending::OutOfTime, 0));
    assert_eq!(after(None, Trivia::abandon), (Ending::GaveUp, 0));
    assert_eq!(after(Some("a"), cash_out), (Ending::CashedOut, 11));
    assert_eq!(after(Some("a"), Trivia::idle_out), (Ending::Idle, 11));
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
