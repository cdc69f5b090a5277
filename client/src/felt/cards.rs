//! Playing cards, put together from the drawings in `cards.svg`.

use leptos::prelude::*;
use pete_shared::cards::{Card, Rank};

pub const CARD_ART: &str = include_str!("cards.svg");

/// The rank and suit are large and in one corner, to be read on a phone and under another card.
#[component]
pub fn CardFace(
    card: Card,
    /// Whether the card is part of a winning hand, once there is one.
    #[prop(optional, into)]
    wins: Signal<Option<bool>>,
) -> impl IntoView {
    let (rank, suit) = (card.rank().letter(), format!("#suit-{}", card.suit().letter()));
    let picture = if matches!(card.rank(), Rank::Jack | Rank::Queen | Rank::King) {
        view! { <use href=format!("#court-{rank}") x="33" y="43" width="63" height="93" /> }
            .into_any()
    } else {
        view! { <use href=suit.clone() x="33" y="70" width="62" height="62" /> }.into_any()
    };
    view! {
        <svg
            class="card face"
            class:red=card.suit().is_red()
            class:wins=move || wins.get() == Some(true)
            class:spare=move || wins.get() == Some(false)
            viewBox="0 0 100 140"
            role="img"
            aria-label=card.name()
            data-card=card.to_string()
        >
            {picture}
            <use href=format!("#rank-{rank}") class="rank" x="10" y="11" />
            <use href=suit x="7" y="55" width="28" height="28" />
        </svg>
    }
}

/// Styles draw it, since a deal makes twenty at once.
#[component]
pub fn CardBack() -> impl IntoView {
    view! { <span class="card back"></span> }
}
