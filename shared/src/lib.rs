//! The rules of every game, what each viewer may see of them, and the wire protocol.
//!
//! The server and the browser both compile this crate. It has no I/O, no clock and no async:
//! time and randomness come in as arguments.

pub mod adventure;
pub mod cards;
pub mod chips;
pub mod codec;
pub mod euros;
pub mod fair;
pub mod games;
pub mod ids;
pub mod narration;
pub mod protocol;
#[doc(hidden)]
pub mod released;
pub mod round;
pub mod sample;
#[cfg(not(target_arch = "wasm32"))]
mod schema;
pub mod seed;
pub mod stored;
pub mod table;
pub mod text;
pub mod time;
pub mod tournament;
