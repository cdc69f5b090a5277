//! The binary encoding of socket frames and stored state.

use bincode::{Decode, Encode, config, error::DecodeError};

/// The most memory that one decode may claim, whatever lengths the bytes announce.
const MEMORY_LIMIT: usize = 4 << 20;
/// Room for most frames and tables.
const USUAL_BYTES: usize = 1024;

/// Carries no detail, because the bytes may hold hidden cards and errors reach logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bytes are not in the expected format")]
pub struct Undecodable;

/// Socket messages come out as `pete.v1.bincode`. One that it cannot hold comes out empty.
pub fn encode<T: Encode>(value: &T) -> Vec<u8> {
    // `encode_to_vec` would go through the value twice, the first time only to measure it.
    let mut bytes = Vec::with_capacity(USUAL_BYTES);
    // Writing to a vector has no other way to fail.
    bincode::encode_into_std_write(value, &mut bytes, config::standard()).ok();
    bytes
}

/// Reads exactly one value: bytes left over are an error.
pub fn decode<T: Decode<()>>(bytes: &[u8]) -> Result<T, Undecodable> {
    decode_with(bytes, ()).map_err(|_| Undecodable)
}

pub(crate) fn decode_with<C, T: Decode<C>>(bytes: &[u8], context: C) -> Result<T, DecodeError> {
    let limited = config::standard().with_limit::<MEMORY_LIMIT>();
    let (value, read) = bincode::decode_from_slice_with_context(bytes, limited, context)?;
    if read == bytes.len() { Ok(value) } else { Err(DecodeError::Other("bytes left over")) }
}
