//! Seven-deuce and rabbits.

use pete_shared::{
    chips::Chips,
    games::holdem::{Move, MoveKind, Rabbit},
    ids::Seat,
    table::TableGame,
};
use serde_json::json;

use crate::holdem::felt::{Felt, cards};

fn seven_deuce(stacks: &[u64], rake_bps: u16) -> Felt {
    Felt::with(stacks, 0, rake_bps).under(json!({"seven_deuce": 20}))
}

#[test]
fn seven_deuce_is_shown_and_collects_from_each_player_dealt_in_up_to_their_stack() {
    let mut felt = seven_deuce(&[500, 500, 12, 500, 500], 0);
    felt.set_away(4, true);
    felt.deal("As Ah|7h 2h").play("30 fold fold fold");
    assert_eq!(felt.stacks(), [470, 567, 0, 475, 500]);
    assert_eq!(felt.rail().seats[1].cards, cards("7h 2h"));
    let told = felt.rail().bounty.unwrap().sentence(Some(Seat(2)));
    assert_eq!(told, "Bo collects 52 for winning with seven-deuce. You pay 12.");
}

#[test]
fn the_bounty_is_not_raked_and_is_in_each_players_books() {
    let mut felt = seven_deuce(&[500; 2], 1000);
    felt.deal("As Ah|7h 2c|7d 7s 9h Jc 3s").play("call").finish();
    assert_eq!((felt.stacks(), felt.game.chairs().house().raked), (vec![470, 528], Chips::new(2)));
    let plays = felt.game.result().unwrap().plays;
    let books: Vec<_> =
        plays.iter().map(|play| (play.bet.count(), play.winnings.count())).collect();
    assert_eq!(books, [(30, 0), (10, 38)]);
}

#[test]
fn a_shared_pot_a_side_pot_one_board_or_omaha_earns_no_bounty() {
    let mut shared = seven_deuce(&[500; 2], 0);
    shared.deal("7s 2d|7h 2c|Ad Ks Qh Jc 9s").play("call").finish();
    let mut side = seven_deuce(&[20, 500, 500], 0);
    side.deal("As Ah|7h 2c|Ks Qd|Ad 7s 9h 4c 3s").play("50 call call").finish();
    assert_eq!(side.rail().awards[1].seat, Seat(1));
    let mut half = Felt::new(&[500; 2]).under(json!({"seven_deuce": 20, "double_board": true}));
    half.deal("As Ah|7h 2c|7d 7s 9h Jc 3s|Kd Qs 9c 4c 3h").play("call").finish();
    let rules = json!({"seven_deuce": 20, "rotation": [{"game": "omaha"}, {}]});
    let mut omaha = Felt::new(&[500; 2]).under(rules);
    omaha.deal("As Ah Ks Kh|7h 2c 7d 2d").play("30 fold");
    assert!([shared, side, half, omaha].iter().all(|felt| felt.rail().bounty.is_none()));
}

#[test]
fn a_rabbit_shows_the_rest_of_each_board_once_and_moves_no_chip() {
    let mut felt = Felt::new(&[500; 2]).under(json!({"rabbit": true, "double_board": true}));
    felt.deal("As Ah|Ks Kh|2c 7d 9h Jc 3s|Qc Qd Qh Kd 4s").play("call check 10");
    assert!(felt.game.apply(Seat(0), &Move::Rabbit).is_err());
    let stacks = felt.play("fold").stacks();
    assert!(felt.rail().rabbit.is_none() && felt.view(1).legal.contains(&MoveKind::Rabbit));
    let rabbit = felt.aside(1, Move::Rabbit).rail().rabbit;
    assert_eq!(rabbit, Some(Rabbit { cards: cards("Jc 3s"), second: cards("Kd 4s") }));
    assert_eq!((felt.stacks(), felt.rail().board.len()), (stacks, 3));
    assert!(felt.game.apply(Seat(0), &Move::Rabbit).is_err());
    assert!(felt.deal("").rail().rabbit.is_none());
}

#[test]
fn there_is_no_rabbit_after_a_river_or_for_a_hand_that_was_dealt_without_the_rule() {
    let mut felt = Felt::new(&[500; 2]).under(json!({"rabbit": true}));
    assert!(felt.deal("").play("call").finish().game.apply(Seat(0), &Move::Rabbit).is_err());
    let mut felt = Felt::new(&[500; 2]);
    felt.deal("").play("fold");
    assert!(felt.under(json!({"rabbit": true})).game.apply(Seat(0), &Move::Rabbit).is_err());
}
