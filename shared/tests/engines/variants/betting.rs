//! Pot limit, antes and straddles. Seat 0 has the first big blind, at 5/10.

use pete_shared::{
    chips::Chips,
    games::holdem::{Move, MoveKind, PublicEvent},
    ids::Seat,
    table::{Blinds, TableGame},
};
use serde_json::json;

use crate::holdem::felt::Felt;

const ON: Move = Move::Straddle { on: true };

fn pot_limit(stacks: &[u64]) -> Felt {
    Felt::new(stacks).under(json!({"limit": "pot"}))
}

#[test]
fn the_pot_is_35_and_then_120() {
    let mut felt = pot_limit(&[1000; 5]);
    assert_eq!(felt.deal("").turn(), (1, 10, Some((20, 35))));
    assert_eq!(felt.refusal("36"), "This is pot limit, so the most you can raise to is 35.");
    assert_eq!(felt.play("35").turn(), (2, 35, Some((60, 120))));
    assert_eq!(felt.view(2).raise_to(1, 1), Chips::new(120));
    assert_eq!(felt.play("fold fold fold call").turn(), (0, 0, Some((10, 75))));
}

#[test]
fn a_shove_is_legal_only_within_the_limit() {
    let mut felt = pot_limit(&[1000, 36, 35, 1000, 1000]);
    felt.deal("");
    assert!(felt.view(1).is_pot_limited() && !felt.view(1).legal.contains(&MoveKind::Shove));
    assert!(felt.refusal("shove").contains("pot limit"));
    assert!(!felt.play("fold").view(2).is_pot_limited());
    assert_eq!(felt.play("shove").turn().1, 35);
}

#[test]
fn a_short_or_dead_blind_counts_as_whole_until_the_flop() {
    let mut felt = pot_limit(&[3, 1000, 1000, 2]);
    assert_eq!(felt.deal("").turn(), (1, 10, Some((20, 35))));
    assert_eq!(felt.play("call call").turn(), (1, 0, Some((10, 25))));

    let mut felt = pot_limit(&[1000; 5]);
    felt.deal("").finish().get_up(0);
    assert_eq!(felt.deal("").rail().pot, Chips::new(10));
    assert_eq!(felt.turn(), (2, 10, Some((20, 35))));
}

#[test]
fn the_least_bet_wins_when_it_is_over_the_pot() {
    let mut felt = Felt::new(&[1000; 3]).under(json!({"limit": "pot", "bomb": 1}));
    felt.game.order_bomb();
    assert_eq!(felt.deal("").turn(), (2, 0, Some((10, 10))));
}

#[test]
fn an_ante_is_in_the_pot_and_no_part_of_a_bet() {
    let mut felt = Felt::new(&[1000; 3]).under(json!({"limit": "pot", "ante": 2}));
    assert_eq!(felt.deal("").layout(), "BB:10 BTN SB:5");
    assert_eq!((felt.rail().pot, felt.turn()), (Chips::new(21), (1, 10, Some((20, 41)))));
}

#[test]
fn a_short_ante_comes_before_the_blind_and_plays_for_that_much_from_each() {
    let mut felt = Felt::new(&[3, 1000, 1000]).under(json!({"ante": 5}));
    assert_eq!(felt.deal("As Ah|Ks Kh|Qs Qh|2c 7d 9h Jc 3s").layout(), "BB BTN SB:5");
    felt.play("call call").finish();
    assert_eq!(felt.stacks(), [9, 1009, 985]);
}

#[test]
fn an_ante_that_no_rival_can_match_is_not_won_or_raked() {
    let mut felt = Felt::with(&[1000, 20], 0, 1000).under(json!({"ante": 50}));
    felt.deal("Ks Kh|As Ah|2c 7d 9h Jc 3s");
    assert_eq!((felt.stacks(), felt.rail().awards.len()), (vec![980, 36], 1));
}

#[test]
fn a_big_blind_of_300_posts_200_live_and_100_dead() {
    let mut felt = Felt::new(&[300, 1000, 1000]).under(json!({"big_blind_ante": 200}));
    felt.game.set_blinds(Blinds { small: Chips::new(100), big: Chips::new(200) });
    assert_eq!(felt.deal("As Ah|Ks Kh|Qs Qh|2c 7d 9h Jc 3s").layout(), "BB:200 BTN SB:100");
    let (seat, amount) = (Seat(0), Chips::new(100));
    assert_eq!(
        felt.seen.last(),
        Some(&PublicEvent::Anted { seat, amount, for_table: true, all_in: true })
    );
    assert_eq!(felt.play("500 call").rail().side, [700, 600].map(Chips::new));
    assert_eq!(felt.finish().stacks(), [700, 1100, 500]);
}

#[test]
fn a_straddle_is_the_big_blind_until_the_flop() {
    let mut felt = Felt::new(&[1000; 4]).under(json!({"straddle": true}));
    assert_eq!(felt.aside(1, ON).aside(2, ON).deal("").layout(), "BB:10 UTG:20 BTN SB:5");
    assert_eq!(felt.turn(), (2, 20, Some((40, 1000))));
    assert_eq!(felt.play("call call call").turn(), (1, 0, Some((40, 1000))));
    assert_eq!(felt.play("check").turn(), (3, 0, Some((10, 980))));
    assert_eq!(felt.finish().deal("").layout(), "SB:5 BB:10 UTG:20 BTN");
}

#[test]
fn a_straddle_needs_three_players_a_stack_that_more_than_covers_it_and_its_owners_word() {
    let layout = |stacks: &[u64]| {
        Felt::new(stacks).under(json!({"straddle": true})).aside(1, ON).deal("").layout()
    };
    assert_eq!(layout(&[1000, 21, 1000]), "BB:10 BTN:20 SB:5");
    assert_eq!(layout(&[1000, 20, 1000]), "BB:10 BTN SB:5");
    assert_eq!(layout(&[1000, 1000]), "BB:10 BTN:5");

    let mut felt = Felt::new(&[1000; 3]).under(json!({"straddle": true}));
    felt.aside(1, ON).get_up(1);
    felt.sit(1, 1000);
    assert_eq!(felt.deal("").layout(), "BB:10 BTN SB:5");
    assert!(Felt::new(&[1000; 3]).game.apply(Seat(1), &ON).is_err());
}
