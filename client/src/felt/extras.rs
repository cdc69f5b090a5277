//! The sheets that belong to a table but are not needed to play at it, which are in a chunk apart.

use leptos::{prelude::*, wasm_split::wasm_split};
use pete_client::hand_log::SeenHand;
use pete_shared::ids::TableId;

use super::{
    deal_check::DealCheck,
    game::Parts,
    hosting::{Guests, Terms},
    ledger::Ledger,
};
use crate::{
    chunks::{Draw, Loaded},
    ui::lazy_contents,
};

#[derive(Clone, Copy)]
pub struct Extras {
    pub ledger: Draw,
    pub guests: Draw,
    pub terms: fn(RwSignal<bool>, Parts) -> AnyView,
    pub check: fn(TableId, SeenHand) -> AnyView,
}

#[wasm_split(extras, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Loaded<Extras> {
    Ok(Extras {
        ledger: || Ledger().into_any(),
        guests: || Guests().into_any(),
        terms: |open, parts| view! { <Terms open parts /> }.into_any(),
        check: |table, seen| view! { <DealCheck table seen /> }.into_any(),
    })
}

/// The contents of one of those sheets.
pub fn from_extras(draw: impl Fn(Extras) -> AnyView + Send + Sync + 'static) -> AnyView {
    lazy_contents(load(), draw)
}
