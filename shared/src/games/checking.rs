//! Holds the proof of a deal against what its viewer saw happen.

use super::{GameEvent, holdem, uno};
use crate::{
    fair::{DealProof, Deck, Unproven},
    table::Viewer,
};

impl DealProof {
    /// `events` are the hand's, from its deal and with none missed, for as far as they go.
    pub fn check_against(&self, events: &[GameEvent], viewer: Viewer) -> Result<(), Unproven> {
        let seen = match events.first() {
            Some(GameEvent::Holdem(_)) => {
                let events = events.iter().filter_map(|event| match event {
                    GameEvent::Holdem(event) => Some(event),
                    _ => None,
                });
                (self.deck == Deck::Standard).then(|| holdem::sightings(events, viewer))
            }
            Some(GameEvent::Uno(_)) => {
                let events = events.iter().filter_map(|event| match event {
                    GameEvent::Uno(event) => Some(event),
                    _ => None,
                });
                uno::sightings(events, viewer, self)
            }
            _ => Some(Vec::new()),
        };
        self.check(&seen.ok_or(Unproven::WrongResult)?)
    }
}
