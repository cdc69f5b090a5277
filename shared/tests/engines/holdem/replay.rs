//! Recorded hands match, and each kind of bad line is named.

use pete_shared::games::holdem::replay::{self, Verdict};
use serde_json::{Value, json};

/// Model-written hands, with their answers worked out apart from the engine.
const HANDS: &str = include_str!("../../fixtures/hands.jsonl");

fn first_hand() -> Value {
    serde_json::from_str(HANDS.lines().next().unwrap()).unwrap()
}

fn difference(pointer: &str, value: Value) -> String {
    let mut hand = first_hand();
    *hand.pointer_mut(pointer).unwrap() = value;
    replay::check(&hand.to_string()).next().unwrap().difference.expect("the hand matched")
}

#[test]
fn the_recorded_hands_match() {
    let differences: Vec<_> = replay::check(HANDS).map(|verdict| verdict.difference).collect();
    assert_eq!(differences, [const { None }; 5]);
}

#[test]
fn blank_lines_and_windows_line_ends_keep_their_line_numbers() {
    let text = format!("\r\n{}\r\n  \r\nnonsense\r\n", first_hand());
    let verdicts: Vec<_> = replay::check(&text).collect();
    assert_eq!(verdicts[0], Verdict { line: 2, id: Some("steal".into()), difference: None });
    assert_eq!((verdicts.len(), verdicts[1].line), (2, 4));
    assert!(verdicts[1].difference.as_ref().unwrap().starts_with("not a hand"));
}

#[test]
fn each_difference_says_what_was_expected_and_found() {
    let first = first_hand()["actions"][0].clone();
    for (pointer, value, expected) in [
        ("/final_stacks/0", json!(1), "expected final stacks [1, 90], found [110, 90]"),
        ("/actions/1/seat", json!(0), "action 2: expected seat 0 to act, found seat 1"),
        ("/actions/0/legal/owed", json!(6), "expected {owed 6, can_raise true, min_raise_to 20,"),
        ("/actions/0/to", json!(11), "refused: The smallest raise is to 20."),
        ("/actions/0/to", Value::Null, "a raise needs `to`"),
        ("/actions/0/move", json!("fold"), "action 2: expected seat 1 to act, found the hand over"),
        ("/actions", json!([first]), "expected the hand to be over, found seat 1 to act"),
    ] {
        let found = difference(pointer, value);
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn an_impossible_hand_is_a_mismatch() {
    let most = 1_000_000_000_000_000_u64;
    for (pointer, value, expected) in [
        ("/board/0", json!("Ah"), "a card appears twice"),
        ("/board/0", json!("1x"), "is not a card"),
        ("/board", json!([]), "not a hand"),
        ("/button", json!(2), "no such seat"),
        ("/holes", json!([["Ah", "Kh"]]), "2 pairs of hole cards"),
        ("/stacks", json!([100]), "2 to 10 seats"),
        ("/stacks", json!(vec![100; 11]), "2 to 10 seats"),
        ("/stacks", json!([100, 0]), "seat 1 has no chips"),
        ("/stacks", json!([most, most]), "add up to more than"),
        ("/stacks/0", json!(u64::MAX), "whole number of chips"),
        ("/small_blind", json!(0), "small blind"),
        ("/big_blind", json!(0), "small blind"),
        ("/actions/0/seat", json!(200), "expected seat 200 to act"),
    ] {
        let found = difference(pointer, value);
        assert!(found.contains(expected), "{found}");
    }
}

#[test]
fn a_line_may_have_rules_and_must_have_the_cards_for_them() {
    let legal = |owed, min, max| json!({"owed": owed, "can_raise": true, "min_raise_to": min, "max_raise_to": max});
    let mut hand = first_hand();
    hand["rules"] = json!({"game": "omaha", "limit": "pot", "bomb": 15, "double_board": true});
    hand["actions"] = json!([
        {"seat": 1, "legal": legal(0, 10, 30), "move": "raise", "to": 20},
        {"seat": 0, "legal": legal(20, 40, 85), "move": "fold"},
    ]);
    hand["final_stacks"] = json!([85, 115]);
    let difference = |hand: &Value| replay::check(&hand.to_string()).next().unwrap().difference;
    assert!(difference(&hand).unwrap().contains("2 sets of 4 hole cards"));
    hand["holes"] = json!([["Ah", "Kh", "Ad", "Kd"], ["9c", "4d", "9d", "4c"]]);
    assert!(difference(&hand).unwrap().contains("`second_board`"));
    hand["second_board"] = json!(["5s", "6s", "7s", "8s", "Ts"]);
    assert_eq!(difference(&hand), None);
}
