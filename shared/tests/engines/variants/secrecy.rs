//! Under random rules, no hidden card reaches a viewer, and each one that they see can be proved.

use std::collections::BTreeSet;

use pete_shared::{
    cards::Card,
    fair::ClientSeed,
    games::{
        GameEvent,
        holdem::{Boards, Move, PublicEvent},
        omaha::Omaha,
    },
    ids::Seat,
    seed::Seed,
    table::{HandRecord, HostedGame, TableGame, Viewer},
};
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use crate::{
    evening::{Evening, Subject, legal_move, viewers},
    laws::bytes_sent,
};

fn ready_tables(count: u64) -> impl Iterator<Item = Evening<Omaha>> {
    let ready = |number| {
        let mut evening = Evening::<Omaha>::open(number);
        evening.game.before_deal(&mut evening.rng);
        evening
    };
    (0..count).map(ready).filter(|evening| evening.game.can_deal().is_ok())
}

/// Which places of the deck the rules let a viewer see, from the public course of the hand alone.
fn visible(game: &Omaha, moves: &[(Seat, Move)], viewer: Viewer) -> Vec<bool> {
    let view = game.view(Viewer::Spectator);
    let dealt =
        || Seat::all().zip(&view.seats).filter(|(_, at)| at.pos.is_some()).map(|(seat, _)| seat);
    let stayed = |seat: &Seat| !moves.contains(&(*seat, Move::Fold));
    let showdown = game.awaited().is_none() && dealt().filter(stayed).count() > 1;
    let each = view.hand_rules.game.hole_cards();
    let hole = |seat| vec![viewer == Viewer::Seat(seat) || (showdown && stayed(&seat)); each];
    let turned = [0, 3, 4, 5][view.street as usize];
    let shared = view.board.iter().zip(&view.second_board).filter(|(a, b)| a == b).count();
    let has_second = view.hand_rules.boards == Boards::Two || (showdown && view.ran_twice);
    let second = (0..5).map(|at| has_second && (shared..turned).contains(&at));
    let known = dealt().flat_map(hole).chain((0..5).map(|at| at < turned)).chain(second);
    known.chain([false; 52]).take(52).collect()
}

#[test]
fn hidden_cards_do_not_change_a_byte_of_what_a_viewer_is_sent() {
    let mut compared = 0;
    for Evening { game: table, mut rng, .. } in ready_tables(150) {
        let (deck, mut moves) = (Card::shuffled_deck(&mut rng), Vec::new());
        let played = |deck: &[Card], moves: &[(Seat, Move)]| {
            let mut game = table.clone();
            let mut events = game.0.deal_from(deck).unwrap();
            moves.iter().for_each(|(seat, play)| events.extend(game.apply(*seat, play).unwrap()));
            (game, events)
        };
        loop {
            let real = played(&deck, &moves);
            for viewer in viewers(&table) {
                let places = || deck.iter().copied().zip(visible(&real.0, &moves, viewer));
                let mut hidden: Vec<Card> =
                    places().filter(|(_, seen)| !seen).map(|(card, _)| card).collect();
                hidden.shuffle(&mut rng);
                let other =
                    places().map(|(card, seen)| if seen { card } else { hidden.pop().unwrap() });
                let both = [&real, &played(&other.collect::<Vec<_>>(), &moves)];
                // Winning with seven-deuce turns a hand up.
                if both.iter().all(|(game, _)| game.view(viewer).bounty.is_none()) {
                    let [real, changed] = both.map(|(game, events)| {
                        let plays = game.result().into_iter().flat_map(|result| result.plays);
                        let own: Vec<_> =
                            plays.filter(|play| viewer == Viewer::Seat(play.seat)).collect();
                        (bytes_sent(game, events, viewer), own)
                    });
                    assert_eq!(real, changed);
                    compared += 1;
                }
            }
            let Some(seat) = real.0.awaited() else { break };
            moves.push((seat, legal_move(&real.0, seat, &mut rng)));
        }
    }
    assert!(compared > 2000, "only {compared} frames were compared");
}

fn cards_in(json: &Value) -> BTreeSet<String> {
    match json {
        Value::String(text) if text.parse::<Card>().is_ok() => [text.clone()].into(),
        Value::Array(items) => items.iter().flat_map(cards_in).collect(),
        Value::Object(fields) => fields.values().flat_map(cards_in).collect(),
        _ => BTreeSet::new(),
    }
}

#[test]
fn a_record_retells_and_proves_exactly_the_cards_that_each_viewer_saw() {
    let (mut rabbits, mut second_runs) = (0, 0);
    for (number, Evening { mut game, mut rng, .. }) in (0..).zip(ready_tables(250)) {
        let mut events = game.deal_sealed(Seed::numbered(number), &ClientSeed("a".into())).unwrap();
        while let Some(seat) = game.awaited() {
            let play = if number % 3 == 0 {
                game.idle_move(seat)
            } else {
                legal_move(&game, seat, &mut rng)
            };
            events.extend(game.apply(seat, &play).unwrap());
        }
        let mut story = game.record().unwrap();
        if let Some(rabbit) =
            (number % 2 == 0).then(|| game.apply(Seat(0), &Move::Rabbit).ok()).flatten()
        {
            events.extend(rabbit);
            story.show_rabbit();
            rabbits += 1;
        }
        second_runs += u32::from(game.view(Viewer::Spectator).ran_twice);
        for viewer in viewers(&game) {
            let mut told: Vec<_> =
                events.iter().map(|event| Omaha::redact(event, viewer)).collect();
            told.retain(|event| !matches!(event, PublicEvent::NextHand { .. }));
            assert_eq!(story.retell(viewer, &[]).unwrap().events, told);
            let proof = story.deal().unwrap().prove(game.hand_no(), viewer.seat().as_slice());
            assert_eq!(cards_in(&json!(proof)), cards_in(&json!(told)));
            let told: Vec<GameEvent> = told.into_iter().map(GameEvent::Omaha).collect();
            assert_eq!(proof.check_against(&told, viewer), Ok(()));
            for missing in
                (0..proof.cards.len()).filter(|_| number < 30 && viewer == Viewer::Seat(Seat(0)))
            {
                let mut short = proof.clone();
                short.cards.remove(missing);
                assert!(short.check_against(&told, viewer).is_err());
            }
        }
    }
    assert!(rabbits > 5 && second_runs > 5, "{rabbits} rabbits, {second_runs} second runs");
}
