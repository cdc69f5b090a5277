//! A finished deal from a sealed deck, kept so that proving it needs none of its game's rules.

use bincode::{Decode, Encode};

use super::{ClientSeed, DealProof, Deck, Sealed};
use crate::{
    ids::{HandNo, Seat},
    seed::Seed,
};

/// It has no `Debug`, since its seed gives away every card.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct PastDeal {
    pub(crate) deck: Deck,
    pub(crate) seed: Seed,
    pub(crate) client_seed: ClientSeed,
    pub(crate) turned_up: Option<usize>,
    /// Each place that was dealt, with the one seat that saw it, or `None` if everyone did.
    pub(crate) places: Vec<(usize, Option<Seat>)>,
}

impl PastDeal {
    /// Opens the cards that everyone saw, and those of the `seen` seats.
    pub fn prove(&self, hand_no: HandNo, seen: &[Seat]) -> DealProof {
        let Self { deck, seed, ref client_seed, turned_up, .. } = *self;
        let is_open = |owner: &Option<Seat>| owner.is_none_or(|seat| seen.contains(&seat));
        let open = self.places.iter().filter(|(_, owner)| is_open(owner));
        let places: Vec<usize> = open.map(|&(place, _)| place).collect();
        let sealed = Sealed::new(deck, seed);
        DealProof {
            hand_no,
            deck,
            commitment: sealed.commitment(),
            client_seed: client_seed.clone(),
            turned_up,
            cards: sealed.open(client_seed, &places),
        }
    }
}
