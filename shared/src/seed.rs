//! Randomness, as the engines take it.

use std::fmt;

use bincode::{Decode, Encode};
use rand::SeedableRng;

/// The cryptographic generator behind every shuffle and every bot's choice.
pub type GameRng = rand_chacha::ChaCha20Rng;

/// What a hand's randomness grows from. It gives away every card, so it never prints.
#[derive(Clone, Copy, PartialEq, Eq, Encode, Decode)]
pub struct Seed([u8; 32]);

impl Seed {
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// A repeatable seed for tests and simulations.
    pub fn numbered(number: u64) -> Self {
        Self(GameRng::seed_from_u64(number).get_seed())
    }

    pub fn rng(self) -> GameRng {
        GameRng::from_seed(self.0)
    }

    pub fn bytes(&self) -> &[u8; 32] {
        &self.0
    }

    /// For the private record of a hand, and for revealing.
    pub fn to_hex(self) -> String {
        hex(&self.0)
    }

    pub fn from_hex(text: &str) -> Option<Self> {
        unhex(text).map(Self)
    }
}

pub(crate) fn unhex(text: &str) -> Option<[u8; 32]> {
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    let bytes: Vec<u8> = text.as_bytes().chunks(2).map(byte).collect::<Option<_>>()?;
    bytes.try_into().ok()
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}
