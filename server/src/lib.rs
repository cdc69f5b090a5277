//! The server of Pete's Casino.
//!
//! Data moves one way: a door parses a request and names the caller, an action decides who may
//! do what, a table's task applies it, the store commits it, and feeds tell each viewer their part.

pub mod actions;
pub mod adventure;
pub mod auth;
pub mod bank;
mod bell;
pub mod board;
pub mod casino;
pub mod cli;
pub mod doors;
pub mod export;
mod gated;
pub mod hub;
pub mod metrics;
pub mod quiz;
pub mod rounds;
pub mod settings;
pub mod store;
pub mod tables;
pub mod teller;
pub mod text_file;
pub mod world;
