//! Playing a hand again from its seed and moves, by today's rules.

use super::{
    PublicEvent, Record, Retelling, Story, Street,
    blinds::{Lineup, Place},
    hand::{Cards, Hand},
    record::sealed_cards,
    stakes::Stakes,
};
use crate::{
    cards::Card,
    fair::{ClientSeed, DealProof, Sighting},
    ids::{HandNo, Seat},
    seed::Seed,
    table::{Blinds, BuyIn, Chairs, Viewer},
};

impl Record {
    fn seeds(&self) -> Option<(Seed, ClientSeed)> {
        Some((Seed::from_hex(self.seed.as_ref()?)?, self.client_seed.clone()?))
    }

    pub(super) fn play(self, hand_no: HandNo, cards: &Cards) -> Option<(Hand, Story)> {
        let Self { small_blind, big_blind, rake_bps: rake, .. } = self;
        let mut chairs = Chairs::new(self.seats, 0, BuyIn::new(0, 0));
        let mut places: Vec<Place> = Vec::new();
        for player in &self.players {
            chairs.recall(player.seat, player.name.clone(), player.bot, player.stack);
            places.push(Place { seat: player.seat, pos: player.pos, blind: player.blind });
        }
        places.sort_by_key(|place| (place.seat <= self.button, place.seat));
        let lineup = Lineup { button: self.button, places };
        let stakes = Stakes { small_blind, big_blind, rake };
        let (mut hand, mut events) = Hand::deal(hand_no, stakes, lineup, cards, &mut chairs);
        for &(seat, play) in &self.moves {
            events.extend(hand.apply(seat, play, &mut chairs).ok()?);
        }
        let (seeds, blinds) = (self.seeds(), Blinds { small: small_blind, big: big_blind });
        let players = self.players.into_iter().map(|who| (who.seat, who.name, who.bot)).collect();
        Some((hand, Story::new(blinds, self.seats, players, events, seeds)))
    }

    fn story(&self, hand_no: HandNo) -> Option<Story> {
        let (seed, client_seed) = self.seeds()?;
        let seats: Vec<Seat> = self.players.iter().map(|player| player.seat).collect();
        let cards = Cards::cut(&sealed_cards(seed, &client_seed), &seats).ok()?;
        self.clone().play(hand_no, &cards).map(|(_, story)| story)
    }

    /// `shown` are the seats that chose to show their cards afterwards.
    pub fn retell(&self, hand_no: HandNo, viewer: Viewer, shown: &[Seat]) -> Option<Retelling> {
        self.story(hand_no)?.retell(viewer, shown)
    }

    /// Opens the cards that the viewer was shown.
    pub fn prove(&self, hand_no: HandNo, viewer: Viewer, shown: &[Seat]) -> Option<DealProof> {
        let seen = [shown, viewer.seat().as_slice()].concat();
        Some(self.story(hand_no)?.deal?.prove(hand_no, &seen))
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
