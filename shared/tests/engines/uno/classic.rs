//! The classic rules.

use std::collections::BTreeSet;

use pete_shared::{
    chips::Chips,
    games::uno::{Color, Face, Outcome, Phase, Refusal, Rules},
    ids::Seat,
    seed::Seed,
    table::TableGame,
};

use super::felt::{Felt, cards, table};

#[test]
fn each_deck_has_its_published_cards() {
    let count = |rules: Rules, text| {
        let copies = |card| rules.deck().into_iter().filter(|each| *each == card).count();
        (rules.deck().len(), cards(text).into_iter().map(copies).collect::<Vec<_>>())
    };
    let classic = "r0 g5 bskip yreverse r+2 wwild w+4";
    assert_eq!(count(Rules::Classic, classic), (108, vec![1, 2, 2, 2, 2, 4, 4]));
    let no_mercy =
        "r0 g5 r+2 b+4 yskip gskip_all rreverse bdiscard_all wreverse+4 w+6 w+10 wroulette";
    assert_eq!(count(Rules::NoMercy, no_mercy), (168, vec![2, 2, 3, 2, 3, 2, 3, 3, 8, 4, 4, 8]));
}

#[test]
fn a_hand_opens_on_a_number_and_the_lead_starts_at_random_and_moves_round() {
    let mut first_leads = BTreeSet::new();
    for number in 0..40 {
        let mut felt = Felt(table("table", 3, 0));
        felt.0.deal(Seed::numbered(number)).unwrap();
        let (view, lead) = (felt.view(), felt.turn());
        assert!(view.top.unwrap().face.is_number());
        assert_eq!((felt.counts(), view.deck, view.pot), (vec![7; 3], 86, Chips::new(150)));
        while let Some(seat) = felt.0.awaited() {
            felt.0.apply(seat, &felt.0.idle_move(seat)).unwrap();
        }
        felt.0.deal(Seed::numbered(number)).unwrap();
        assert_eq!(felt.turn(), (lead + 1) % 3);
        first_leads.insert(lead);
    }
    assert_eq!(first_leads.len(), 3);
}

#[test]
fn someone_who_cannot_ante_sits_out_and_a_bot_is_rebought() {
    let mut felt = Felt(table("duel", 3, 1));
    for seat in [Seat(1), Seat(2)] {
        let _ = felt.0.chairs_mut().stake(seat, Chips::new(976));
    }
    felt.0.deal(Seed::numbered(0)).unwrap();
    assert_eq!((felt.counts(), felt.stacks()), (vec![7, 7, 0], vec![975, 975, 24]));
}

#[test]
fn a_card_matches_by_colour_or_face_and_a_wild_needs_a_colour() {
    let mut felt = Felt::new("duel", "r5", &["r1 g5 b2 wwild", "r3 b3 b4"], "");
    assert_eq!(felt.playable(), cards("r1 g5 wwild"));
    assert_eq!(felt.refusal("b2"), Refusal::NoMatch(Color::Red, Face::Five));
    assert_eq!(felt.refusal("wwild"), Refusal::NameAColor);
    assert_eq!(felt.refusal("pass"), Refusal::DrawFirst);
    assert_eq!(felt.refusal("take"), Refusal::NoBill);
    felt.play("wwild blue");
    assert_eq!(felt.playable(), cards("b3 b4"));
}

#[test]
fn action_cards_move_the_turn_and_penalties_do_not_stack() {
    for (card, seats, turn, held) in [
        ("rskip", 3, 2, 2),
        ("rreverse", 3, 2, 2),
        ("rreverse", 2, 0, 2),
        ("r+2", 3, 2, 4),
        ("w+4 red", 3, 2, 6),
    ] {
        let hands = ["rskip rreverse r+2 w+4", "g+2 w+4", "b1 b2"];
        let mut felt = Felt::new("duel", "r5", &hands[..seats], "y1 y2 y3 y4 y5");
        felt.play(card);
        assert_eq!((felt.turn(), felt.counts()[1]), (turn, held), "{card}");
    }
}

#[test]
fn only_a_playable_drawn_card_keeps_the_turn_and_no_other_may_be_played() {
    let mut felt = Felt::new("duel", "r5", &["r1 r2", "b1 b2"], "r9 g1");
    felt.play("draw");
    assert_eq!((felt.view().phase, felt.playable()), (Phase::Drawn, cards("r9")));
    assert_eq!([felt.refusal("r1"), felt.refusal("draw")], [Refusal::PlayDrawnOrPass; 2]);
    felt.play("pass, draw");
    assert_eq!((felt.turn(), felt.counts()), (0, vec![3, 3]));
}

#[test]
fn an_empty_deck_is_rebuilt_and_a_penalty_is_paid_with_what_there_is() {
    let mut felt = Felt::new("duel", "r5", &["wwild w+4 b1 b2", "g1 g2 g3"], "");
    felt.play("wwild green, g1, w+4 blue");
    assert_eq!(felt.0.piles().unwrap().hand(Seat(1)), cards("r5 g1 g2 g3 wwild"));
}

#[test]
fn a_dead_table_goes_to_the_shortest_hand_or_returns_the_antes() {
    for (last_hand, outcome, stacks) in
        [("g1 g2 g3", Outcome::Shortest, [1048, 975, 975]), ("g1 g2", Outcome::Tie, [1000; 3])]
    {
        let mut felt = Felt::new("duel", "r5", &["b1 b2", "y1 y2 y3", last_hand], "");
        felt.play("draw, draw");
        assert_eq!(felt.view().outcome, None);
        felt.play("draw");
        assert_eq!((felt.view().outcome, felt.stacks()), (Some(outcome), stacks.to_vec()));
    }
}

#[test]
fn a_last_card_wins_at_once_and_only_a_persons_profit_is_raked() {
    let hands = ["w+4", "r1", "b1 b2", "b3 b4"];
    let mut felt = Felt::at(table("full", 4, 3), 0, "r5", &hands, "y1 y2 y3 y4");
    felt.play("w+4 red");
    assert_eq!((felt.counts()[1], felt.stacks()), (1, vec![4285, 3900, 3900, 3900]));

    let mut felt = Felt::at(table("full", 4, 3), 0, "r5", &hands, "y1");
    felt.play("draw, r1");
    assert_eq!(felt.stacks(), [3900, 4300, 3900, 3900]);
}

#[test]
fn a_chairs_next_occupant_gets_neither_its_cards_nor_its_win() {
    let mut felt = Felt::new("duel", "r5", &["r1", "b1 b2"], "");
    felt.play("r1");
    felt.0.vacate(Seat(0));
    felt.0.vacate(Seat(1));
    let view = felt.view();
    assert_eq!((view.winner, view.winner_name.as_deref()), (None, Some("Guest 0")));
    assert_eq!(felt.counts(), [0, 0]);
}
