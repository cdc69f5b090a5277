//! Tournaments: the shared crate's director, with its tables, its pool and its people.
//!
//! A table tells the director of each hand by a row that is written with the step. A command or a
//! sweep is one `update/`: the director hears those rows, and its orders step the tables and move
//! the chips, all in one transaction.

mod facts;
mod notices;
mod plan;
mod rights;
mod runtime;
mod tournament;
mod update;
mod view;

pub use facts::{Facts, Paced};
pub use rights::Asker;
pub use runtime::{Tournaments, Watching};
pub use tournament::Tournament;
pub use update::Ask;
