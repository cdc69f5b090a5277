//! Rotations and bomb pots.

use pete_shared::{
    chips::Chips,
    games::holdem::{Family, PublicEvent, Street},
};
use serde_json::json;

use crate::holdem::felt::Felt;

/// Each hand's number of hole cards, with `b` for a bomb pot, and `!` if it was announced.
fn dealt(felt: &mut Felt, hands: usize) -> String {
    let hand = |_| {
        let announced = felt.rail().next_hand;
        let view = felt.deal("").view(0);
        assert!(announced.is_none_or(|next| next == view.hand_rules));
        assert_eq!(view.rules.variant(), view.hand_rules.variant());
        let said = felt.finish().rail().next_hand.map(|rules| PublicEvent::NextHand { rules });
        assert_eq!(felt.seen.last(), said.as_ref().or(Some(&PublicEvent::Ended)));
        let bomb = if view.hand_rules.is_bomb() { "b" } else { "" };
        format!("{}{bomb}{}", view.seats[0].cards.len(), announced.map_or("", |_| "!"))
    };
    (0..hands).map(hand).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_game_of_a_rotation_lasts_one_orbit_and_is_announced() {
    let rotation = json!({"rotation": [{}, {"game": "omaha"}, {"game": "omaha5", "hi_lo": true}]});
    let mut felt = Felt::new(&[500; 3]).under(rotation);
    assert_eq!(dealt(&mut felt, 6), "2 2 2 4! 4 4");
    assert_eq!(felt.rail().table_rules().game, Family::Holdem);
    felt.get_up(2);
    assert_eq!(dealt(&mut felt, 3), "5! 5 2!");
}

#[test]
fn bomb_pots_come_every_so_many_hands_and_are_no_part_of_an_orbit() {
    let rules = json!({"bomb": 20, "bomb_every": 3, "rotation": [{}, {"game": "omaha"}]});
    assert_eq!(dealt(&mut Felt::new(&[500; 3]).under(rules), 9), "2 2 2b! 2! 4! 4b! 4! 4 2b!");
    let rules = json!({"bomb": 20, "bomb_every": 2, "bomb_game": {"game": "omaha5"}});
    assert_eq!(dealt(&mut Felt::new(&[500; 3]).under(rules), 4), "2 5b! 2! 5b!");
}

#[test]
fn a_bomb_pot_has_antes_and_no_blinds_and_leaves_the_blinds_where_they_were() {
    let rules = json!({"bomb": 20, "bomb_boards": 2, "ante": 1, "straddle": true});
    let mut felt = Felt::new(&[500; 4]).under(rules);
    assert_eq!(felt.deal("").layout(), "BB:10 UTG BTN SB:5");
    assert!(felt.game.order_bomb().is_some() && felt.rail().next_hand.is_some());
    assert_eq!(felt.finish().deal("").layout(), "SB BB UTG BTN");
    let view = felt.rail();
    assert_eq!((view.pot, view.street, view.second_board.len()), (Chips::new(80), Street::Flop, 3));
    assert_eq!((felt.turn().0, felt.turn().2.unwrap().0), (0, 10));
    assert_eq!(felt.finish().deal("").layout(), "SB:5 BB:10 UTG BTN");
}

#[test]
fn the_button_moves_when_every_hand_is_a_bomb_pot() {
    let mut felt = Felt::new(&[500; 3]).under(json!({"bomb": 20, "bomb_every": 1}));
    let buttons = [(); 3].map(|()| felt.deal("").finish().rail().button.unwrap().0);
    assert_eq!(buttons, [1, 2, 0]);
}

#[test]
fn an_order_for_a_bomb_pot_needs_the_rule_and_lapses_with_it() {
    assert!(Felt::new(&[500; 2]).game.order_bomb().is_none());
    let mut felt = Felt::new(&[500; 2]).under(json!({"bomb": 20}));
    felt.game.order_bomb();
    assert_eq!(dealt(&mut felt.under(json!({})).under(json!({"bomb": 20})), 2), "2 2");
}
