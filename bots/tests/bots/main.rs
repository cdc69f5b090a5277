#![cfg(test)]

mod abstraction;
mod coach;
mod files;
mod play;
mod push_fold;
mod search;
mod solver;
mod training;
mod variants;

use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Holdem, Move},
    table::TableGame,
};

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().filter_map(|card| card.parse().ok()).collect()
}

const fn raise(to: u64) -> Move {
    Move::Raise { to: Chips::new(to) }
}

/// Heads-up with 100 big blinds of 50, after these moves.
fn played(deck: &[Card], moves: &[Move]) -> Holdem {
    let mut table = pete_bots::arena::table(&[100, 100]).unwrap();
    table.deal_from(deck).unwrap();
    for play in moves {
        table.apply(table.awaited().unwrap(), play).unwrap();
    }
    table
}
