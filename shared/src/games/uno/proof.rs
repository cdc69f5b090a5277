//! Proves a player's own cards, up to the first reshuffle or swap of hands.

use bincode::{Decode, Encode};
use serde::Deserialize;

use super::{Card, PublicEvent, Rules, rules::CARDS_DEALT};
use crate::{
    fair::{ClientSeed, DealProof, Sealed, Sighting},
    ids::{HandNo, Seat},
    seed::Seed,
    table::Viewer,
};

/// Who drew each card, for as long as a proof can follow them.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Trail {
    pub client_seed: ClientSeed,
    pub draws: Vec<Seat>,
    ended: bool,
}

impl Trail {
    pub fn new(client_seed: ClientSeed) -> Self {
        Self { client_seed, draws: Vec::new(), ended: false }
    }

    pub fn drew(&mut self, seat: Seat) {
        if !self.ended {
            self.draws.push(seat);
        }
    }

    pub fn end(&mut self) {
        self.ended = true;
    }
}

/// The places that are drawn from, in order.
fn stock(players: usize, turned_up: usize) -> impl Iterator<Item = usize> {
    (players * CARDS_DEALT..).filter(move |&place| place != turned_up)
}

/// The part of a hand's record that a proof is made from.
#[derive(Deserialize)]
pub struct Record {
    seed: String,
    client_seed: ClientSeed,
    rules: Rules,
    players: Vec<Seated>,
    draws: Vec<Seat>,
}

#[derive(Deserialize)]
struct Seated {
    seat: Seat,
}

impl Record {
    /// Opens the card that was turned up, and those that the viewer was dealt and drew.
    pub fn prove(&self, hand_no: HandNo, viewer: Viewer) -> Option<DealProof> {
        let Self { client_seed, rules, players, draws, .. } = self;
        let sealed = Sealed::new(rules.sealed_deck(), Seed::from_hex(&self.seed)?);
        let cards = sealed.deal(&rules.deck(), client_seed);
        let mut undealt = cards.iter().enumerate().skip(players.len() * CARDS_DEALT);
        let (turned_up, _) = undealt.find(|(_, card)| card.face.is_number())?;

        let dealt = players.iter().flat_map(|player| [player.seat; CARDS_DEALT]).enumerate();
        let drawn = stock(players.len(), turned_up).zip(draws.iter().copied());
        let own = dealt.chain(drawn).filter(|(_, seat)| viewer == Viewer::Seat(*seat));
        let places: Vec<usize> = own.map(|(place, _)| place).chain([turned_up]).collect();
        Some(DealProof {
            hand_no,
            deck: rules.sealed_deck(),
            commitment: sealed.commitment(),
            client_seed: client_seed.clone(),
            turned_up: Some(turned_up),
            cards: sealed.open(client_seed, &places),
        })
    }
}

/// The place in the deal of the viewer's cards in one hand's events. `None` if the proof is of
/// another deck than the one that was dealt.
pub fn sightings<'a>(
    events: impl IntoIterator<Item = &'a PublicEvent>,
    viewer: Viewer,
    proof: &DealProof,
) -> Option<Vec<Sighting>> {
    let (mut events, turned_up) = (events.into_iter(), proof.turned_up?);
    let PublicEvent::Dealt { players, top, deck, cards, .. } = events.next()? else { return None };
    let dealt = players.len() * CARDS_DEALT;
    if turned_up < dealt || proof.deck.labels().len().checked_sub(dealt + 1) != Some(*deck) {
        return None;
    }
    let sighting = |from: usize, cards: &[Card]| Sighting {
        from,
        cards: cards.iter().map(|card| card.label()).collect(),
    };
    let before = players.iter().filter(|entrant| Some(entrant.seat) < viewer.seat()).count();
    let mut seen = vec![sighting(turned_up, &[*top]), sighting(before * CARDS_DEALT, cards)];
    let mut stock = stock(players.len(), turned_up);
    for event in events {
        match event {
            PublicEvent::Drew { card, .. } => seen.push(sighting(stock.next()?, card.as_slice())),
            PublicEvent::Reshuffled { .. }
            | PublicEvent::KnockedOut { .. }
            | PublicEvent::Swapped { .. } => break,
            _ => {}
        }
    }
    Some(seen)
}
