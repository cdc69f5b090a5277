//! The server as its callers meet it: over HTTP, sockets and streams, and at the command line.
#![cfg(test)]

mod accounts;
mod admin;
mod arrivals;
mod bad_input;
mod binary;
mod boards;
mod chat;
mod doors;
mod feeds;
mod figures;
mod foley;
mod gogobee;
mod handoff;
mod history;
#[path = "../../../shared/tests/released/holds.rs"]
mod holds;
mod hosts;
mod idle;
mod lan;
mod limits;
mod lobby;
mod mcp;
mod nights;
mod openapi;
mod origins;
mod outages;
mod play;
mod postgres;
mod previews;
mod profile;
mod quiz_files;
mod released;
mod repeats;
mod rounds;
mod skill;
mod stars;
mod support;
mod tokens;
mod tournaments;
mod uno;
mod uno_rules;
mod upkeep;
mod variants;
mod wallet;
mod words;
