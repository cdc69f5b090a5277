//! What holds under any rules, at two to ten seats, with people and bots racing each other.

use std::{cell::RefCell, collections::BTreeSet};

use pete_shared::{
    fair::ClientSeed,
    games::uno::{Card, Face, PublicEvent, Uno, View},
    ids::Seat,
    seed::Seed,
    table::{HostedGame, TableGame, Viewer},
};

use crate::evening::{Evening, Step, Subject, each_step, legal_move, viewers};

fn told(step: &Step<Uno>, viewer: Viewer) -> Vec<PublicEvent> {
    step.events.iter().map(|event| Uno::redact(event, viewer)).collect()
}

/// An evening fails if any of its hands does not end.
#[test]
fn every_card_is_in_one_place_and_every_hand_ends() {
    let seen = RefCell::new(BTreeSet::new());
    each_step::<Uno, Vec<Card>>(|whole, step| {
        if step.dealt {
            *whole = step.after.view(Viewer::Spectator).rules.deck();
            seen.borrow_mut().insert(format!("{} seats", step.after.chairs().count()));
        }
        let piles = step.after.piles().unwrap();
        let mut found =
            [&piles.deck[..], &piles.under, &[piles.top], &piles.hands.concat()].concat();
        found.sort_unstable();
        assert_eq!(found, *whole);
        for event in told(&step, Viewer::Spectator) {
            let what = match event {
                PublicEvent::Jumped { .. } => "a jump",
                PublicEvent::Escaped { .. } => "an escape",
                PublicEvent::Challenged { guilty: true, .. } => "a bluff",
                PublicEvent::Challenged { .. } => "a wrong challenge",
                PublicEvent::Caught { by, .. } if step.before.awaited() != Some(by) => "a catch",
                PublicEvent::Scored { game_over: true, .. } => "a game won",
                _ => continue,
            };
            seen.borrow_mut().insert(what.to_owned());
        }
    });
    assert_eq!(seen.borrow().len(), 9 + 6, "{seen:?}");
}

fn worth(card: &Card) -> u32 {
    let number = Face::ALL[..10].iter().position(|face| *face == card.face);
    number.map_or(if card.is_wild() { 50 } else { 20 }, |number| number as u32)
}

#[test]
fn scores_match_the_cards() {
    each_step::<Uno, ()>(|(), step| {
        let [before, after] = [step.before, step.after].map(|game| game.view(Viewer::Spectator));
        let scores = |view: &View| Vec::from_iter(view.seats.iter().map(|seat| seat.score.0));
        let mut expected = scores(&before);
        if before.game_over {
            expected.fill(0);
        }
        if let (Some(total), Some(winner)) = (after.house_rules.play_to, after.winner) {
            let held = |seat: Seat| step.after.piles().unwrap().hand(seat).iter().map(worth).sum();
            let losers = Seat::all().zip(&after.seats).filter(|(seat, _)| *seat != winner);
            let won: u32 = losers.map(|(at, seat)| if seat.out { 250 } else { held(at) }).sum();
            expected[winner.index()] += won;
            assert_eq!(after.sheet.iter().map(|line| line.points.0).sum::<u32>(), won);
            assert_eq!(after.game_over, expected[winner.index()] >= total.0);
        }
        assert_eq!(scores(&after), expected);
    });
}

/// [`secrecy`](super::secrecy) shows that nothing else in a view or event depends on a hidden card.
#[test]
fn a_hand_is_shown_to_its_challenger_alone() {
    each_step::<Uno, Option<Seat>>(|challenger, step| {
        if step.dealt {
            *challenger = None;
        }
        for viewer in viewers(step.after) {
            for event in told(&step, viewer) {
                if let PublicEvent::Challenged { by, cards, .. } = event {
                    assert_eq!(cards.is_empty(), viewer != Viewer::Seat(by));
                    *challenger = Some(by);
                }
            }
            let is_challenger = challenger.is_some() && viewer.seat() == *challenger;
            assert!(is_challenger || step.after.view(viewer).shown.is_none());
        }
    });
}

#[test]
fn a_record_retells_exactly_what_each_viewer_was_told() {
    for number in 0..40 {
        let Evening { mut game, mut rng, .. } = Evening::<Uno>::open(number);
        for hand in 0..2 {
            let dealt = game.deal_sealed(Seed::numbered(number + hand), &ClientSeed::default());
            let Ok(mut events) = dealt else { break };
            while let Some(seat) = game.awaited() {
                let racing = game.out_of_turn(&mut rng);
                let (seat, play) =
                    racing.unwrap_or_else(|| (seat, legal_move(&game, seat, &mut rng)));
                events.extend(game.apply(seat, &play).unwrap());
            }
            let record = game.record().unwrap();
            for viewer in viewers(&game) {
                let (mut view, retold) = record.retell(viewer).unwrap();
                assert!(events.iter().map(|event| Uno::redact(event, viewer)).eq(retold.clone()));
                retold.iter().for_each(|event| Uno::advance(&mut view, event));
                let dealt =
                    |view: View| Vec::from_iter(view.seats.into_iter().filter(|it| it.dealt));
                assert_eq!(view.hand, game.view(viewer).hand);
                assert_eq!(dealt(view), dealt(game.view(viewer)), "evening {number}");
            }
        }
    }
}
