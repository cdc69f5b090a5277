//! The director, with tables that play hands by decree.

mod figures;
mod laws;
mod room;
mod rules;
mod terms;

use pete_shared::{chips::Chips, protocol::TournamentTerms};
use room::Room;
use serde_json::{Value, json};

fn terms(json: Value) -> TournamentTerms {
    serde_json::from_value(json).unwrap()
}

fn counts(amounts: impl IntoIterator<Item = Chips>) -> Vec<u64> {
    amounts.into_iter().map(Chips::count).collect()
}
