//! The action bar.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    games::{
        GameMove,
        holdem::{Move, View},
    },
};

use crate::{felt::orders, ui::Amount};

#[component]
pub fn Moves(view: Memo<View>) -> impl IntoView {
    let orders = orders();
    let play = move |play| orders.play(GameMove::Holdem(play));
    let range = Memo::new(move |_| view.with(|view| (view.min_raise, view.max_raise)));
    let amount = Amount::new(range.get_untracked().0, range.into());
    Effect::watch(move || range.get(), move |range, _, _| amount.set(range.0), false);
    let step = view.read_untracked().small_blind;

    let call = move || {
        view.with(|view| match view.owed {
            _ if view.can_check => "Check".to_owned(),
            owed if owed == view.stack => format!("Call {owed}, all in"),
            owed => format!("Call {owed}"),
        })
    };
    let raise = move || {
        let opens = view.read().seats.iter().all(|seat| seat.bet.is_zero());
        let verb = if opens { "Bet" } else { "Raise to" };
        match amount.get() {
            Ok(to) if to == range.get().1 => format!("All in {to}"),
            Ok(to) => format!("{verb} {to}"),
            Err(_) => format!("{verb} {}–{}", range.get().0, range.get().1),
        }
    };
    let on_call = move |_| play(if view.get().can_check { Move::Check } else { Move::Call });
    let on_raise = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if let Ok(to) = amount.get() {
            play(Move::Raise { to });
        }
    };
    let preset = move |label: &'static str, size: fn(&View) -> Chips| {
        view! {
            <button
                type="button"
                class="preset"
                aria-pressed=move || (amount.get() == Ok(view.with(size))).to_string()
                on:click=move |_| amount.set(view.with(size))
            >
                {label}
            </button>
        }
    };
    view! {
        <form class="moves" novalidate on:submit=on_raise>
            <Show
                when=move || { range.get().0 < range.get().1 }
                fallback=|| view! { <p class="dock-note">"Your turn"</p> }
            >
                <div class="sizing">
                    {preset("½ pot", |view| view.raise_to(1, 2))}
                    {preset("Pot", |view| view.raise_to(1, 1))}
                    {preset("All in", |view| view.max_raise)}
                    {amount.inputs("Raise amount", step)}
                </div>
            </Show>
            <div class="dock-buttons">
                <button
                    type="button"
                    class="button fold"
                    disabled=orders.busy()
                    on:click=move |_| play(Move::Fold)
                >
                    "Fold"
                </button>
                <button
                    type="button"
                    class="button call"
                    disabled=orders.busy()
                    on:click=on_call
                >
                    {call}
                </button>
                <Show when=move || view.read().can_raise>
                    <button
                        type="submit"
                        class="button gold"
                        disabled=move || orders.busy().get() || amount.get().is_err()
                    >
                        {raise}
                    </button>
                </Show>
            </div>
        </form>
    }
}
