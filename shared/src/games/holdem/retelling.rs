//! Playing a hand again from its seed and moves, by today's rules.

use super::{
    Record, Retelling, Story,
    blinds::{Lineup, Place},
    dealing::Cards,
    hand::Hand,
    record::{Seated, sealed_cards},
    stakes::Stakes,
};
use crate::{
    fair::{ClientSeed, DealProof},
    ids::{HandNo, Seat},
    seed::Seed,
    table::{Blinds, BuyIn, Chairs, Viewer},
};

impl Record {
    fn seeds(&self) -> Option<(Seed, ClientSeed)> {
        Some((Seed::from_hex(self.seed.as_ref()?)?, self.client_seed.clone()?))
    }

    pub(super) fn play(self, hand_no: HandNo, cards: &Cards) -> Option<(Hand, Story)> {
        let Self { small_blind, big_blind, rake_bps: rake, terms, .. } = self;
        let mut chairs = Chairs::new(self.seats, 0, BuyIn::new(0, 0));
        let mut places: Vec<Place> = Vec::new();
        for player in &self.players {
            chairs.recall(player.seat, player.name.clone(), player.bot, player.stack);
            let Seated { seat, pos, blind, runs_twice, .. } = *player;
            places.push(Place { seat, pos, blind, runs_twice });
        }
        places.sort_by_key(|place| (place.seat <= self.button, place.seat));
        let lineup = Lineup { button: self.button, places };
        let stakes = Stakes { small_blind, big_blind, rake };
        let (mut hand, mut events) =
            Hand::deal(hand_no, (stakes, terms), lineup, cards, &mut chairs);
        for &(seat, play) in &self.moves {
            events.extend(hand.apply(seat, play, &mut chairs).ok()?);
        }
        let (seeds, blinds) = (self.seeds(), Blinds { small: small_blind, big: big_blind });
        let players = self.players.into_iter().map(|who| (who.seat, who.name, who.bot)).collect();
        let story = Story::new(blinds, self.seats, players, events, seeds);
        let story = Story { terms, rest: hand.rest(), ..story };
        Some((hand, story))
    }

    fn story(&self, hand_no: HandNo) -> Option<Story> {
        let (seed, client_seed) = self.seeds()?;
        let seats: Vec<Seat> = self.players.iter().map(|player| player.seat).collect();
        let cards = Cards::cut(&sealed_cards(seed, &client_seed), &seats, &self.terms).ok()?;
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
