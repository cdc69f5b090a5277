//! Deals that a player can check. `docs/fair.md` has the scheme, for checking by other means.

mod past;
mod sealed;
pub(crate) mod v1;

use std::fmt;

use bincode::{Decode, Encode};
pub use past::PastDeal;
pub use sealed::{DealProof, Deck, Hash, Opening, Sealed, Sighting};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::seed::{Seed, hex};

/// A SHA-256, in hex, of a seed's own hex or of a sealed deck. It is published before anyone bets.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Commitment(pub String);

impl Commitment {
    pub fn to(seed: Seed) -> Self {
        Self::to_text(&seed.to_hex())
    }

    fn to_text(seed: &str) -> Self {
        Self(hex(&Sha256::digest(seed)))
    }
}

/// A player's own share of the randomness. It is empty if they gave none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ClientSeed(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A client_seed is at most 64 ASCII letters, digits and marks.")]
pub struct BadClientSeed;

impl ClientSeed {
    pub fn check(&self) -> Result<(), BadClientSeed> {
        let plain = self.0.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ');
        if plain && self.0.len() <= 64 { Ok(()) } else { Err(BadClientSeed) }
    }

    pub fn includes(&self, share: &Self) -> bool {
        self.0.split(',').any(|part| part == share.0)
    }

    /// Several players' shares as one, in the order that they bet.
    pub fn joined<'a>(shares: impl IntoIterator<Item = &'a Self>) -> Self {
        Self(shares.into_iter().map(|share| share.0.as_str()).collect::<Vec<_>>().join(","))
    }
}

/// What a player needs to check one deal.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Proof {
    pub commitment: Commitment,
    pub client_seed: ClientSeed,
    /// In hex, once nothing secret depends on it.
    pub server_seed: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unproven {
    #[error("The server's seed has not been revealed yet.")]
    NotRevealed,
    #[error("The revealed seed is not the one that the server committed to.")]
    WrongSeed,
    #[error("These seeds do not give the result that was shown.")]
    WrongResult,
    #[error("A card is not the one that the server committed to.")]
    WrongCard,
    #[error("No card of this deal was seen here, so there is nothing to check it against.")]
    NothingSeen,
}

impl Proof {
    pub fn new(seed: Seed, client_seed: &ClientSeed, revealed: bool) -> Self {
        Self {
            commitment: Commitment::to(seed),
            client_seed: client_seed.clone(),
            server_seed: revealed.then(|| seed.to_hex()),
        }
    }

    /// Checks the seed against its commitment, and has `redeal` compare the result.
    pub fn check(&self, redeal: impl FnOnce(&mut Dice) -> bool) -> Result<(), Unproven> {
        let seed = self.server_seed.as_ref().ok_or(Unproven::NotRevealed)?;
        if Commitment::to_text(seed) != self.commitment {
            return Err(Unproven::WrongSeed);
        }
        redeal(&mut Dice::from_text(seed, &self.client_seed))
            .then_some(())
            .ok_or(Unproven::WrongResult)
    }
}

/// The numbers that a server's seed and the players' seeds make together.
pub struct Dice {
    seeds: Sha256,
    thrown: u64,
}

impl Dice {
    pub fn new(seed: Seed, client_seed: &ClientSeed) -> Self {
        Self::from_text(&seed.to_hex(), client_seed)
    }

    fn from_text(seed: &str, ClientSeed(client_seed): &ClientSeed) -> Self {
        Self { seeds: Sha256::new_with_prefix(format!("{seed}:{client_seed}:")), thrown: 0 }
    }

    /// A number from 0 to `sides - 1`. It is the remainder of 128 bits, so no side is favoured by
    /// more than one part in 2^96.
    pub fn below(&mut self, sides: u32) -> u32 {
        let hash = self.seeds.clone().chain_update(self.thrown.to_string()).finalize();
        self.thrown += 1;
        let number =
            hash.iter().take(16).fold(0_u128, |number, byte| number << 8 | u128::from(*byte));
        number.checked_rem(sides.into()).and_then(|side| side.try_into().ok()).unwrap_or(0)
    }

    /// A place in a list of this length.
    pub fn place(&mut self, length: usize) -> usize {
        self.below(length.try_into().unwrap_or(u32::MAX)) as usize
    }

    /// Fisher-Yates, from the last place down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.place(last + 1));
        }
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Dice(..)")
    }
}
