//! Deals that are checked card by card, and hands that are told again from their records.

use std::collections::BTreeSet;

use pete_shared::{
    fair::{ClientSeed, DealProof, Deck, Sealed, Unproven},
    games::{
        GameEvent,
        holdem::{self, Holdem},
        uno::{self, Uno},
    },
    seed::Seed,
    table::{TableGame, Viewer},
};
use serde_json::{Value, from_value, json};

use crate::evening::{Evening, Subject, legal_move, viewers};

/// What one viewer has after a sealed hand of random play.
struct Told<G: Subject> {
    game: G,
    record: Value,
    viewer: Viewer,
    events: Vec<G::PublicEvent>,
}

fn hands<G: Subject>(evenings: u64) -> impl Iterator<Item = Told<G>> {
    (0..evenings).flat_map(|number| {
        let mut evening = Evening::<G>::open(number);
        evening.play_hand(&mut |_| {});
        (0..4).for_each(|_| evening.stir());
        let Evening { mut game, mut rng, .. } = evening;
        let Ok(mut events) = game.deal_sealed(Seed::numbered(number), &ClientSeed("a,b".into()))
        else {
            return Vec::new();
        };
        while let Some(seat) = game.awaited() {
            events.extend(game.apply(seat, &legal_move(&game, seat, &mut rng)).unwrap());
        }
        let told = |viewer| Told {
            game: game.clone(),
            record: game.result().unwrap().record,
            viewer,
            events: events.iter().map(|event| G::redact(event, viewer)).collect(),
        };
        viewers(&game).into_iter().map(told).collect()
    })
}

type Checkable = (DealProof, Vec<GameEvent>, Viewer);

fn holdem_proofs(evenings: u64) -> impl Iterator<Item = Checkable> {
    hands::<Holdem>(evenings).map(|Told { game, record, viewer, events }| {
        let proof =
            from_value::<holdem::Record>(record).unwrap().prove(game.hand_no(), viewer, &[]);
        (proof.unwrap(), events.into_iter().map(GameEvent::Holdem).collect(), viewer)
    })
}

fn uno_proofs(evenings: u64) -> impl Iterator<Item = Checkable> {
    hands::<Uno>(evenings).map(|Told { game, record, viewer, events }| {
        let proof = from_value::<uno::Record>(record).unwrap().prove(game.hand_no(), viewer);
        (proof.unwrap(), events.into_iter().map(GameEvent::Uno).collect(), viewer)
    })
}

#[test]
fn a_hand_is_retold_to_each_viewer_exactly_as_they_saw_it() {
    for Told { game, record, viewer, events } in hands::<Holdem>(150) {
        let record: holdem::Record = from_value(record).unwrap();
        assert_eq!(record.retell(game.hand_no(), viewer, &[]).unwrap().events, events);
    }
}

#[test]
fn a_holdem_proof_holds_and_opens_exactly_the_cards_that_were_shown() {
    for (proof, events, viewer) in holdem_proofs(100) {
        assert_eq!(proof.check_against(&events, viewer), Ok(()));
        let events = json!(events);
        let shown = events.as_array().unwrap().iter().filter_map(|event| event["cards"].as_array());
        let shown: BTreeSet<&str> = shown.flatten().map(|card| card.as_str().unwrap()).collect();
        assert_eq!(proof.cards.iter().map(|opened| &*opened.card).collect::<BTreeSet<_>>(), shown);
    }
}

#[test]
fn an_uno_proof_holds_and_opens_exactly_the_viewers_cards_until_they_are_mixed() {
    let mut cut_short = 0;
    for (proof, events, viewer) in uno_proofs(60) {
        assert_eq!(proof.check_against(&events, viewer), Ok(()));
        let events = json!(events).as_array().unwrap().clone();
        let mixes = |event: &&Value| {
            ["reshuffled", "swapped", "knocked_out"].iter().any(|kind| event["kind"] == *kind)
        };
        let drawn = events.iter().take_while(|event| !mixes(event));
        let drawn = drawn.filter(|event| event["kind"] == "drew" && !event["card"].is_null());
        assert_eq!(
            proof.cards.len(),
            1 + events[0]["cards"].as_array().unwrap().len() + drawn.count()
        );
        cut_short += events.iter().find(mixes).iter().count();
    }
    assert!(cut_short > 20, "only {cut_short} hands were reshuffled or swapped");
}

#[test]
fn a_tampered_card_fails_verification() {
    let mut tried = 0;
    let proofs = holdem_proofs(8).chain(uno_proofs(3));
    for (proof, events, viewer) in proofs.filter(|(proof, ..)| proof.cards.len() > 1) {
        let check = |tamper: &dyn Fn(&mut DealProof)| {
            let mut forged = proof.clone();
            tamper(&mut forged);
            forged.check_against(&events, viewer)
        };
        for (at, opened) in proof.cards.iter().enumerate() {
            let other = proof.deck.labels().into_iter().find(|card| *card != opened.card).unwrap();
            let wrong = Err(Unproven::WrongCard);
            assert_eq!(check(&|proof| proof.cards[at].card = other.clone()), wrong);
            assert_eq!(check(&|proof| proof.cards[at].salt.0[0] ^= 1), wrong);
            assert_eq!(check(&|proof| proof.cards[at].path[2].0[31] ^= 1), wrong);
            assert_eq!(check(&|proof| proof.cards[at].place ^= 1), wrong);
            assert_eq!(check(&|proof| drop(proof.cards.remove(at))), Err(Unproven::WrongResult));
            tried += 1;
        }
        assert_eq!(check(&|proof| proof.client_seed.0.push('c')), Err(Unproven::WrongCard));
    }
    assert!(tried > 200, "only {tried} cards were tampered with");
}

#[test]
fn an_honest_proof_fails_against_a_card_that_was_switched_in_play() {
    let (proof, mut events, viewer) = holdem_proofs(5).next().unwrap();
    let GameEvent::Holdem(holdem::PublicEvent::Dealt { cards, .. }) = &mut events[0] else {
        panic!()
    };
    cards[0] = pete_shared::cards::Card::all().find(|card| !cards.contains(card)).unwrap();
    assert_eq!(proof.check_against(&events, viewer), Err(Unproven::WrongResult));

    let (proof, mut events, viewer) = uno_proofs(5).next().unwrap();
    let own_draw = events.iter_mut().find_map(|event| match event {
        GameEvent::Uno(uno::PublicEvent::Drew { card, .. }) => card.as_mut(),
        _ => None,
    });
    let card = own_draw.unwrap();
    card.face = if card.face == uno::Face::One { uno::Face::Two } else { uno::Face::One };
    assert_eq!(proof.check_against(&events, viewer), Err(Unproven::WrongResult));
}

#[test]
fn a_players_seed_alone_can_put_any_card_on_top() {
    let (sealed, deck) = (Sealed::new(Deck::Standard, Seed::numbered(1)), Vec::from_iter(0..52));
    let top = |number: u32| sealed.deal(&deck, &ClientSeed(number.to_string()))[0];
    assert_eq!((0..600).map(top).collect::<BTreeSet<u8>>().len(), 52);
}
