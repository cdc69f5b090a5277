//! The shoe. Its seed is committed to before its first bets, and revealed when it is retired.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::{
    cards::Card,
    fair::{ClientSeed, Dice, Proof, Unproven},
    seed::Seed,
};

const DECKS: usize = 6;
const SIZE: usize = DECKS * 52;
const CUT_CARD: usize = SIZE * 3 / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Drawn {
    pub card: Card,
    /// Counted from 0 at the front of the shoe.
    pub place: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ShoeView {
    /// The shoe in use, or the next if `drawn` is 0. Its seed is secret.
    pub proof: Proof,
    pub drawn: u16,
    /// The shoe before, with its seed.
    pub last: Option<Proof>,
}

/// At least `count` cards in the order that they are dealt. A hand that outlasts the shoe, which
/// takes a freak run of small cards, goes on into a second one.
pub fn shuffled(dice: &mut Dice, count: usize) -> Vec<Card> {
    let shoe = |_| {
        let mut cards: Vec<Card> = Card::all().cycle().take(SIZE).collect();
        dice.shuffle(&mut cards);
        cards
    };
    (0..count.div_ceil(SIZE)).flat_map(shoe).collect()
}

/// Checks a retired shoe against the cards that were seen to leave it.
pub fn check_shoe(proof: &Proof, seen: &[Drawn]) -> Result<(), Unproven> {
    let count = seen.iter().map(|drawn| usize::from(drawn.place) + 1).max();
    proof.check(|dice| {
        let cards = shuffled(dice, count.unwrap_or(0));
        seen.iter().all(|drawn| cards.get(usize::from(drawn.place)) == Some(&drawn.card))
    })?;
    count.map(drop).ok_or(Unproven::NothingSeen)
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Shoe {
    pub seed: Seed,
    pub client_seed: ClientSeed,
    /// The next shoe's, from when this one is shuffled.
    pub next_seed: Option<Seed>,
    pub cards: Vec<Card>,
    pub drawn: u16,
    pub last: Option<Proof>,
}

impl Shoe {
    pub fn new(seed: Seed) -> Self {
        let client_seed = ClientSeed::default();
        Self { seed, client_seed, next_seed: None, cards: Vec::new(), drawn: 0, last: None }
    }

    pub fn is_fresh(&self) -> bool {
        self.next_seed.is_none()
    }

    pub fn shuffle(&mut self, client_seed: ClientSeed, next_seed: Seed) {
        (self.client_seed, self.next_seed) = (client_seed, Some(next_seed));
    }

    /// Puts known cards at the front.
    pub fn stack(&mut self, cards: &[Card]) {
        self.cards.truncate(self.drawn.into());
        self.cards.extend(cards);
    }

    pub fn draw(&mut self) -> Drawn {
        let place = self.drawn;
        self.drawn += 1;
        loop {
            match self.cards.get(usize::from(place)) {
                Some(&card) => return Drawn { card, place },
                None => {
                    self.cards =
                        shuffled(&mut Dice::new(self.seed, &self.client_seed), self.drawn.into())
                }
            }
        }
    }

    pub fn is_past_the_cut(&self) -> bool {
        usize::from(self.drawn) >= CUT_CARD
    }

    /// Reveals this shoe and brings on the next. A fresh shoe stays.
    pub fn retire(&mut self) {
        if let Some(next) = self.next_seed {
            *self = Self { last: Some(self.proof(true)), ..Self::new(next) };
        }
    }

    pub fn proof(&self, revealed: bool) -> Proof {
        Proof::new(self.seed, &self.client_seed, revealed)
    }

    pub fn view(&self) -> ShoeView {
        ShoeView { proof: self.proof(false), drawn: self.drawn, last: self.last.clone() }
    }

    /// For the private record of a hand.
    pub fn seeds(&self) -> (Seed, ClientSeed) {
        (self.seed, self.client_seed.clone())
    }
}
