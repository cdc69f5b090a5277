//! The binary encoding of socket frames and stored state.

use bincode::{Decode, Encode, config};

/// The most memory that one decode may claim, whatever lengths the bytes announce.
const MEMORY_LIMIT: usize = 4 << 20;

/// Carries no detail, because the bytes may hold hidden cards and errors reach logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bytes are not in the expected format")]
pub struct Undecodable;

pub fn encode<T: Encode>(value: &T) -> Vec<u8> {
    // Writing derived types to a vector has no way to fail.
    bincode::encode_to_vec(value, config::standard()).unwrap_or_default()
}

/// Reads exactly one value: bytes left over are an error.
pub fn decode<T: Decode<()>>(bytes: &[u8]) -> Result<T, Undecodable> {
    match bincode::decode_from_slice(bytes, config::standard().with_limit::<MEMORY_LIMIT>()) {
        Ok((value, read)) if read == bytes.len() => Ok(value),
        _ => Err(Undecodable),
    }
}
