//! Solving the turn and the river at the table, once a pot is between two players.

mod lookahead;
mod plan;
mod showdown;
mod strategy;
mod thinker;
mod tree;

pub(crate) use showdown::Showdown;
pub use strategy::Strategy;
pub use thinker::Thinker;
