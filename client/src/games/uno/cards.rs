//! UNO's cards, put together from the drawings in `cards.svg`. Each colour has its own shape.

use leptos::prelude::*;
use pete_shared::games::uno::{Card, Color, Face};

pub const DRAWINGS: &str = include_str!("cards.svg");

fn shape_of(color: Color) -> String {
    format!("#uno-{}", color.name())
}

/// The face and a small shape are in one corner, to be read under other cards.
#[component]
pub fn Front(card: Card) -> impl IntoView {
    let face = format!("#uno-face-{}", card.face.key().replace('+', "plus"));
    let corner = (card.face != Face::ReverseFour).then(|| {
        view! { <use href=shape_of(card.color) x="12" y="58" width="24" height="24" /> }
    });
    view! {
        <svg
            class="card uno-card"
            data-color=card.color.name()
            viewBox="0 0 100 140"
            role="img"
            aria-label=card.to_string()
        >
            <rect class="uno-field" x="5" y="5" width="90" height="130" rx="7" />
            <path class="uno-sheen" d="M95 34V128a7 7 0 0 1-7 7H14z" />
            <use href=face class="rank" x="15" y="14" />
            {corner}
            <use href=shape_of(card.color) x="41" y="80" width="48" height="48" />
        </svg>
    }
}

#[component]
pub fn Back() -> impl IntoView {
    view! {
        <svg class="card" viewBox="0 0 100 140" aria-hidden="true">
            <use href="#uno-back" />
        </svg>
    }
}

/// A colour's shape and name.
#[component]
pub fn Swatch(color: Color) -> impl IntoView {
    view! {
        <svg class="uno-shape" aria-hidden="true"><use href=shape_of(color) /></svg>
        <span class="uno-color-name">{color.name()}</span>
    }
}
