//! Five cards and a pool of hands that many deals share, since reading cards costs more than betting.

use pete_shared::{
    cards::Card,
    games::holdem::{Holding, Street},
    seed::GameRng,
};
use rand::seq::SliceRandom;

use crate::{
    abstraction::{Bucket, Hole, STREETS, Texture, face_up, pairs},
    range::bits,
};

const POOL: usize = 120;
/// An all-in before the river is paid by its mean over this many boards, which cuts the noise.
pub const RUNOUTS: usize = 32;
/// The rank of a hand on a board that holds one of its cards.
pub const CLASH: u16 = u16::MAX;

/// A hand's rank on each of the boards that may come.
pub type Ranks = [u16; RUNOUTS];

pub struct Hand {
    /// One bit for each of its two cards.
    pub cards: u64,
    pub buckets: [Bucket; 4],
    /// For each street that the betting can end on.
    pub ranks: [Ranks; 4],
}

pub fn draw_pool(rng: &mut GameRng) -> Vec<Hand> {
    let deck = Card::shuffled_deck(rng);
    let textures = STREETS.map(|street| Texture::of(face_up(&deck, street)));
    let runouts = STREETS.map(|street| runouts(&deck, street, rng));
    let hand = |hole: &Hole| {
        let cards = bits(hole);
        let rank = |&(board, held): &(Holding, u64)| match held & cards {
            0 => board.and(hole).strength().index(),
            _ => CLASH,
        };
        let ranks = |boards: &Vec<(Holding, u64)>| {
            let mut ranks = [CLASH; RUNOUTS];
            ranks.iter_mut().zip(boards).for_each(|(slot, board)| *slot = rank(board));
            ranks
        };
        let buckets = textures.each_ref().map(|texture| texture.bucket(*hole));
        Hand { cards, buckets, ranks: runouts.each_ref().map(ranks) }
    };
    pairs(&deck[5..]).partial_shuffle(rng, POOL).0.iter().map(hand).collect()
}

/// The real board comes first, so there is always one that no hand clashes with.
fn runouts(deck: &[Card], street: Street, rng: &mut GameRng) -> Vec<(Holding, u64)> {
    let known = face_up(deck, street);
    let mut unseen = deck[known.len()..].to_vec();
    let board = |rest: &[Card]| (Holding::default().and(known).and(rest), bits(rest));
    let mut boards = vec![board(&deck[known.len()..5])];
    if street != Street::River {
        boards.extend((1..RUNOUTS).map(|_| board(unseen.partial_shuffle(rng, 5 - known.len()).0)));
    }
    boards
}
