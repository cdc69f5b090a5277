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

/// Puts drawings on the page, unseen, for others to use.
pub fn sprites(files: &[&str]) -> AnyView {
    view! { <div class="sprites" aria-hidden="true" inner_html=files.concat()></div> }.into_any()
}
