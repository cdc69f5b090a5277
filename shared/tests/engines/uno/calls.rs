//! The call and the catch.

use pete_shared::{games::uno::Refusal, ids::Seat};

use super::felt::{Felt, table};

const DECK: &str = "y1 y2 y3 y4 y6 y7";

#[test]
fn a_silent_seat_draws_two_and_the_catcher_keeps_the_turn() {
    let mut felt = Felt::new("duel", "r5", &["r1 b2", "g1 g2 g3"], DECK);
    assert_eq!(felt.view().uno_at, [0]);
    felt.play("r1");
    assert_eq!(felt.view().catchable, [Seat(0)]);
    felt.play("catch 0");
    assert_eq!((felt.turn(), felt.counts()), (1, vec![3, 3]));
}

#[test]
fn a_wrong_accuser_draws_two() {
    let mut felt = Felt::new("duel", "r5", &["r1 b2", "g1 g2 g3"], DECK);
    felt.play("r1 uno");
    assert_eq!(felt.view().catchable, []);
    assert_eq!([felt.refusal("catch 1"), felt.refusal("catch 9")], [Refusal::NoSuchRival; 2]);
    felt.play("catch 0");
    assert_eq!((felt.turn(), felt.counts()), (1, vec![1, 5]));
}

#[test]
fn a_wrong_catch_is_never_free() {
    let felt = Felt::new("duel", "r5", &["r1 b2", "g1 g2"], "");
    assert_eq!(felt.refusal("catch 1"), Refusal::NothingToForfeit);
}

#[test]
fn a_call_lapses_when_the_hand_grows_and_cannot_be_made_early() {
    let mut felt = Felt::new("duel", "r5", &["r1 b2", "r2 r3 r4 r6"], "r9");
    felt.play("r1 uno, r3, draw, r9");
    assert_eq!(felt.view().catchable, [Seat(0)]);

    let mut felt = Felt::new("duel", "r5", &["r1 r7 b2", "r2 r3 r4 r6"], DECK);
    felt.play("r1 uno, r3, r7");
    assert_eq!(felt.view().catchable, [Seat(0)]);
}

#[test]
fn each_bot_has_one_chance_in_two_to_notice() {
    for (bots, expected) in [(1, 500), (2, 750), (3, 875)] {
        let caught = |play: &str| {
            let hands = ["r1 b2", "g1 g2", "g3 g4", "g5 g6"];
            let is_caught = |&seed: &u64| {
                let mut felt = Felt::at(table("duel", 4, bots), seed, "r5", &hands, DECK);
                felt.play(play);
                felt.counts()[0] == 3
            };
            (0..1000).filter(is_caught).count()
        };
        assert!(caught("r1").abs_diff(expected) < 50, "{bots} bots");
        assert_eq!(caught("r1 uno"), 0);
    }
}
