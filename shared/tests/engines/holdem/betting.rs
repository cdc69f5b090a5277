//! Raise sizes, reopening, all-ins, refusals and the clock.

use pete_shared::{
    chips::Chips,
    games::holdem::{Move, MoveKind, Refusal, SeatState},
    ids::Seat,
    table::TableGame,
};

use super::felt::Felt;

#[test]
fn the_minimum_raise_grows_with_the_largest_raise_and_starts_afresh_each_street() {
    let mut felt = Felt::new(&[1000; 3]);
    assert_eq!(felt.deal("").play("35").turn(), (2, 30, Some((60, 1000))));
    assert_eq!(felt.play("100").turn(), (0, 90, Some((165, 1000))));
    assert_eq!(felt.play("call call").turn(), (2, 0, Some((10, 900))));
}

#[test]
fn only_the_raisers_own_stack_caps_the_minimum() {
    assert_eq!(Felt::new(&[500, 14, 500]).deal("").turn(), (1, 10, Some((14, 14))));
    assert_eq!(Felt::new(&[12, 500]).deal("").turn(), (1, 5, Some((20, 500))));
}

#[test]
fn a_short_all_in_does_not_reopen_the_betting() {
    let mut felt = Felt::new(&[500, 500, 45]);
    assert_eq!(
        felt.deal("").play("30 shove").turn(),
        (0, 35, Some((65, 500))),
        "a blind is no act"
    );
    assert_eq!(felt.play("call").turn(), (1, 15, None));
    assert_eq!(felt.view(1).legal, [MoveKind::Fold, MoveKind::Call]);
    let barred =
        "Nobody has made a full raise since you acted, so you cannot raise. Call 15 or fold.";
    assert_eq!([felt.refusal("100"), felt.refusal("shove")], [barred; 2]);
}

#[test]
fn short_all_ins_add_up_for_each_player_separately() {
    let mut felt = Felt::new(&[500, 500, 42, 500, 50]);
    assert_eq!(felt.deal("").play("30 shove call shove call").turn(), (1, 20, Some((70, 500))));
    assert_eq!(felt.play("call").turn(), (3, 8, None));
}

#[test]
fn a_check_is_acting() {
    let mut felt = Felt::new(&[14, 500, 500]);
    felt.deal("").play("call call check");
    assert_eq!(felt.play("check shove").turn(), (1, 4, Some((14, 490))));
    assert_eq!(felt.play("call").turn(), (2, 4, None));
}

#[test]
fn facing_only_all_ins_a_player_calls_or_folds_and_the_board_runs_out() {
    let mut felt = Felt::new(&[500, 80]);
    assert_eq!(felt.deal("").play("shove").turn(), (0, 70, None));
    assert_eq!(
        felt.refusal("shove"),
        "Everyone else is all-in, so you cannot raise. Call 70 or fold."
    );
    assert_eq!((felt.play("call").game.awaited(), felt.rail().board.len()), (None, 5));
}

#[test]
fn a_small_blind_that_covers_an_all_in_big_blind_has_nothing_to_decide() {
    let mut felt = Felt::new(&[4, 500]);
    assert_eq!(felt.deal("As Ad | 7c 2d | Kh 9s 4c 3d Jh").game.awaited(), None);
    assert_eq!(felt.stacks(), [8, 496]);
    assert_eq!(Felt::new(&[7, 500]).deal("").turn(), (1, 5, None));
}

#[test]
fn a_shove_that_cannot_raise_is_an_all_in_call() {
    let mut felt = Felt::new(&[500, 500, 60]);
    assert_eq!(felt.deal("").play("100").turn(), (2, 55, None));
    assert_eq!(felt.refusal("60"), "You have too few chips to raise. Call all-in for 55 or fold.");
    assert_eq!(felt.play("shove").rail().seats[2].state, SeatState::AllIn);
}

#[test]
fn refusals_say_what_to_do() {
    let mut felt = Felt::new(&[500; 3]);
    assert_eq!(felt.refusal("call"), "No hand is being played. Deal one first.");
    felt.deal("").play("25");
    assert_eq!(felt.refusal("39"), "The smallest raise is to 40.");
    assert_eq!(felt.refusal("501"), "The most you can raise to is 500.");
    assert_eq!(felt.refusal("check"), "You cannot check. Call 20 or fold.");
    assert_eq!(felt.game.apply(Seat(0), &Move::Fold).err(), Some(Refusal::NotYourTurn));
    assert_eq!(felt.play("call call").refusal("call"), "There is nothing to call. You can check.");
}

#[test]
fn the_clock_checks_if_it_can_and_otherwise_folds() {
    let mut felt = Felt::new(&[500; 2]);
    assert_eq!(felt.deal("").game.idle_move(Seat(1)), Move::Fold);
    assert_eq!(felt.play("call").game.idle_move(Seat(0)), Move::Check);
    assert_eq!(felt.play("fold").stacks(), [490, 510], "a player may still fold for nothing");
}

#[test]
fn pot_sized_raises_count_the_call_and_stay_legal() {
    let mut felt = Felt::new(&[500; 3]);
    let view = felt.deal("").play("30").view(2);
    let sizes = [(1, 1), (1, 2), (0, 1), (u64::MAX, 1)].map(|(n, d)| view.raise_to(n, d));
    assert_eq!(sizes, [100, 65, 50, 500].map(Chips::new));
}
