//! The smaller game that the bots learn. The trainer and the table both reach it through here.

mod betting;
mod cards;
mod choice;
mod situation;

pub use betting::{Betting, MOST_PLAYERS, Place, Places};
pub use cards::{Bucket, Hole, Texture, pairs};
pub use choice::{Choice, PerChoice, Size};
pub use situation::{Readings, Situation};

use pete_shared::{cards::Card, chips::Chips, games::holdem::Street, seed::Seed};
use rand::{Rng, seq::IteratorRandom};
use sha2::{Digest, Sha256};

/// All that a bot tells apart about one decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub situation: Situation,
    pub bucket: Bucket,
}

pub const STREETS: [Street; 4] = [Street::Preflop, Street::Flop, Street::Turn, Street::River];

/// The part of a board that is face up on a street.
pub fn face_up(board: &[Card], street: Street) -> &[Card] {
    board.get(..[0, 3, 4, 5][street as usize]).unwrap_or(board)
}

/// A digest of the keys and the bets of some fixed hands. It changes when the abstraction does,
/// which is how a file that was trained under another one is told from a good one.
pub fn fingerprint() -> [u8; 8] {
    let (mut digest, mut rng) = (Sha256::new(), Seed::numbered(0).rng());
    for hand in 0..200 {
        let stack = Chips::new(rng.random_range(400..20_000));
        let mut betting = Betting::level(2 + hand % 5, stack, Chips::new(100));
        while betting.actor().is_some() {
            let situation = Readings::of(&betting).pick(&mut rng);
            let choice = situation.choices().filter(|&c| c != Choice::AllIn).choose(&mut rng);
            let play = match choice.unwrap_or(Choice::Call) {
                Choice::Large => Size(rng.random_range(1..100)).as_move(&betting),
                choice => choice.as_move(&betting),
            };
            digest.update(situation.bits().to_le_bytes());
            betting.apply(play);
            digest.update(betting.pot().count().to_le_bytes());
        }
    }
    for street in STREETS.repeat(3) {
        let deck = Card::shuffled_deck(&mut rng);
        let texture = Texture::of(face_up(&deck, street));
        for &hole in deck[5..].as_chunks().0 {
            digest.update([texture.bucket(hole).0]);
        }
    }
    digest.finalize().first_chunk().copied().unwrap_or_default()
}
