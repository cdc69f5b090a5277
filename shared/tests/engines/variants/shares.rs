//! Who gets what of a pot: halves, boards, second runs, odd chips and rake.

use pete_shared::{
    chips::Chips,
    games::holdem::{Move, Percent, Race, RunOut},
    ids::Seat,
    table::{HostedGame, TableGame, Viewer},
};
use serde_json::json;

use crate::holdem::felt::{Felt, cards};

const AGREE: Move = Move::RunTwice { on: true };
const ONE_HIGH_TWO_LOWS: &str = "Ks Kh Qd Qc|As 2h Td 9c|Ah 2s Th 9d|Kd 3c 5d 8h Js";

fn hi_lo(stacks: &[u64], rake_bps: u16) -> Felt {
    let rules = json!({"game": "omaha", "hi_lo": true, "big_blind_ante": 11});
    Felt::with(stacks, 0, rake_bps).under(rules)
}

fn amounts(felt: &Felt) -> Vec<(u8, u64)> {
    felt.rail().awards.iter().map(|award| (award.seat.0, award.amount.count())).collect()
}

#[test]
fn a_pot_of_101_with_one_high_and_two_equal_lows_pays_51_25_and_25() {
    let mut felt = hi_lo(&[500; 3], 0);
    felt.deal(ONE_HIGH_TWO_LOWS).play("30 call call").finish();
    assert_eq!(
        felt.result(),
        [
            "You win 51 for the high half of the pot with three kings.",
            "Cy shares the low half of the pot and takes 25 with an 8-5-3-2-A low.",
            "Bo shares the low half of the pot and takes 25 with an 8-5-3-2-A low.",
        ]
    );
}

#[test]
fn rake_is_taken_once_before_a_pot_is_divided_and_an_odd_low_chip_goes_left_of_the_button() {
    let mut felt = hi_lo(&[500; 3], 300);
    felt.deal(ONE_HIGH_TWO_LOWS).play("30 call call").finish();
    assert_eq!(amounts(&felt), [(0, 49), (2, 25), (1, 24)]);
    assert_eq!(felt.game.chairs().house().raked, Chips::new(3));
}

#[test]
fn with_no_low_the_high_takes_all() {
    let mut felt = hi_lo(&[500; 2], 0);
    felt.deal("Ks Kh Qd Qc|As 2h 4d 6c|Kd 3c 5d 9h Js").play("call").finish();
    assert_eq!(felt.result(), ["You win 31 for the pot with three kings. There is no low."]);
}

#[test]
fn an_odd_chip_goes_to_the_first_board_and_then_to_its_high() {
    let rules = json!({"game": "omaha", "hi_lo": true, "double_board": true, "big_blind_ante": 1});
    let mut felt = Felt::new(&[500; 2]).under(rules);
    felt.deal("Ks Kh Qd Qc|As 2h Td 9c|Kd 3c 5d 8h Js|Ac Ad 4h 9s Jh").play("call").finish();
    assert_eq!(
        felt.result(),
        [
            "You win 6 for the high half of board 1 with three kings.",
            "Bo wins 5 for the low half of board 1 with an 8-5-3-2-A low.",
            "Bo wins 10 for board 2 with a full house, aces over nines. There is no low.",
        ]
    );
}

#[test]
fn each_pot_is_divided_by_itself() {
    let mut felt = Felt::new(&[500, 25, 500]).under(json!({"game": "omaha", "hi_lo": true}));
    felt.deal("Ks Kh Qd Qc|As 2h Td 9c|Ah 4s Th 9d|Kd 3c 5d 8h Js").play("shove 100 call").finish();
    assert_eq!(amounts(&felt), [(0, 38), (1, 37), (0, 75), (2, 75)]);
    assert_eq!(felt.rail().awards[3].part(), "the low half of side pot 1");
}

const TWO_RUNS: &str = "As Ah|Ks Kh|2c 7d 9h Jc 3s|Qc Qd Qh Kd 4s";

#[test]
fn a_second_run_shares_the_cards_already_dealt() {
    let mut felt = Felt::new(&[100; 2]).under(json!({"run_twice": true}));
    felt.aside(0, AGREE).deal(TWO_RUNS).play("call check shove").aside(1, AGREE).play("call");
    assert_eq!(felt.rail().second_board, cards("2c 7d 9h Kd 4s"));
    assert_eq!(felt.result()[1], "Bo wins 100 for board 2 with three kings.");
    assert!(felt.game.record().is_some());
}

#[test]
fn it_is_run_once_unless_everyone_still_in_agrees_with_cards_to_come_on_one_board() {
    let ran_twice = |rules, agreeing: &[u8], moves: &str| {
        let mut felt = Felt::new(&[100; 3]).under(rules);
        agreeing.iter().for_each(|&seat| _ = felt.aside(seat, AGREE));
        felt.deal("").play(moves).rail().ran_twice
    };
    let allowed = || json!({"run_twice": true});
    assert!(ran_twice(allowed(), &[0, 1], "shove fold call"));
    assert!(!ran_twice(allowed(), &[0, 2], "shove fold call"));
    assert!(!ran_twice(allowed(), &[0, 1], "call fold check check check check check shove call"));
    assert!(!ran_twice(
        json!({"run_twice": true, "double_board": true}),
        &[0, 1],
        "shove fold call"
    ));
}

#[test]
fn a_bot_agrees() {
    let mut felt = Felt::with(&[100, 0], 1, 0).under(json!({"run_twice": true}));
    assert!(felt.aside(0, AGREE).deal("").play("shove call").rail().ran_twice);
}

#[test]
fn odds_count_both_halves_and_both_boards() {
    let hands = vec![(Seat(0), cards("Ks Kh Qd Qc")), (Seat(1), cards("As 2h Td 9c"))];
    let odds = |hi_lo, second: Option<&str>| {
        let race = Race { hands: hands.clone(), board: cards("Kd Kc 3c 5d") };
        RunOut { race, hi_lo, second_board: second.map(cards) }.odds()[1].1
    };
    // Sixteen of the forty cards make a low.
    assert_eq!([odds(false, None), odds(true, None)], [Percent(0), Percent(20)]);
    assert_eq!(odds(false, Some("Ac Ad Ah 7s 8s")), Percent(50));
}

#[test]
fn an_all_in_is_worth_its_average_with_the_dead_ante_in_the_pot() {
    let mut felt = hi_lo(&[111, 100], 0);
    felt.deal("Ks Kh Qd Qc|As 2h Td 9c|Kd Kc 3c 5d Js").play("call check check check shove call");
    let told = felt.game.record().unwrap().retell(Viewer::Spectator, &[]).unwrap();
    let worth = [0, 1].map(|seat| told.expected_winnings(Seat(seat), Default::default()));
    assert_eq!(worth, [169, 42].map(|chips| Some(Chips::new(chips))));
}
