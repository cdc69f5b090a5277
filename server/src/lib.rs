//! The server of Pete's Casino.
//!
//! Data moves one way: a door parses a request and names the caller, an action decides who may
//! do what, a table's task applies it, the store commits it, and feeds tell each viewer their part.
//! Imports run one way too, and `layers/` checks that they do.

pub mod actions;
pub mod adventure;
pub mod audit;
pub mod auth;
pub mod bank;
pub mod cli;
pub mod clubs;
pub mod doors;
pub mod export;
pub mod figures;
pub mod model;
pub mod nights;
pub mod plumbing;
pub mod preview;
pub mod quiz;
pub mod rounds;
pub mod settings;
pub mod store;
pub mod tables;
pub mod tournaments;
