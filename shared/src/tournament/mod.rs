//! Tournaments: their levels and prizes, and the director that runs one.
//!
//! The [`Director`] is a plain value. It hears the tables' [`Report`]s and people's requests, and
//! answers with [`Order`]s. It never sees a card.

mod clock;
mod director;
mod game;
pub mod icm;
mod messages;
mod prizes;
mod structure;

pub use director::{Director, Entry, Refusal, Standings};
pub use messages::{Bust, Cue, Entrant, EntryNo, MoveReason, Order, Outcome, Payout, Report};
pub use prizes::season_points;
pub use structure::Structure;

/// A place in words, such as `22nd`.
pub fn ordinal(place: u32) -> String {
    let ending = match (place % 10, place % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// A count of entries, tables or levels, all of which have small limits.
fn count(things: usize) -> u32 {
    things.try_into().unwrap_or(u32::MAX)
}
