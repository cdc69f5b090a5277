use pete_shared::round::{
    RoundGame,
    roulette::{Bet, Kind, Pocket, Refusal, Roulette, Start, WHEEL},
};

use super::*;

fn bet(kind: Kind, numbers: &[u8], amount: u64) -> Bet {
    Bet {
        kind,
        numbers: Some(numbers.iter().copied().map(Pocket).collect()),
        amount: chips(amount),
    }
}

fn pays(bets: &[Bet], winning: u8) -> Result<u64, Refusal> {
    let spin = Roulette::landing_on(&Start { bets: bets.to_vec() }, Pocket(winning), &[])?;
    Ok(spin.view().payout.count())
}

#[test]
fn the_layout_has_every_bet_and_each_returns_36_in_37() {
    let counts = Kind::ALL.map(|kind| kind.spots().len());
    assert_eq!(counts, [37, 60, 12, 2, 22, 1, 11, 3, 3, 1, 1, 1, 1, 1, 1]);
    for kind in Kind::ALL {
        for numbers in kind.spots() {
            let bets = [Bet { kind, numbers: Some(numbers), amount: chips(1) }];
            assert_eq!(
                (0..=36).map(|winning| pays(&bets, winning).unwrap()).sum::<u64>(),
                36,
                "{bets:?}"
            );
        }
    }
}

#[test]
fn the_wheel_has_each_number_once_in_alternating_colours() {
    let mut numbers = WHEEL;
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq(0..=36));
    for (place, number) in WHEEL.into_iter().enumerate().skip(1) {
        assert_eq!(Pocket(number).is_red(), place % 2 == 1, "{number}");
    }
}

#[test]
fn many_bets_ride_one_spin_and_zero_takes_the_outside() {
    let bets = [
        bet(Kind::Split, &[20, 17], 2),
        bet(Kind::Black, &[], 10),
        bet(Kind::Even, &[], 5),
        bet(Kind::Trio, &[0, 2, 3], 1),
    ];
    assert_eq!([17, 20, 0, 1].map(|winning| pays(&bets, winning).unwrap()), [56, 66, 12, 0]);
}

#[test]
fn numbers_that_do_not_touch_are_no_bet() {
    for (kind, numbers) in [
        (Kind::Straight, &[37][..]),
        (Kind::Straight, &[]),
        (Kind::Split, &[3, 4]),
        (Kind::Split, &[5, 5]),
        (Kind::Split, &[0, 4]),
        (Kind::Street, &[2, 3, 4]),
        (Kind::Trio, &[0, 1, 3]),
        (Kind::Corner, &[3, 4, 6, 7]),
        (Kind::Line, &[34, 35, 36, 37, 38, 39]),
        (Kind::Dozen, &[1]),
        (Kind::Red, &[2]),
    ] {
        assert_eq!(
            pays(&[bet(kind, numbers, 1)], 1),
            Err(Refusal::NotOnLayout(kind)),
            "{numbers:?}"
        );
    }
}

#[test]
fn a_spin_takes_1_to_1000_chips() {
    let on_red = |amounts: &[u64]| {
        pays(&amounts.iter().map(|amount| bet(Kind::Red, &[], *amount)).collect::<Vec<_>>(), 1)
    };
    assert_eq!(on_red(&[999, 1]), Ok(2000));
    assert_eq!(on_red(&[1000, 1]), Err(Refusal::OverLimit));
    assert_eq!(on_red(&[Chips::MAX.count(); 20_000]), Err(Refusal::OverLimit));
    assert_eq!([on_red(&[]), on_red(&[5, 0])], [Err(Refusal::Empty); 2]);
}
