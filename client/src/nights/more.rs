//! What a night's page does not show at first. Its chunk is fetched once the page is drawn.

use leptos::{prelude::*, wasm_split::wasm_split};

use super::{hosting::HostSheet, ledger::Ledger, night::Night, results::Results, seat::SeatSheet};
use crate::{
    chunks::Loaded,
    ui::{ShareLink, lazy_contents},
};

type Part = fn(Night) -> AnyView;

#[derive(Clone, Copy)]
pub struct More {
    sheets: fn(Night, Sheets) -> AnyView,
    pub invitation: Part,
    pub ledger: Part,
    pub results: Part,
}

/// Whether each is open. One that is asked for before its chunk has come opens when it does.
#[derive(Clone, Copy, Default)]
pub struct Sheets {
    pub sitting: RwSignal<bool>,
    pub hosting: RwSignal<bool>,
}

#[wasm_split(nights_more, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Loaded<More> {
    Ok(More {
        sheets: |night, Sheets { sitting, hosting }| {
            view! { <SeatSheet night open=sitting /><HostSheet night open=hosting /> }.into_any()
        },
        invitation: |night| {
            let hint = "Friends join with this link, and find the results there afterwards.";
            view! { <ShareLink kind="night" id=night.id.to_string() hint /> }.into_any()
        },
        ledger: |night| view! { <Ledger night /> }.into_any(),
        results: |night| view! { <Results night /> }.into_any(),
    })
}

pub fn more(night: Night, pick: fn(More) -> Part) -> AnyView {
    lazy_contents(load(), move |more| pick(more)(night))
}

/// They take no room, but the way to try again shows here if they do not come.
pub fn sheets(night: Night, open: Sheets) -> AnyView {
    lazy_contents(load(), move |more| (more.sheets)(night, open))
}
