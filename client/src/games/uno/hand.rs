//! The viewer's own cards.

use leptos::prelude::*;
use pete_shared::games::uno::{Card, SortBy, View};

use super::{
    cards::Front,
    pick::{Picker, Prompt},
};
use crate::felt::{actions, shown_table};

/// How many cards fit across a phone at a thumb's width each.
const CARDS_IN_A_ROW: usize = 8;

#[component]
pub fn Hand(view: Memo<View>, by_face: RwSignal<bool>) -> impl IntoView {
    let (shown, picker) = (shown_table(), Picker::new(view));
    let hand = Memo::new(move |_| {
        let (view, order) = (view.read(), if by_face.get() { SortBy::Face } else { SortBy::Color });
        Vec::from_iter(
            view.sorted(order).into_iter().filter_map(|index| view.hand.get(index).copied()),
        )
    });
    // A card is known by its place among its twins, so that it keeps its element as others go.
    let cards = move || {
        let hand = hand.read();
        let twins = hand.chunk_by(|left, right| left == right);
        twins.flat_map(|twins| twins.iter().copied().enumerate()).collect::<Vec<_>>()
    };
    view! {
        <div class="uno-tray">
            <div
                class="uno-hand"
                class:choosing=move || shown.is_your_turn()
                role="group"
                aria-label="Your cards"
                // Cards that have been counted cannot be played, and the score sheet may cover them.
                inert=move || !view.read().sheet.is_empty()
                data-acts
                tabindex="-1"
                data-rows=move || hand.read().len().div_ceil(CARDS_IN_A_ROW).clamp(1, 3)
                style=("--cards", move || hand.read().len().max(2).to_string())
            >
                <For each=cards key=|held| *held let:held>
                    <Held view picker twin=held.0 card=held.1 />
                </For>
            </div>
            <Prompt picker />
        </div>
    }
}

#[component]
fn Held(view: Memo<View>, picker: Picker, twin: usize, card: Card) -> impl IntoView {
    let (shown, actions) = (shown_table(), actions());
    let playable = Memo::new(move |_| {
        let view = view.read();
        let index = view.hand.iter().position(|held| *held == card)? + twin;
        (shown.is_current() && (view.playable.contains(&index) || view.jumpable.contains(&index)))
            .then_some(index)
    });
    view! {
        <button
            class="uno-held"
            class:lit=move || playable.get().is_some()
            class:picked=move || playable.get().is_some_and(|index| picker.holds(index))
            disabled=move || playable.get().is_none() || actions.busy().get()
            on:click=move |_| playable.get().into_iter().for_each(|index| picker.pick(index, card))
        >
            <Front card />
        </button>
    }
}
