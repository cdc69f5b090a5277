//! Jumping in and catching out of turn, and the start that people have over bots.

use std::time::Duration;

use pete_shared::{
    games::uno::{Move, MoveKind, Phase, PublicEvent, Refusal, Uno},
    ids::Seat,
    seed::Seed,
    table::{HostedGame, TableGame},
};

use super::felt::{Felt, table};

const DECK: &str = "y1 y2 y3 y4 y6 y7 y8 y9";

#[test]
fn a_twin_jumps_in_and_play_goes_on_from_it() {
    let hands = ["r3 b1 b2", "g3 r4 g1", "r3 y1", "b4 b6"];
    let mut felt = Felt::new("duel jump_in", "r5", &hands, DECK);
    felt.play("r3");
    let view = felt.seen_by(2);
    assert_eq!((view.legal, view.jumpable, view.uno_at), (vec![MoveKind::Jump], vec![0], vec![0]));
    assert_eq!(["g3 jump", "r4 jump"].map(|play| felt.refusal(play)), [Refusal::NoTwin; 2]);
    assert_eq!(felt.play("2: r3 jump uno")[0], PublicEvent::Jumped { seat: Seat(2) });
    assert_eq!((felt.turn(), felt.counts()), (3, vec![2, 3, 1, 2]));
    assert!(felt.view().seats[2].called);
}

#[test]
fn a_jump_that_is_late_or_not_allowed_costs_nothing() {
    let hands = ["r3 r+2 wwild b2", "g3 g1 g2", "r3 r+2 wwild"];
    for (terms, moves, jump, refusal) in [
        ("duel jump_in", "r3, g3", "2: r3 jump", Refusal::NoTwin),
        ("duel jump_in", "wwild red", "2: wwild jump", Refusal::NoTwin),
        ("duel jump_in stacking", "r+2", "2: r+2 jump", Refusal::JumpOnABill),
        ("duel", "r3", "2: r3 jump", Refusal::NoJumping),
    ] {
        let mut felt = Felt::new(terms, "r5", &hands, DECK);
        felt.play(moves);
        assert_eq!(felt.refusal(jump), refusal, "{terms}: {moves}");
    }
}

#[test]
fn a_jumped_card_has_its_effect_from_the_jumpers_seat() {
    for (top, turn, counts) in
        [("rskip", 0, [2, 2, 2, 2]), ("r+2", 0, [2, 2, 2, 4]), ("rreverse", 1, [2; 4])]
    {
        let hands = ["b1 b2", "g1 g2", &format!("{top} y1 y2"), "b4 b6"];
        let mut felt = Felt::new("duel jump_in", top, &hands, DECK);
        felt.play(&format!("2: {top} jump"));
        assert_eq!((felt.turn(), felt.counts()), (turn, counts.to_vec()), "{top}");
    }
    let hands = ["b1 b2", "g1 g2", "rskip_all y1 y2"];
    let mut felt = Felt::new("nm-duel jump_in", "rskip_all", &hands, DECK);
    felt.play("2: rskip_all jump");
    assert_eq!(felt.turn(), 2);
}

#[test]
fn a_jump_takes_the_turn_from_someone_who_has_drawn_and_can_win() {
    let mut felt = Felt::new("duel jump_in", "r5", &["b1 b2", "g1 g2", "r5 y1", "r5"], "r9");
    felt.play("draw, 2: r5 jump uno");
    assert_eq!((felt.turn(), felt.view().phase, felt.counts()[0]), (3, Phase::Play, 3));
    felt.play("r5 jump");
    assert_eq!(felt.view().winner, Some(Seat(3)));
}

#[test]
fn anyone_catches_a_silent_seat_and_the_second_to_try_pays_nothing() {
    let mut felt = Felt::new("duel catch_any_time", "r5", &["r1 b2", "g1 g2", "b1 b3"], DECK);
    felt.play("r1");
    assert_eq!(felt.seen_by(2).legal, [MoveKind::Catch]);
    felt.play("2: catch 0");
    assert_eq!((felt.turn(), felt.counts()), (1, vec![3, 2, 2]));
    assert_eq!(["catch 0", "2: catch 0"].map(|it| felt.refusal(it)), [Refusal::NothingToCatch; 2]);
}

#[test]
fn the_chance_to_catch_ends_with_the_next_card_but_not_with_the_cards_own_penalty() {
    for then in ["r9", "draw"] {
        let hands = ["r+2 b2", "g1 g2", "r9 b3 b4", "g4 g6"];
        let mut felt = Felt::new("duel catch_any_time", "r5", &hands, DECK);
        felt.play("r+2");
        assert_eq!(felt.seen_by(3).catchable, [Seat(0)]);
        assert_eq!(felt.play(then)[0], PublicEvent::Escaped { seat: Seat(0) });
        assert_eq!(felt.refusal("catch 0"), Refusal::NothingToCatch);
    }
}

#[test]
fn a_wrong_catch_still_costs_two_on_your_own_turn() {
    let mut felt = Felt::new("duel catch_any_time", "r5", &["r1 b2", "g1 g2", "b1 b3"], DECK);
    felt.play("r1 uno");
    assert_eq!(felt.refusal("2: catch 0"), Refusal::NothingToCatch);
    felt.play("catch 0");
    assert_eq!(felt.counts(), [1, 4, 2]);
}

#[test]
fn bots_leave_a_silent_seat_to_people_for_two_seconds_and_then_have_an_even_chance() {
    let noticed = (0..1000).filter(|&seed| {
        let game = table("duel catch_any_time", 2, 1);
        let mut felt = Felt::at(game, seed, "r5", &["r1 b2", "g1 g2"], DECK);
        felt.play("r1");
        assert_eq!((felt.counts()[0], felt.0.head_start()), (1, Some(Duration::from_secs(2))));
        felt.0.bot_out_of_turn() == Some((Seat(1), Move::Catch { seat: Seat(0) }))
    });
    assert!(noticed.count().abs_diff(500) < 50);
}

#[test]
fn the_head_start_for_a_jump_says_nothing_of_who_holds_the_twin() {
    for (last, jumper) in [("r3 y1 y2", Some(Seat(2))), ("y1 y2 y3", None)] {
        let hands = ["r3 b1 b2", "g1 g2", last];
        let mut felt = Felt::at(table("duel jump_in", 3, 2), 0, "r5", &hands, DECK);
        felt.play("r3");
        assert_eq!(felt.0.head_start(), Some(Duration::from_millis(1500)));
        assert_eq!(felt.0.bot_out_of_turn().map(|(seat, _)| seat), jumper);
        felt.0.chairs_mut().set_away(Seat(0), true);
        assert_eq!(felt.0.head_start(), None, "nobody is there to race");
    }
}

#[test]
fn for_chips_a_persons_turn_waits_for_a_bots_jump_which_their_own_jump_still_beats() {
    let hands = ["b1 r4 r5", "r5 g1 g2", "y1 y2"];
    let felt = Felt::at(table("nm-duel jump_in", 3, 2), 0, "r5", &hands, DECK);
    assert_eq!((felt.turn(), felt.seen_by(0).legal), (1, vec![MoveKind::Jump]));
    assert_eq!(felt.refusal("0: r4"), Refusal::NotYourTurn);
    let jump = Uno::bot_move(&felt.view(), &mut Seed::numbered(0).rng());
    assert_eq!(jump, Move::Jump { index: 0, uno: false, seat: None });
    Felt(felt.0.clone()).play("0: r5 jump");

    let for_points = Felt::at(table("nm-duel jump_in 500", 3, 2), 0, "r5", &hands, DECK);
    assert_eq!(for_points.turn(), 0);
}
