//! Every test of the shared crate's public face, in one binary to save linking.
#![cfg(test)]

mod blackjack;
mod evening;
mod holdem;
mod laws;
mod protocol;
mod sealed;
mod tournament;
mod uno;
mod variants;
