//! Returns, side pots, splits, what is shown, and the rake.

use pete_shared::{
    chips::Chips,
    games::holdem::{Holdem, PublicEvent},
    ids::Seat,
    table::{TableGame, Viewer},
};

use super::felt::{Felt, cards};
use crate::evening::each_step;

const SEAT_0_WINS: &str = "Ks Kd | 7c 2d | Qh 9s 4c 3d Jh";
const CHECK_DOWN: &str = "check check check check check check";

/// Each person's bet, winnings and rake.
fn plays(felt: &Felt) -> Vec<[u64; 3]> {
    let plays = felt.game.result().unwrap().plays;
    plays.iter().map(|play| [play.bet, play.winnings, play.rake].map(Chips::count)).collect()
}

#[test]
fn uncalled_chips_are_a_return_and_not_a_win() {
    let mut felt = Felt::new(&[500; 3]);
    felt.deal("").play("200 fold fold");
    assert!(felt.seen.contains(&PublicEvent::Returned { seat: Seat(1), amount: Chips::new(190) }));
    assert_eq!(felt.result(), ["Bo wins 25."]);
    assert_eq!(plays(&felt), [[10, 0, 0], [10, 25, 0], [5, 0, 0]]);
}

#[test]
fn pots_are_cut_at_each_all_in_and_folded_chips_only_fill_them() {
    let mut felt = Felt::new(&[50, 500, 120, 500, 500]);
    felt.deal("As Ad | 7c 2d | Ks Kd | Qs Qd | 8c 2h | Th 9s 4c 3d 5h");
    felt.play("80 shove 200 call shove fold");
    assert_eq!(felt.rail().side, [250, 240, 160].map(Chips::new));
    assert_eq!(
        felt.finish().result(),
        [
            "You win 250 with a pair of aces.",
            "Cy wins the side pot of 240 with a pair of kings.",
            "Di wins the side pot of 160 with a pair of queens.",
        ]
    );
    assert_eq!(felt.stacks(), [250, 420, 240, 460, 300]);
}

#[test]
fn odd_chips_go_one_each_from_the_left_of_the_button() {
    let mut felt = Felt::new(&[500; 5]);
    felt.deal("2c 3d | 2d 3h | 2h 3s | 2s 3c | 4c 4d | As Ks Qs Js Ts");
    felt.play("22 call call fold call").finish();
    assert_eq!(felt.stacks(), [502, 501, 501, 501, 495]);
    assert_eq!(felt.result()[0], "You split the pot and take 24 with a royal flush.");
    assert_eq!(felt.result()[1], "Bo splits the pot and takes 23 with a royal flush.");
}

#[test]
fn a_showdown_shows_only_the_hands_still_in() {
    let mut felt = Felt::new(&[500; 3]);
    felt.deal("As Ad | 7c 2d | Ks Kd").play("fold call check").play(CHECK_DOWN);
    let shown: Vec<_> = felt.rail().seats.into_iter().map(|seat| seat.cards).collect();
    assert_eq!(shown, [cards("As Ad"), vec![], cards("Ks Kd")]);
    assert_eq!(felt.view(1).seats[1].cards, cards("7c 2d"));
}

#[test]
fn an_uncalled_winner_shows_nothing() {
    let mut felt = Felt::new(&[500; 2]);
    felt.deal(SEAT_0_WINS).play("call check check check check check 10 fold");
    assert!(felt.rail().seats.iter().all(|seat| seat.cards.is_empty()));
    assert_eq!(felt.result(), ["You win 20."]);
}

#[test]
fn all_in_hands_are_turned_up_before_the_board_runs_out() {
    let mut felt = Felt::new(&[500; 2]);
    let seen = &felt.deal(SEAT_0_WINS).play("shove call").seen;
    let last_shown = seen.iter().rposition(|event| matches!(event, PublicEvent::Shown { .. }));
    let flop = seen.iter().position(|event| matches!(event, PublicEvent::Board { .. }));
    assert!(last_shown.unwrap() < flop.unwrap());
}

#[test]
fn the_rake_is_a_share_of_the_whole_pot_and_is_the_winners_alone() {
    let mut felt = Felt::with(&[500; 2], 0, 500);
    felt.deal(SEAT_0_WINS).play("200 call").play(CHECK_DOWN);
    assert_eq!(felt.result(), ["You win 380 with a pair of kings."]);
    assert_eq!([felt.view(0).rake, felt.view(1).rake], [20, 0].map(Chips::new));
}

#[test]
fn the_rake_needs_a_flop_spares_returned_chips_and_stops_at_three_big_blinds() {
    for (moves, winner) in [
        ("100 300 fold", [100, 200, 0]),
        ("50 call 400 fold", [50, 95, 5]),
        ("shove call", [1000, 1970, 30]),
    ] {
        let mut felt = Felt::with(&[1000; 2], 0, 500);
        assert_eq!(plays(felt.deal(SEAT_0_WINS).play(moves))[0], winner, "{moves}");
    }
}

#[test]
fn the_cap_is_for_the_hand_and_is_spread_over_its_pots() {
    let mut felt = Felt::with(&[200, 800, 800], 0, 500);
    felt.deal("As Ad | Ks Kd | 7c 2d | Qh 9s 4c 3d Jh").play("shove call call");
    assert_eq!(plays(&felt), [[200, 590, 10], [800, 1180, 20], [800, 0, 0]]);
}

#[test]
fn a_bots_share_is_not_raked() {
    let mut felt = Felt::with(&[1000, 0], 1, 500);
    felt.deal("2c 3d | 2d 3h | As Ks Qs Js Ts").play("200 call").play(CHECK_DOWN);
    assert_eq!(felt.stacks(), [990, 1000]);
    assert_eq!(felt.game.chairs().house().raked, Chips::new(10));
}

#[test]
fn among_people_the_rake_is_exactly_the_rate_up_to_the_cap() {
    each_step::<Holdem, ()>(|(), step| {
        let Some(result) = step.after.result() else { return };
        let view = step.after.view(Viewer::Spectator);
        let rate =
            if view.board.is_empty() { 0 } else { result.record["rake_bps"].as_u64().unwrap() };
        let rake: Chips = view.awards.iter().map(|award| award.rake).sum();
        let pot = rake + view.awards.iter().map(|award| award.amount).sum();
        let due = pot.fraction(rate, 10_000).min(view.big_blind.times(3));
        let a_bot_won = view.awards.iter().any(|award| step.after.chairs().is_bot(award.seat));
        assert!(rake == due || (a_bot_won && rake < due), "{rake} raked, {due} due");
    });
}
