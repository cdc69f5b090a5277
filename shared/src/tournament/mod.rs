//! Tournaments: their levels and prizes, and the director that runs one.
//!
//! The [`Director`] is a plain value. It hears the tables' [`Report`]s and people's requests, and
//! answers with [`Order`]s. It never sees a card.

mod clock;
mod director;
pub mod icm;
mod messages;
mod prizes;
mod structure;

pub use director::{Director, Entry, Refusal, Standings};
pub use messages::{
    Bust, Cue, Entrant, EntryNo, MoveReason, Order, Outcome, Payout, Report,
};
pub use prizes::season_points;
pub use structure::Structure;

/// A count of entries, tables or levels, all of which have small limits.
fn count(things: usize) -> u32 {
    things.try_into().unwrap_or(u32::MAX)
}
