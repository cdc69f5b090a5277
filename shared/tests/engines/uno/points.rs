//! Games for points.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    games::uno::{Outcome, narration},
    ids::Seat,
    seed::Seed,
    table::{HostedGame, Score, TableGame},
};

use super::felt::Felt;

#[test]
fn the_winner_scores_the_cards_left_and_no_chip_moves() {
    let mut felt = Felt::new("duel 500", "r5", &["r1", "g0 g9 bskip", "wwild w+4 y+2"], "");
    felt.play("r1");
    let view = felt.view();
    let sheet = view.sheet.iter().map(|line| (line.cards, line.points.0, line.score.0));
    assert_eq!(Vec::from_iter(sheet), [(0, 0, 149), (3, 29, 0), (3, 120, 0)]);
    assert_eq!((felt.stacks(), view.last_pot), (vec![1000; 3], Chips::ZERO));
    assert_eq!(narration::ending(&view).unwrap(), "You score 149.");
    assert_eq!(felt.0.pause_before_deal(), Some(Duration::from_secs(10)));
}

#[test]
fn a_last_cards_penalty_is_drawn_before_the_count() {
    let deck = "y1 y1 y1 b1 y1 y1 y1 y1";
    for (terms, own, moves, counts) in [
        ("duel 500", "r+2", "r+2", [0, 4, 2]),
        ("duel challenge 500", "w+4", "w+4 red", [0, 6, 2]),
        ("duel stacking 500", "r1 r+2", "r1 uno, r2, r+2, r+2", [0, 5, 1]),
        ("nm-duel 500", "wroulette", "wroulette blue", [0, 6, 2]),
        ("nm-duel 500", "wreverse+4", "wreverse+4 red", [0, 2, 6]),
        ("duel", "r+2", "r+2", [0, 2, 2]),
    ] {
        let mut felt = Felt::new(terms, "r5", &[own, "r2 g2", "r+2 b2"], deck);
        felt.play(moves);
        assert_eq!((felt.view().winner, felt.counts()), (Some(Seat(0)), counts.to_vec()), "{own}");
    }
}

#[test]
fn a_seat_that_is_knocked_out_counts_250_even_by_the_last_card() {
    let full = "g1 ".repeat(23);
    let mut felt = Felt::new("nm-duel 500", "r5", &["w+6", &full, "b7"], &"y9 ".repeat(6));
    felt.play("w+6 red");
    assert_eq!((felt.view().outcome, felt.scores()), (Some(Outcome::Won), vec![257, 0, 0]));
}

#[test]
fn a_dead_table_scores_for_the_shortest_hand_or_for_nobody() {
    for (own, scores) in [("b1", [5, 0]), ("b1 b2", [0, 0])] {
        let mut felt = Felt::new("duel 500", "r5", &[own, "g2 g3"], "");
        felt.play("draw, draw");
        assert_eq!(felt.scores(), scores);
    }
}

/// Seat 0 wins another hand, for 50.
fn win_again(felt: Felt) -> Felt {
    let mut felt = Felt::at(felt.0, 1, "r5", &["r1", "wwild"], "");
    felt.play("r1");
    felt
}

fn after_one_win() -> Felt {
    win_again(Felt(super::felt::table("duel 100", 2, 0)))
}

#[test]
fn the_scores_stay_on_show_after_the_win_until_a_deal_starts_the_rematch() {
    assert!(!after_one_win().view().game_over);
    let mut felt = win_again(after_one_win());
    assert_eq!((felt.scores(), felt.0.pause_before_deal()), (vec![100, 0], None));
    assert_eq!(
        narration::ending(&felt.seen_by(1)).unwrap(),
        "Guest 0 scores 50, and wins the game."
    );
    let win = felt.0.scored().unwrap();
    assert_eq!((win.seat, win.points, win.won_game), (Seat(0), Score(50), true));
    felt.0.deal(Seed::numbered(2)).unwrap();
    assert_eq!((felt.scores(), felt.view().game_over), (vec![0, 0], false));
}

#[test]
fn a_score_goes_with_its_player_and_not_with_the_chair() {
    let mut felt = after_one_win();
    let mut replace = |seat: u8, name: &str| {
        felt.0.vacate(Seat(seat));
        let stack = felt.0.chairs_mut().get_up(Seat(seat));
        felt.0.chairs_mut().sit(Seat(seat), name.to_owned(), stack).unwrap();
        felt.scores()
    };
    assert_eq!(replace(0, "Newcomer"), [0, 0]);
    assert_eq!(replace(1, "Guest 0"), [0, 50]);
}
