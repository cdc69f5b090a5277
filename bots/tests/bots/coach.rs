//! The coach's figures, on hands whose answers are plain.

use pete_bots::{
    Policy,
    coach::{Unreviewable, review},
};
use pete_shared::{
    chips::Chips,
    games::{
        Engine,
        holdem::{Holdem, Move, Street},
    },
    ids::Seat,
    protocol::Review,
    table::{TableGame, Viewer},
};

use crate::{cards, played, raise};

/// The big blind has the best hand possible, calls down, and folds to a bet of the pot.
const MOVES: [Move; 9] = {
    use Move::{Call, Check, Fold};
    [raise(150), Call, Check, Check, Check, Check, Check, raise(300), Fold]
};

fn reviewed(table: Holdem, viewer: Viewer) -> Result<Review, Unreviewable> {
    let record = Engine::Holdem(table.into()).record().unwrap();
    review(Policy::shipped().unwrap(), &record.poker().unwrap().retell(viewer, &[]).unwrap())
}

/// The hand is reviewed for whoever is first to act after the flop.
fn big_blinds(deck: &str, moves: &[Move]) -> Review {
    let seat = played(&cards(deck), &moves[..1]).awaited().unwrap();
    reviewed(played(&cards(deck), moves), Viewer::Seat(seat)).unwrap()
}

#[test]
fn folding_the_best_hand_costs_at_least_the_pot() {
    let found = big_blinds("Ah Qh 7c 2d Kh 9h 4h 2s Jd", &MOVES);
    let solved: Vec<_> = found.decisions.iter().map(|it| (it.street, it.solved)).collect();
    use Street::{Flop, Preflop, River, Turn};
    assert_eq!(
        solved,
        [(Preflop, false), (Flop, false), (Turn, true), (River, true), (River, true)]
    );
    let fold = &found.decisions[4];
    assert_eq!((&fold.cards, fold.heading.as_str()), (&cards("Ah Qh"), "On the river, you folded"));
    assert_eq!((fold.pot, fold.to_call), (Chips::new(600), Chips::new(300)));
    assert_eq!((fold.equity_percent, fold.price_percent), (100, Some(33)));
    assert!(fold.cost >= fold.pot && fold.verdict.contains("would rather"), "{fold:#?}");
    let own = fold.moves.last().unwrap();
    assert_eq!((own.play, own.percent, own.chosen), (Move::Fold, 0, true));
    for decision in &found.decisions {
        let total: u8 = decision.moves.iter().map(|it| it.percent).sum();
        assert!((98..=102).contains(&total), "{decision:#?}");
    }

    assert_eq!(big_blinds("Ah Qh Ks Kd Kh 9h 4h 2s Jd", &MOVES), found, "the rival's cards showed");
    let other_river = big_blinds("Ah Qh 7c 2d Kh 9h 4h 2s 9d", &MOVES);
    assert_eq!(other_river.decisions[..3], found.decisions[..3], "a later card showed");
}

#[test]
fn an_all_in_before_the_flop_is_priced_by_dealing_it_out() {
    let answer = |hole: &str, play: Move| {
        let deck = format!("{hole} Ks Kd 5h 9h 4h 2s Jd");
        big_blinds(&deck, &[Move::Shove, play]).decisions.remove(0)
    };
    let (aces, junk) = (answer("Ah Ad", Move::Fold), answer("7c 2d", Move::Call));
    assert!((80..=90).contains(&aces.equity_percent) && junk.equity_percent < 36);
    // A call wins its share of 10,000, and costs 4,950.
    for (wrong, sign) in [(aces, 1.0), (junk, -1.0)] {
        let expected = sign * (f64::from(wrong.equity_percent) * 100.0 - 4950.0);
        assert!((wrong.cost.count() as f64 - expected).abs() < 400.0, "{wrong:#?}");
    }
    assert_eq!(answer("7c 2d", Move::Fold).cost, Chips::ZERO);
}

#[test]
fn an_onlooker_gets_no_review() {
    let table = played(&cards("Ah Qh 7c 2d Kh 9h 4h 2s Jd"), &[Move::Fold]);
    assert_eq!(reviewed(table.clone(), Viewer::Spectator), Err(Unreviewable::NotDealtIn));
    let turns = [0, 1].map(|seat| reviewed(table.clone(), Viewer::Seat(Seat(seat))).unwrap());
    assert_eq!(turns.iter().map(|it| it.decisions.len()).sum::<usize>(), 1);
}
