//! A past hand, played again from its record and told as one viewer saw it.

use serde::{Deserialize, Serialize};

use super::{
    Holdem, Move, PublicEvent, Record, Street, View,
    blinds::Place,
    hand::{Cards, Hand},
    record::sealed_cards,
    stakes::Stakes,
};
use crate::{
    cards::Card,
    fair::{ClientSeed, DealProof, Deck, Sealed, Sighting},
    ids::{HandNo, Seat},
    seed::Seed,
    table::{BuyIn, Chairs, TableGame, Viewer},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Retelling {
    /// The table just before the deal, with only those who were dealt in.
    pub view: View,
    pub events: Vec<PublicEvent>,
}

impl Record {
    fn seeds(&self) -> Option<(Seed, &ClientSeed)> {
        Some((Seed::from_hex(self.seed.as_ref()?)?, self.client_seed.as_ref()?))
    }

    /// `shown` are the seats that chose to show their cards afterwards.
    pub fn retell(&self, hand_no: HandNo, viewer: Viewer, shown: &[Seat]) -> Option<Retelling> {
        let Self { small_blind, big_blind, rake_bps: rake, .. } = *self;
        let stakes = Stakes { small_blind, big_blind, rake };
        let mut chairs = Chairs::new(self.seats, 0, BuyIn::new(0, 0));
        let mut places: Vec<Place> = Vec::new();
        for player in &self.players {
            chairs.recall(player.seat, player.name.clone(), player.bot, player.stack);
            places.push(Place { seat: player.seat, pos: player.pos, blind: player.blind });
        }
        let seats: Vec<Seat> = places.iter().map(|place| place.seat).collect();
        places.rotate_left(seats.iter().position(|&seat| seat == self.button)? + 1);
        let (seed, client_seed) = self.seeds()?;
        let cards = Cards::cut(&sealed_cards(seed, client_seed), &seats).ok()?;

        let view = Holdem::recalled(stakes, chairs.clone(), hand_no).view(viewer);
        let (mut hand, mut events) = Hand::deal(hand_no, stakes, &places, &cards, &mut chairs);
        let shows = shown.iter().map(|&seat| (seat, Move::Show));
        for (seat, play) in self.moves.iter().copied().chain(shows) {
            events.extend(hand.apply(seat, play, &mut chairs).ok()?);
        }
        Some(Retelling {
            view: View { legal: Vec::new(), ..view },
            events: events.iter().map(|event| event.told_to(viewer)).collect(),
        })
    }

    /// Opens the cards that the viewer was shown.
    pub fn prove(&self, hand_no: HandNo, viewer: Viewer, shown: &[Seat]) -> Option<DealProof> {
        let seen = sightings(&self.retell(hand_no, viewer, shown)?.events, viewer);
        let mut places: Vec<usize> = seen.iter().map(|seen| seen.from).collect();
        places.sort_unstable();
        places.dedup();
        let (seed, client_seed) = self.seeds()?;
        let sealed = Sealed::new(Deck::Standard, seed);
        Some(DealProof {
            hand_no,
            deck: Deck::Standard,
            commitment: sealed.commitment(),
            client_seed: client_seed.clone(),
            turned_up: None,
            cards: sealed.open(client_seed, &places),
        })
    }
}

/// The place in the deal of each card in one hand's events.
pub fn sightings<'a>(
    events: impl IntoIterator<Item = &'a PublicEvent>,
    viewer: Viewer,
) -> Vec<Sighting> {
    let (mut seen, mut seats) = (Vec::new(), Vec::new());
    for event in events {
        if let PublicEvent::Dealt { players, .. } = event {
            seats = players.iter().map(|entrant| entrant.seat).collect();
        }
        let hole = |seat: Seat| 2 * seats.iter().filter(|&&other| other < seat).count();
        let board = 2 * seats.len();
        let (from, cards): (usize, &[Card]) = match (event, viewer) {
            (PublicEvent::Dealt { cards, .. }, Viewer::Seat(seat)) => (hole(seat), cards),
            (PublicEvent::Shown { seat, cards }, _) => (hole(*seat), cards),
            (PublicEvent::Board { street: Street::Turn, cards }, _) => (board + 3, cards),
            (PublicEvent::Board { street: Street::River, cards }, _) => (board + 4, cards),
            (PublicEvent::Board { cards, .. }, _) => (board, cards),
            _ => continue,
        };
        let sighting =
            |(from, card): (usize, &Card)| Sighting { from, cards: vec![card.to_string()] };
        seen.extend((from..).zip(cards).map(sighting));
    }
    seen
}
