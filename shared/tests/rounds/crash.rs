use std::time::Duration;

use pete_shared::{
    codec,
    round::{
        RoundGame,
        crash::{Bet, Ending, FlightNo, Move, Multiplier, Refusal, Start},
    },
    time::Timestamp,
};
use proptest::prelude::*;

use super::*;

const TAKE_OFF: Timestamp = Timestamp(1_000_000);

fn placed(auto: Option<u32>) -> Result<Bet, Refusal> {
    Bet::place(Start { bet: chips(100), auto: auto.map(Multiplier) }, FlightNo(1), TAKE_OFF)
}

fn flying(auto: Option<u32>, bust: u32) -> Bet {
    let mut bet = placed(auto).unwrap();
    bet.take_off(Multiplier(bust));
    bet
}

fn at(multiplier: u32) -> Timestamp {
    TAKE_OFF + Multiplier(multiplier).reached_after()
}

fn cashing_out(mut bet: Bet, when: Timestamp) -> Result<u64, Refusal> {
    bet.apply(&Move::Cashout, when).map(|()| bet.payout().unwrap().paid.count())
}

#[test]
fn any_target_returns_99_percent() {
    const FLIGHTS: u32 = 1_000_000;
    let mut dice = dice(1);
    let busts: Vec<Multiplier> = (0..FLIGHTS).map(|_| Multiplier::bust_point(&mut dice)).collect();
    for target in [101, 150, 200, 1000, 10_000] {
        let reached = busts.iter().filter(|bust| bust.0 >= target).count() as f64;
        let (flights, chance) = (f64::from(FLIGHTS), 99.0 / f64::from(target));
        let error = (flights * chance * (1.0 - chance)).sqrt();
        assert!((reached - flights * chance).abs() < 3.5 * error, "{target}: {reached}");
    }
}

#[test]
fn the_servers_clock_decides_a_cash_out() {
    let moment = Duration::from_millis(1);
    assert_eq!(cashing_out(placed(None).unwrap(), at(150)), Err(Refusal::TooEarly));
    assert_eq!(cashing_out(flying(None, 200), at(101) - moment), Err(Refusal::TooEarly));
    assert_eq!(cashing_out(flying(None, 200), at(150)), Ok(150));
    assert_eq!(cashing_out(flying(None, 200), at(201) - moment), Ok(200));
    assert_eq!(cashing_out(flying(None, 200), at(201)), Ok(0));
    assert_eq!(cashing_out(flying(Some(130), 200), at(150)), Ok(130));
}

#[test]
fn a_target_at_or_below_the_bust_point_is_paid_exactly() {
    for (auto, bust, paid) in [
        (Some(200), 200, 200),
        (Some(200), 900, 200),
        (Some(201), 200, 0),
        (None, 9999, 0),
        (None, 10_000, 10_000),
    ] {
        let mut bet = flying(auto, bust);
        bet.expire();
        assert_eq!(bet.payout().unwrap().paid.count(), paid, "{auto:?} {bust}");
    }
}

#[test]
fn an_interruption_settles_targets_and_returns_other_bets() {
    let before_take_off = placed(Some(200)).unwrap();
    for (mut bet, ending, paid) in [
        (flying(Some(200), 300), Ending::CashedOut, 200),
        (flying(Some(200), 150), Ending::Busted, 0),
        (flying(None, 150), Ending::Returned, 100),
        (before_take_off, Ending::Returned, 100),
    ] {
        bet.interrupt();
        bet.expire();
        assert_eq!((bet.view().ending, bet.view().payout.count()), (Some(ending), paid));
    }
}

#[test]
fn multipliers_are_read_as_people_and_programs_write_them() {
    for (typed, hundredths) in
        [("2", 200), (" 2.5 ", 250), ("2,5", 250), ("1.15x", 115), ("3.", 300)]
    {
        assert_eq!(typed.parse(), Ok(Multiplier(hundredths)), "{typed}");
    }
    for typed in ["", "x", "-2", "+2", "1.234", "1,000", "1e3", "99999999999"] {
        assert!(typed.parse::<Multiplier>().is_err(), "{typed}");
    }
    assert_eq!([100, 10_001].map(|auto| placed(Some(auto)).err()), [Some(Refusal::Target); 2]);
    for multiplier in (100..=10_000).map(Multiplier) {
        assert_eq!(
            serde_json::from_str(&serde_json::to_string(&multiplier).unwrap()).ok(),
            Some(multiplier)
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_bets_view_does_not_depend_on_the_bust_point(one in 100..=10_000_u32, other in 100..=10_000_u32) {
        prop_assert_eq!(codec::encode(&flying(None, one).view()), codec::encode(&flying(None, other).view()));
    }

    #[test]
    fn no_cash_out_beats_the_bust_point_or_the_target(auto in proptest::option::of(101..=10_000_u32), bust in 100..=10_000_u32, millis in 0..70_000_u64) {
        let paid = cashing_out(flying(auto, bust), TAKE_OFF + Duration::from_millis(millis));
        prop_assert!(paid.unwrap_or(0) <= bust.min(auto.unwrap_or(bust)).into());
    }
}
