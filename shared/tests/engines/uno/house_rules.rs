//! Stacking, drawing to match, 7-0 and challenges, and choosing among the rules.

use pete_shared::{
    games::uno::{
        Clash, Color, HouseRule, HouseRules, MoveKind, Phase, Preset, PublicEvent, Refusal, Rules,
        SortBy, Uno, narration, odds::mixes,
    },
    ids::Seat,
    table::{TableGame, Viewer},
};

use super::felt::{Felt, cards, house, table};
use crate::laws::bytes_sent;

const DECK: &str = "y1 y1 y2 y2 y3 y3 y4 y4 y6 y6 y7 y7";

#[test]
fn stacked_cards_are_answered_with_as_much_or_more_and_taken_whole() {
    let hands = ["r+2 r1 r2", "g+2 g1 g2", "w+4 b1 b2", "b+2 y8 y9"];
    let mut felt = Felt::new("duel stacking", "r5", &hands, DECK);
    felt.play("r+2, g+2, w+4 blue");
    assert_eq!((felt.view().phase, felt.view().legal), (Phase::Stack, vec![MoveKind::Take]));
    assert_eq!(felt.refusal("b+2"), Refusal::Bill { cards: 8, least: 4 });
    let owed = narration::owed(&felt.seen_by(0)).unwrap();
    assert_eq!(owed, "Guest 3 owes 8 cards, or a draw card of +4 or more.");
    felt.play("take");
    assert_eq!((felt.turn(), felt.counts()), (0, vec![2, 2, 2, 11]));
}

#[test]
fn a_draw_to_match_goes_on_to_a_card_that_may_be_played_or_kept() {
    let drawn = || {
        let mut felt = Felt::new("duel draw_to_match", "r5", &["b1 b2", "g1 g2"], "y1 g2 g5 r9");
        felt.play("draw");
        assert_eq!((felt.counts()[0], felt.playable()), (5, cards("g5")));
        felt
    };
    for (then, left) in [("pass", 5), ("g5", 4)] {
        let mut felt = drawn();
        felt.play(then);
        assert_eq!((felt.turn(), felt.counts()[0]), (1, left));
    }
}

#[test]
fn seven_zero_is_a_house_rule_of_classic_too() {
    let mut felt = Felt::new("duel seven_zero", "r5", &["r7 r0 b1", "g1 g2 g3 g4", "y1"], "");
    felt.play("r7 1");
    assert_eq!(felt.counts(), [4, 2, 1]);
    felt.play("r0");
    assert_eq!(felt.counts(), [1, 4, 1]);
}

fn after_a_four(rest: &str) -> Felt {
    let hands = [&format!("w+4 {rest}"), "w+4 g1 g2", "b1 b2"];
    let mut felt = Felt::new("duel challenge", "r5", &hands, DECK);
    felt.play("w+4 green");
    felt
}

#[test]
fn a_four_is_taken_or_challenged_by_its_victim_alone() {
    let mut felt = after_a_four("r1 b3");
    let view = felt.view();
    assert_eq!(view.legal, [MoveKind::Take, MoveKind::Challenge]);
    assert_eq!((view.pending, view.challenge_color), (4, Some(Color::Red)));
    assert_eq!(["w+4 red", "draw"].map(|play| felt.refusal(play)), [Refusal::TakeOrChallenge; 2]);
    assert_eq!(felt.refusal("2: challenge"), Refusal::NotYourTurn);
    felt.play("take");
    assert_eq!((felt.turn(), felt.counts()), (2, vec![2, 7, 2]));
    assert_eq!(felt.refusal("challenge"), Refusal::NothingToChallenge);
}

#[test]
fn a_bluffer_draws_four_and_a_wrong_challenger_six() {
    // A matching number and another wild are no bar to a +4.
    for (rest, turn, counts) in [("r1 b3", 1, [6, 3, 2]), ("b5 wwild", 2, [2, 9, 2])] {
        let mut felt = after_a_four(rest);
        felt.play("challenge");
        assert_eq!((felt.turn(), felt.counts()), (turn, counts.to_vec()), "{rest}");
        assert_eq!((felt.view().color, felt.view().pending), (Some(Color::Green), 0));
    }
}

#[test]
fn cards_drawn_for_a_missed_call_make_no_four_a_bluff() {
    let hands = ["w+4 b3", "g1 g2", "b1 b2"];
    let mut felt =
        Felt::new("duel challenge catch_any_time", "r5", &hands, &format!("r1 r2 {DECK}"));
    let told = felt.play("w+4 green, 2: catch 0, challenge");
    assert!(matches!(told[0], PublicEvent::Challenged { guilty: false, .. }));
    assert_eq!(felt.seen_by(1).shown.unwrap().cards, cards("b3"));
}

#[test]
fn only_the_challenger_is_told_the_hand_and_only_until_they_play() {
    let [(mut felt, events), (other, others)] = ["r1 b3", "r9 gskip"].map(|rest| {
        let mut felt = after_a_four(rest);
        let events = felt.play_in_secret("challenge");
        (felt, events)
    });
    for viewer in [Viewer::Seat(Seat(2)), Viewer::Spectator] {
        assert_eq!(bytes_sent(&felt.0, &events, viewer), bytes_sent(&other.0, &others, viewer));
    }
    let (seat, by, cards) = (Seat(0), Seat(1), cards("r1 b3"));
    assert_eq!(felt.seen_by(1).shown.unwrap().cards, cards);
    let told = Uno::redact(&events[0], Viewer::Seat(by));
    assert_eq!(told, PublicEvent::Challenged { seat, by, guilty: true, cards });
    felt.play("g1");
    assert_eq!(felt.seen_by(1).shown, None);
}

#[test]
fn rules_that_cannot_go_together_say_why() {
    for (rules, clash) in [
        ("challenge stacking", Clash::ChallengeAndStacking),
        ("challenge no_mercy", Clash::ChallengeAndNoMercy),
        ("0", Clash::Total),
        ("1000001", Clash::Total),
    ] {
        assert_eq!(house(rules).check(), Err(clash));
    }
    for (tier, rules, clash) in [
        ("duel", "no_mercy", Clash::ClassicTier),
        ("nm-duel", "challenge", Clash::ChallengeAndNoMercy),
        ("duel", "500", Clash::ChipsAndPoints),
        ("duel 500", "jump_in", Clash::ChipsAndPoints),
    ] {
        assert_eq!(table(tier, 2, 0).set_house_rules(house(rules)), Err(clash));
    }
    let mut game = table("nm-duel 7-0", 2, 0);
    game.set_house_rules(house("jump_in")).unwrap();
    assert_eq!(game.view(Viewer::Spectator).house_rules, house("no_mercy jump_in"));
}

#[test]
fn presets_are_known_again_and_each_rule_in_force_has_words() {
    let named =
        ["challenge catch_any_time", "stacking draw_to_match jump_in catch_any_time", "no_mercy"];
    assert_eq!(Preset::ALL.map(Preset::rules), named.map(house));
    assert_eq!(house("no_mercy stacking 300").summary(), "No Mercy, to 300");
    assert_eq!(house("stacking seven_zero").summary(), "Stacking, 7-0");
    assert_eq!(HouseRules::default().summary(), "Classic");
    let words = house("challenge 200").in_words();
    assert_eq!((words.len(), words[0].0), (2, HouseRule::Challenge.title()));
    assert!(words[1].1.ends_with("The first to 200 wins."));

    let classic = mixes().iter().filter(|mix| mix.game() == Rules::Classic).count();
    assert_eq!((classic, mixes().len()), (3 * 16, 3 * 16 + 8));
}

#[test]
fn a_hand_sorts_by_colour_or_by_face_with_the_wilds_last() {
    let view = Felt::new("duel", "r5", &["wwild b1 r+2 r9 g1 w+4", "g1 g2"], "").view();
    let sorted = |by| view.sorted(by).into_iter().map(|at| view.hand[at]).collect::<Vec<_>>();
    assert_eq!(sorted(SortBy::Color), cards("r9 r+2 g1 b1 wwild w+4"));
    assert_eq!(sorted(SortBy::Face), cards("g1 b1 r9 r+2 wwild w+4"));
}
