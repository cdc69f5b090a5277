//! Proves a player's own cards, up to the first reshuffle or swap of hands.

use std::iter::repeat_n;

use bincode::{Decode, Encode};
use serde::Deserialize;

use super::{Card, PublicEvent, Rules, rules::CARDS_DEALT};
use crate::{
    fair::{ClientSeed, DealProof, PastDeal, Sealed, Sighting},
    ids::{HandNo, Seat},
    seed::Seed,
    table::Viewer,
};

/// Who drew each card, for as long as a proof can follow them.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Trail {
    pub client_seed: ClientSeed,
    pub draws: Vec<Seat>,
    pub ended: bool,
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
fn stock(dealt: usize, turned_up: usize) -> impl Iterator<Item = usize> {
    (dealt..).filter(move |&place| place != turned_up)
}

/// The rules of the deal that a [`Record`] does not hold.
pub(super) struct Dealing {
    pub cards_each: usize,
    pub can_open: fn(&Card) -> bool,
}

impl Dealing {
    pub const TODAY: Self =
        Self { cards_each: CARDS_DEALT, can_open: |card| card.face.is_number() };
}

/// The part of a hand's seed and moves that a proof is made from.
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
    pub(super) fn deal(&self, Dealing { cards_each, can_open }: Dealing) -> Option<PastDeal> {
        let Self { client_seed, rules, players, draws, .. } = self;
        let (deck, seed) = (rules.sealed_deck(), Seed::from_hex(&self.seed)?);
        let cards = Sealed::new(deck, seed).deal(&rules.deck(), client_seed);
        let dealt = players.len() * cards_each;
        let (turned_up, _) =
            cards.iter().enumerate().skip(dealt).find(|(_, card)| can_open(card))?;

        let hands = players.iter().flat_map(|player| repeat_n(player.seat, cards_each)).enumerate();
        let drawn = stock(dealt, turned_up).zip(draws.iter().copied());
        let own = hands.chain(drawn).map(|(place, seat)| (place, Some(seat)));
        let places = own.chain([(turned_up, None)]).collect();
        let (client_seed, turned_up) = (client_seed.clone(), Some(turned_up));
        Some(PastDeal { deck, seed, client_seed, turned_up, places })
    }

    /// Opens the card that was turned up, and those that the viewer was dealt and drew.
    pub fn prove(&self, hand_no: HandNo, viewer: Viewer) -> Option<DealProof> {
        Some(self.deal(Dealing::TODAY)?.prove(hand_no, viewer.seat().as_slice()))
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
    let mut stock = stock(dealt, turned_up);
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
