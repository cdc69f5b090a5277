//! The round games' drawings.

use leptos::prelude::*;

/// What any game's drawings may be filled with.
pub const GRADIENTS: &str = include_str!("gradients.svg");

/// The drawing with the id `art-{name}` in a game's `art.svg`.
#[component]
pub fn Art(#[prop(into)] name: String) -> impl IntoView {
    view! { <svg class="art" aria-hidden="true"><use href=format!("#art-{name}") /></svg> }
}
