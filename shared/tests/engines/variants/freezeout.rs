//! A table at which nobody rebuys or sits out.

use pete_shared::{
    chips::Chips,
    games::holdem::{Knockout, MoveKind},
    ids::Seat,
    table::TableGame,
};

use crate::holdem::felt::Felt;

fn freezeout(stacks: &[u64], bots: u8) -> Felt {
    let mut felt = Felt::with(stacks, bots, 0);
    felt.game.make_freezeout();
    felt
}

#[test]
fn absent_players_and_bots_are_dealt_in_and_nobody_is_rebought() {
    let mut felt = freezeout(&[500, 0, 0, 0], 3);
    felt.set_away(0, true);
    let _lost = [(1, 995), (3, 1000)]
        .map(|(seat, lost)| felt.game.chairs_mut().stake(Seat(seat), Chips::new(lost)));
    assert!(!felt.view(0).legal.contains(&MoveKind::Topup));
    assert_eq!(felt.deal("").layout(), "BB:10 BTN SB:5 -");
    assert_eq!(felt.stacks(), [490, 5, 995, 0]);
    felt.finish().get_up(0);
    assert_eq!(felt.game.can_deal(), Ok(()));
}

#[test]
fn a_newcomer_owes_no_blind_and_waits_only_between_the_button_and_the_small_blind() {
    let mut felt = freezeout(&[500, 500, 0, 500, 500, 0], 0);
    assert_eq!(felt.deal("").layout(), "BB:10 UTG - BTN SB:5 -");
    assert_eq!(felt.game.next_big_blind(), Some(Seat(1)));
    assert_eq!(felt.game.empty_seats_by_blind().collect::<Vec<_>>(), [Seat(2), Seat(5)]);
    felt.sit(2, 500);
    felt.sit(5, 500);
    assert_eq!(felt.finish().deal("").layout(), "SB:5 BB:10 UTG CO BTN -");
    assert_eq!(felt.finish().deal("").layout(), "BTN SB:5 BB:10 UTG HJ CO");
}

#[test]
fn a_knockout_is_by_whoever_won_the_pot_that_held_the_last_chip() {
    let mut felt = freezeout(&[20, 50, 100, 500], 0);
    felt.deal("As Ah|3h 4d|5h 4c|Ks Kh|2c 7d 9h Jc Qs").play("shove shove call call");
    let out = |seat, stack| Knockout {
        seat: Seat(seat),
        began_with: Chips::new(stack),
        by: vec![Seat(3)],
    };
    assert_eq!(felt.game.knockouts(), [out(1, 50), out(2, 100)]);
}
