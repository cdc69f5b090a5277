//! What the front room and a table draw of tournaments, and which chunk each is in.

use leptos::{prelude::*, wasm_split::wasm_split};
use pete_shared::ids::ClubId;

use super::{
    at_table,
    plan::{plan_form, sit_and_go_form},
    tournament::with_tournament,
};
use crate::{
    chunks::{Draw, Loaded},
    gatherings::TableParts,
};

#[derive(Clone, Copy)]
pub struct Forms {
    pub plan: fn(Option<ClubId>) -> AnyView,
    pub sit_and_go: Draw,
}

#[wasm_split(tournaments, wasm_split_path = leptos::wasm_split, fallible)]
pub fn table_parts() -> Loaded<TableParts> {
    Ok(TableParts {
        tool: || with_tournament(at_table::standings_tool),
        strip: || with_tournament(at_table::strip),
    })
}

#[wasm_split(planning, wasm_split_path = leptos::wasm_split, fallible)]
pub fn forms() -> Loaded<Forms> {
    Ok(Forms { plan: plan_form, sit_and_go: sit_and_go_form })
}
