//! Each case gives the shoe as: your card, the up card, your card, the hole card, then the draws.

use pete_shared::{
    games::blackjack::{Move::*, Refusal, odds},
    table::HostedGame,
};

use super::*;

const TAKE: Move = Insure { take: true };
const DECLINE: Move = Insure { take: false };

fn after(stack: u64, shoe: &str, moves: &[Move]) -> Blackjack {
    let mut table = table(&[stack], 0);
    deal(&mut table, shoe);
    for play in moves {
        table.apply(Seat(0), play).unwrap_or_else(|why| panic!("{shoe}: {play:?}: {why}"));
    }
    table
}

#[test]
fn hands_pay_by_the_rules() {
    for (what, shoe, moves, net) in [
        ("a natural pays 3 to 2", "A 9 K 9", &[][..], 150),
        ("two naturals push", "A K K A", &[], 0),
        ("the dealer peeks under a ten", "5 K 6 A", &[], -100),
        ("the dealer stands on soft 17", "K 6 8 A 4", &[Stand], 100),
        ("the dealer hits 16", "K 6 8 K 3", &[Stand], -100),
        ("a bust loses before the dealer can", "K 6 6 K K K", &[Hit], -100),
        ("an ace falls to 1", "A K 5 9 K 4", &[Hit, Hit, Stand], 100),
        ("a double takes one card", "2 6 3 K 2 K", &[Double], 200),
        ("21 in three cards stands, and only pushes 21", "5 6 6 5 K K", &[Hit], 0),
        ("surrender returns half", "K K 6 9", &[Surrender], -50),
        ("a double after a split", "8 6 8 K 3 K K K", &[Split, Double, Stand], 300),
        ("split aces get one card, and 21 pays evens", "A 9 A 9 K A", &[Split], 0),
        ("a ten and a king split", "T 9 K 9 A 9", &[Split, Stand], 200),
        ("insurance pays 2 to 1", "K A 9 K", &[TAKE], 0),
        ("insurance is lost and play goes on", "K A K 8", &[TAKE, Stand], 50),
        ("an insured natural gets even money", "A A K K", &[TAKE], 100),
        ("there is no surrender before the peek", "K A 6 K", &[DECLINE], -100),
    ] {
        let view = view(&after(500, shoe, moves));
        assert_eq!((view.phase, view.stack.signed() - 500), (Phase::Handover, net), "{what}");
    }
}

#[test]
fn a_move_is_refused_by_the_rule_that_bars_it() {
    for (stack, shoe, moves, play, why) in [
        (500, "2 6 3 K 2", &[Hit][..], Double, Refusal::TooLate),
        (500, "8 6 8 K 8 8", &[Split], Surrender, Refusal::TooLate),
        (500, "8 6 9 K", &[], Split, Refusal::CannotSplit),
        (500, "8 6 8 K 8 8 8 8 8 8", &[Split, Split, Split], Split, Refusal::CannotSplit),
        (250, "8 6 8 K 8 3", &[Split], Split, Refusal::TooFewChips),
        (250, "8 6 8 K 3 3", &[Split], Double, Refusal::TooFewChips),
        (500, "8 A 8 9", &[], Hit, Refusal::InsuranceFirst),
        (500, "8 K 8 9", &[], TAKE, Refusal::NoInsurance),
        (500, "8 K 8 9", &[], bet(10), Refusal::HandRunning),
    ] {
        let mut table = after(stack, shoe, moves);
        assert!(!view(&table).legal.contains(&play.kind()), "{shoe}");
        assert_eq!(table.apply(Seat(0), &play), Err(why), "{shoe}");
    }
}

#[test]
fn the_rake_is_on_the_hands_net_win() {
    let mut table = table(&[500], 500);
    // One hand doubles and wins 200, and the other loses 100.
    deal(&mut table, "8 9 8 K 3 9 K");
    for play in [Split, Double, Stand] {
        table.apply(Seat(0), &play).unwrap();
    }
    assert_eq!((view(&table).stack.count(), view(&table).rake.count()), (595, 5));
}

#[test]
fn a_bet_is_held_at_once_and_replaced_rather_than_added_to() {
    let mut table = table(&[500], 0);
    assert_eq!(view(&table).stack.count(), 400);
    table.apply(Seat(0), &bet(20)).unwrap();
    assert_eq!(view(&table).stack.count(), 480);
}

#[test]
fn a_seat_with_no_bet_sits_out_and_the_clock_declines_and_stands() {
    let mut table = table(&[500], 0);
    table.chairs_mut().sit(Seat(1), "Ben".into(), Chips::new(500)).unwrap();
    deal(&mut table, "5 A 6 9");
    assert!(!table.dealt_in(Seat(1)));
    for play in [DECLINE, Stand] {
        assert_eq!(table.idle_move(Seat(0)), play);
        table.apply(Seat(0), &play).unwrap();
    }
    assert_eq!(table.can_deal(), Err(Refusal::NoBets));
}

/// Too few hands to pin the edge, which `pete odds` does, but enough to catch a wrong payout.
#[test]
fn basic_strategy_is_near_its_known_edge() {
    let [unraked, _] = odds::basic_strategy(500_000, BasisPoints::ZERO, Seed::numbered(1)).unwrap();
    assert!(
        unraked.margin() < 0.004 && (unraked.mean() - 0.99646).abs() < 1.5 * unraked.margin(),
        "{unraked}"
    );
}

#[test]
fn a_bet_can_be_changed_or_taken_back_before_the_deal() {
    let mut table = table(&[500], 0);
    for (amount, stack) in [(250, 250), (10, 490), (0, 500)] {
        table.apply(Seat(0), &bet(amount)).unwrap();
        assert_eq!(view(&table).stack.count(), stack);
    }
    assert_eq!(table.can_deal(), Err(Refusal::NoBets));
    assert!(matches!(table.apply(Seat(0), &bet(0)), Err(Refusal::BetSize(..))));
}

#[test]
fn an_odd_bet_is_told_why_it_is_refused() {
    let refusal = table(&[500], 0).apply(Seat(0), &bet(25)).unwrap_err().to_string();
    assert!(refusal.contains("24 or 26") && refusal.contains("3 to 2"), "{refusal}");
}

#[test]
fn paid_insurance_and_the_net_stay_on_show_until_the_next_deal() {
    let shown = |table: &Blackjack| {
        view(table).own().map(|own| (own.net, own.insurance_paid.count())).unwrap()
    };
    assert_eq!(shown(&after(500, "K A 7 8", &[TAKE, Stand])), (Some(-150), 0));

    let mut table = after(500, "K A 9 K", &[]);
    let (events, seen) = (table.apply(Seat(0), &TAKE).unwrap(), view(&table));
    let last =
        events.iter().rev().find_map(|event| Blackjack::narrate(&Blackjack::cast(&seen), event));
    assert_eq!(last.unwrap(), "Insurance pays 150. You break even.");
    table.apply(Seat(0), &bet(10)).unwrap();
    assert_eq!(shown(&table), (Some(0), 150));
    deal(&mut table, "K 9 9 9");
    assert_eq!(shown(&table), (None, 0));
}
