//! Where No Mercy differs.

use pete_shared::{
    games::uno::{Direction, Move, Outcome, Phase, Refusal},
    ids::Seat,
    table::TableGame,
};

use super::felt::{Felt, cards};

fn many(card: &str, count: usize) -> String {
    format!("{card} ").repeat(count)
}

#[test]
fn a_bill_is_answered_with_as_much_or_more_or_taken_whole() {
    let hands = ["r+2 r1 r2", "g+4 g1 g2", "b+2 y+4 w+6 g3"];
    let mut felt = Felt::new("nm-duel", "r5", &hands, &many("y1", 20));
    felt.play("r+2, g+4");
    assert_eq!((felt.view().phase, felt.playable()), (Phase::Stack, cards("y+4 w+6")));
    for other in ["b+2", "g3", "draw", "pass", "catch 0"] {
        assert_eq!(felt.refusal(other), Refusal::Bill { cards: 6, least: 4 });
    }
    assert_eq!(felt.0.idle_move(Seat(2)), Move::Take);
    felt.play("w+6 red, take");
    assert_eq!((felt.turn(), felt.counts()[0], felt.view().pending), (1, 14, 0));
}

#[test]
fn reverse_four_reverses_first_and_with_two_lands_on_its_player() {
    for (seats, billed) in [(3, 2), (2, 0)] {
        let hands = ["wreverse+4 r1 r2", "g1 g2", "b1 b2"];
        let mut felt = Felt::new("nm-duel", "r5", &hands[..seats], "");
        felt.play("wreverse+4 red");
        let view = felt.view();
        assert_eq!((felt.turn(), view.pending, view.dir), (billed, 4, Direction::Anticlockwise));
    }
}

#[test]
fn a_draw_goes_on_to_a_playable_card_which_must_be_played() {
    let mut felt = Felt::new("nm-duel", "r5", &["r1 r2", "g1 g2"], "b1 y2 g5 r9");
    felt.play("draw");
    assert_eq!((felt.counts()[0], felt.playable()), (5, cards("g5")));
    assert_eq!([felt.refusal("pass"), felt.refusal("r1")], [Refusal::MustPlayDrawn; 2]);
}

#[test]
fn skip_everyone_gives_another_turn_and_discard_all_sheds_its_colour_beneath_it() {
    let hands = ["rskip_all rdiscard_all r1 r+2 b1", "g1 g2", "g3 g4"];
    let mut felt = Felt::new("nm-duel", "r5", &hands, "");
    felt.play("rskip_all");
    let view = felt.view();
    assert_eq!(
        view.uno_at.iter().map(|&at| view.hand[at]).collect::<Vec<_>>(),
        cards("rdiscard_all")
    );
    felt.play("rdiscard_all uno");
    assert_eq!((felt.turn(), felt.counts()[0], felt.view().pending), (1, 1, 0));
    assert_eq!(felt.view().top, Some(cards("rdiscard_all")[0]));

    let mut felt = Felt::new("nm-duel", "r5", &["rdiscard_all r1 r2", "g1 g2"], "");
    felt.play("rdiscard_all");
    assert_eq!(felt.view().winner, Some(Seat(0)));
}

#[test]
fn roulette_draws_to_the_named_colour_and_costs_the_turn() {
    let hands = ["wroulette r1 r2", "g1 g2", "b1 b2"];
    let mut felt = Felt::new("nm-duel", "r5", &hands, "r3 w+6 y1 b9 b8");
    felt.play("wroulette blue");
    assert_eq!((felt.turn(), felt.counts()[1], felt.playable()), (2, 6, cards("b1 b2")));
}

#[test]
fn every_way_of_reaching_25_cards_puts_a_seat_out() {
    let full = many("g1", 23);
    for moves in ["w+10 red, take", "wroulette blue", "r1, draw", "r1, catch 0"] {
        let hands = ["w+10 wroulette r1 r2", &full, "b1 b2"];
        let mut felt = Felt::new("nm-duel", "r5", &hands, &many("y2", 12));
        felt.play(moves);
        let view = felt.view();
        assert_eq!((felt.turn(), view.pending, view.deck), (2, 0, 35), "{moves}");
        assert_eq!((view.seats[1].out, view.seats[1].cards, view.winner), (true, 0, None));
    }
}

#[test]
fn a_playable_25th_card_saves_nobody_and_the_last_seat_left_wins() {
    let mut felt = Felt::new("nm-duel", "r5", &[&many("g1", 24), "b1 b2"], "r1");
    felt.play("draw");
    let view = felt.view();
    assert_eq!((view.outcome, view.winner), (Some(Outcome::LastStanding), Some(Seat(1))));
}

#[test]
fn a_7_swaps_with_a_chosen_seat_and_a_0_passes_every_hand_along() {
    let hands = ["r7 r0 rreverse b1", "g1 g2", "y1 y2 y3 y4 r0"];
    let after = |tier, moves| {
        let mut felt = Felt::new(tier, "r5", &hands, "");
        felt.play(moves);
        felt.counts()
    };
    assert_eq!(after("nm-duel 7-0", "r7 2"), [5, 2, 3]);
    assert_eq!(after("nm-duel 7-0", "r0"), [5, 3, 2]);
    assert_eq!(after("nm-duel 7-0", "rreverse, r0"), [2, 4, 3]);
    assert_eq!(after("nm-duel", "r7 2"), [3, 2, 5]);
    assert_eq!(after("duel 7-0", "r0"), [3, 2, 5]);
    let felt = Felt::new("nm-duel 7-0", "r5", &hands, "");
    assert_eq!(["r7", "r7 0", "r7 5"].map(|play| felt.refusal(play)), [Refusal::NameASeat; 3]);
}

#[test]
fn a_card_that_was_handed_over_cannot_be_caught_and_a_last_7_just_wins() {
    let mut felt = Felt::new("nm-duel 7-0", "r5", &["r7 b7", "r1 g2", "y1 y2"], "");
    assert_eq!(felt.view().uno_at, [0; 0]);
    felt.play("r7 2");
    assert_eq!((felt.counts(), felt.view().catchable), (vec![2, 2, 1], vec![]));

    let mut felt = Felt::new("nm-duel 7-0", "r5", &["r7", "g1 g2", "y1 y2"], "");
    felt.play("r7");
    assert_eq!(felt.view().winner, Some(Seat(0)));
}
