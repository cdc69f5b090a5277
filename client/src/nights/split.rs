//! What the front room, a table and History draw of nights, and which chunk each is in.

use leptos::{prelude::*, wasm_split::wasm_split};

use super::{at_table, club::FoundForm, figures::OwnPanel, night::with_night, plan::PlanForm};
use crate::{
    chunks::{Draw, Loaded},
    gatherings::TableParts,
};

/// It builds on the chunk of a night's page, which is the way to its tables.
#[wasm_split(nights_more, wasm_split_path = leptos::wasm_split, fallible)]
pub fn table_parts() -> Loaded<TableParts> {
    Ok(TableParts {
        tool: || with_night(at_table::ledger_tool),
        strip: || with_night(at_table::strip),
    })
}

#[wasm_split(planning, wasm_split_path = leptos::wasm_split, fallible)]
pub fn plan_form() -> Loaded<Draw> {
    Ok(|| view! { <PlanForm /> }.into_any())
}

#[wasm_split(planning, wasm_split_path = leptos::wasm_split, fallible)]
pub fn club_form() -> Loaded<Draw> {
    Ok(|| FoundForm().into_any())
}

#[wasm_split(figures, wasm_split_path = leptos::wasm_split, fallible)]
pub fn own_figures() -> Loaded<Draw> {
    Ok(|| OwnPanel().into_any())
}
