//! Nights and clubs. All but `lists` is in a chunk of its own, which other pages reach by [`parts`].

mod at_table;
mod club;
mod figures;
mod form;
mod guests;
mod hosting;
mod ledger;
mod lists;
mod named;
mod night;
mod overview;
mod plan;
mod prompts;
mod results;
mod seat;
mod start_time;

pub use club::ClubRoom;
use leptos::{prelude::*, wasm_split::wasm_split};
pub use lists::YourNights;
pub use overview::NightRoom;

use crate::chunks::{Draw, Loaded};

/// What the front room, a table and History draw of this chunk.
#[derive(Clone, Copy)]
pub struct NightParts {
    pub plan_form: Draw,
    pub club_form: Draw,
    pub ledger_tool: Draw,
    pub table_strip: Draw,
    pub own_figures: Draw,
}

#[wasm_split(nights, wasm_split_path = leptos::wasm_split, fallible)]
pub fn parts() -> Loaded<NightParts> {
    Ok(NightParts {
        plan_form: || view! { <plan::PlanForm /> }.into_any(),
        club_form: || club::FoundForm().into_any(),
        ledger_tool: || night::with_night(at_table::ledger_tool),
        table_strip: || night::with_night(at_table::strip),
        own_figures: || figures::OwnPanel().into_any(),
    })
}
