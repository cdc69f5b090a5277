//! The small drawings on buttons.

use leptos::prelude::*;

pub const ICONS: &str = include_str!("icons.svg");

/// One of the drawings in `icons.svg`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#icon-{name}") />
        </svg>
    }
}
