//! A deck that is committed to card by card, so that one card can be proved without the rest.
//!
//! The commitment is the root of a hash tree over the server's shuffle. The players' seeds then
//! fix, in public, which position of that shuffle is dealt at each place.

use bincode::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};

use super::{ClientSeed, Commitment, Dice, Unproven};
use crate::{
    ids::HandNo,
    seed::{Seed, hex, unhex},
};

/// Past deals name their deck, so a deck's cards never change, and a new deck goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Deck {
    Standard,
    Uno,
    NoMercy,
}

/// A SHA-256. JSON has it in hex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Hash(#[cfg_attr(not(target_arch = "wasm32"), schemars(with = "String"))] pub [u8; 32]);

impl Hash {
    /// The first byte keeps a leaf from passing for a node.
    fn leaf(salt: Self, card: &str) -> Self {
        Self(Sha256::new_with_prefix([0]).chain_update(salt.0).chain_update(card).finalize().into())
    }

    fn node(left: Self, right: Self) -> Self {
        let both = Sha256::new_with_prefix([1]).chain_update(left.0).chain_update(right.0);
        Self(both.finalize().into())
    }

    fn commitment(self) -> Commitment {
        Commitment(hex(&self.0))
    }
}

impl Serialize for Hash {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&hex(&self.0))
    }
}

impl<'de> Deserialize<'de> for Hash {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        unhex(&String::deserialize(input)?).map(Self).ok_or_else(|| de::Error::custom("a hash"))
    }
}

fn shuffled_numbers(mut dice: Dice, count: usize) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..count).collect();
    dice.shuffle(&mut numbers);
    numbers
}

/// The position that is dealt at each place.
fn reordering(commitment: &Commitment, client_seed: &ClientSeed, count: usize) -> Vec<usize> {
    shuffled_numbers(Dice::from_text(&commitment.0, client_seed), count)
}

fn salt(seed: Seed, position: usize) -> Hash {
    let salted = Sha256::new_with_prefix("salt").chain_update(seed.bytes());
    Hash(salted.chain_update((position as u64).to_be_bytes()).finalize().into())
}

/// The server's side of a deal. It has no `Debug`, so that no log line can print it.
pub struct Sealed {
    seed: Seed,
    labels: Vec<String>,
    /// For each position, its card's number in the deck's own order.
    shuffle: Vec<usize>,
    /// The tree, with the root at 1 and the children of `n` at `2n` and `2n + 1`.
    tree: Vec<Hash>,
}

impl Sealed {
    pub fn new(deck: Deck, seed: Seed) -> Self {
        let labels = deck.labels();
        let shuffle = shuffled_numbers(Dice::new(seed, &ClientSeed::default()), labels.len());
        let width = labels.len().next_power_of_two();
        let mut tree = vec![Hash::default(); 2 * width];
        for (position, &card) in shuffle.iter().enumerate() {
            tree[width + position] = Hash::leaf(salt(seed, position), &labels[card]);
        }
        for node in (1..width).rev() {
            tree[node] = Hash::node(tree[2 * node], tree[2 * node + 1]);
        }
        Self { seed, labels, shuffle, tree }
    }

    pub fn commitment(&self) -> Commitment {
        self.tree[1].commitment()
    }

    /// `cards`, which are the deck in its own order, in the order that they are dealt.
    pub fn deal<C: Copy>(&self, cards: &[C], client_seed: &ClientSeed) -> Vec<C> {
        let positions = reordering(&self.commitment(), client_seed, self.shuffle.len());
        positions
            .iter()
            .filter_map(|&position| cards.get(self.shuffle[position]))
            .copied()
            .collect()
    }

    /// Proves the cards that were dealt at these places, and no others.
    pub fn open(&self, client_seed: &ClientSeed, places: &[usize]) -> Vec<Opening> {
        let positions = reordering(&self.commitment(), client_seed, self.shuffle.len());
        let open = |&place: &usize| {
            let position = *positions.get(place)?;
            let (leaf, depth) = (self.tree.len() / 2 + position, self.tree.len().ilog2() - 1);
            Some(Opening {
                place,
                card: self.labels[self.shuffle[position]].clone(),
                salt: salt(self.seed, position),
                path: (0..depth).map(|level| self.tree[(leaf >> level) ^ 1]).collect(),
            })
        };
        places.iter().filter_map(open).collect()
    }
}

/// One card, with what ties it to the commitment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Opening {
    /// Where it came in the deal, from 0.
    pub place: usize,
    pub card: String,
    pub salt: Hash,
    /// The sibling at each level of the tree, from the leaf up.
    pub path: Vec<Hash>,
}

impl Opening {
    fn root(&self, position: usize) -> Hash {
        let leaf = (Hash::leaf(self.salt, &self.card), position);
        let climb = |(hash, at): (Hash, usize), &sibling: &Hash| match at % 2 {
            0 => (Hash::node(hash, sibling), at / 2),
            _ => (Hash::node(sibling, hash), at / 2),
        };
        self.path.iter().fold(leaf, climb).0
    }
}

/// The cards that a viewer was shown from the places that begin at `from`, in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub from: usize,
    pub cards: Vec<String>,
}

/// What one viewer needs to check their part of a finished hand of hold'em or UNO.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct DealProof {
    pub hand_no: HandNo,
    pub deck: Deck,
    pub commitment: Commitment,
    /// The players' seeds, joined by commas.
    pub client_seed: ClientSeed,
    /// In UNO, the place of the card that was turned up to begin.
    pub turned_up: Option<usize>,
    pub cards: Vec<Opening>,
}

impl DealProof {
    /// Checks each opened card against the commitment, and each sighting against those cards.
    pub fn check(&self, seen: &[Sighting]) -> Result<(), Unproven> {
        let mut unopened = self.deck.labels();
        let positions = reordering(&self.commitment, &self.client_seed, unopened.len());
        let depth = unopened.len().next_power_of_two().ilog2() as usize;
        for opening in &self.cards {
            let position = positions.get(opening.place).filter(|_| opening.path.len() == depth);
            let root = position.map(|&position| opening.root(position).commitment());
            match unopened.iter().position(|card| *card == opening.card) {
                Some(at) if root.as_ref() == Some(&self.commitment) => unopened.swap_remove(at),
                _ => return Err(Unproven::WrongCard),
            };
        }
        seen.iter().all(|seen| self.bears_out(seen)).then_some(()).ok_or(Unproven::WrongResult)
    }

    fn bears_out(&self, Sighting { from, cards }: &Sighting) -> bool {
        let mut unmatched: Vec<&String> = cards.iter().collect();
        (*from..from.saturating_add(cards.len())).for_each(|place| {
            let opened = self.cards.iter().find(|opening| opening.place == place);
            let at = unmatched.iter().position(|card| opened.is_some_and(|o| o.card == **card));
            at.map(|at| unmatched.swap_remove(at));
        });
        unmatched.is_empty()
    }
}
