//! Choosing how much to bet or raise.

use leptos::prelude::*;
use pete_client::raise_sizes::{nudged, presets};
use pete_shared::{chips::Chips, games::holdem::View};

use crate::ui::Amount;

/// The size that a hotkey stands for.
pub fn size_for_key(view: &View, key: &str) -> Option<Chips> {
    let mut sizes = presets(view).into_iter().zip(["1", "2", "3", "4"]);
    let preset = sizes.find(|(_, number)| *number == key).map(|((_, size), _)| size);
    preset.or((key == "a" && !view.is_pot_limited()).then_some(view.max_raise))
}

/// None of these makes the move, which takes the gold button too.
pub fn sizing(view: Memo<View>, amount: Amount) -> AnyView {
    let is_all_in =
        move || view.with(|view| amount.get() == Ok(view.max_raise) && !view.is_pot_limited());
    let preset = move |(label, size): (&'static str, Chips)| {
        let is_chosen = move || (amount.get() == Ok(size) && !is_all_in()).to_string();
        view! {
            <button type="button" class="preset" aria-pressed=is_chosen on:click=move |_| amount.set(size)>
                {label}
            </button>
        }
    };
    let nudge = move |class: &'static str, sign: &'static str, label: &'static str, up: bool| {
        let step = move |_| {
            let from: Chips = amount.typed.read().parse().unwrap_or_default();
            amount.set(nudged(&view.read(), from, up));
        };
        view! { <button type="button" class=class aria-label=label on:click=step>{sign}</button> }
    };
    let sizes = Memo::new(move |_| presets(&view.read()));
    view! {
        <div class="sizing" data-repeats>
            <div class="presets">{move || Vec::from(sizes.get().map(preset))}</div>
            {nudge("preset less", "−", "One big blind less", false)}
            {amount.inputs("Raise amount", view.read_untracked().small_blind)}
            {nudge("preset more", "+", "One big blind more", true)}
            <button
                type="button"
                class="preset all-in"
                aria-pressed=move || is_all_in().to_string()
                disabled=move || view.read().is_pot_limited()
                on:click=move |_| amount.set(view.read().max_raise)
            >
                "All in"
            </button>
        </div>
    }
    .into_any()
}
