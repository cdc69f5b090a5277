//! The action bar.

use leptos::{html, prelude::*};
use pete_shared::{
    chips::Chips,
    games::holdem::{Move, MoveKind, View},
};

use wasm_bindgen::JsCast;

use super::{
    advance::play_advance,
    sizing::{size_for_key, sizing},
};
use crate::{
    felt::actions,
    ui::{Amount, hotkeys},
};

pub fn moves(view: Memo<View>) -> AnyView {
    let actions = actions();
    let play = move |play| actions.play(actions.game.poker_move(play));
    play_advance(view);
    let written = move |chips: Chips| actions.shown.amount(chips);
    let range = Memo::new(move |_| view.with(|view| (view.min_raise, view.max_raise)));
    let amount = Amount::new(range.get_untracked().0, range.into());
    Effect::watch(move || range.get(), move |range, _, _| amount.set(range.0), false);
    let is_limited = Memo::new(move |_| view.read().is_pot_limited());

    let call = move || {
        view.with(|view| match view.owed {
            _ if view.can_check => "Check".to_owned(),
            owed if owed == view.stack => format!("Call {}, all in", written(owed)),
            owed => format!("Call {}", written(owed)),
        })
    };
    let raise = move || {
        let opens = view.read().seats.iter().all(|seat| seat.bet.is_zero());
        let verb = if opens { "Bet" } else { "Raise to" };
        match amount.get() {
            Ok(to) if to == range.get().1 && !is_limited.get() => format!("All in {}", written(to)),
            Ok(to) => format!("{verb} {}", written(to)),
            Err(_) => format!("{verb} {}–{}", range.get().0, range.get().1),
        }
    };
    let stay_in = move || play(if view.get().can_check { Move::Check } else { Move::Call });
    let form = NodeRef::<html::Form>::new();
    // Enter then raises. With no amount to choose, there is only the button.
    let go_to_amount = move || {
        let field = form.get()?.query_selector(".amount, [type=submit]").ok()??;
        field.dyn_into::<web_sys::HtmlElement>().ok()?.focus().ok()
    };
    hotkeys(move |key| match key {
        "f" => {
            play(Move::Fold);
            true
        }
        "c" => {
            stay_in();
            true
        }
        "r" => go_to_amount().is_some(),
        _ => size_for_key(&view.read(), key).is_some_and(|size| {
            amount.set(size);
            go_to_amount().is_some()
        }),
    });
    let on_raise = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if let Ok(to) = amount.get() {
            play(Move::Raise { to });
        }
    };
    view! {
        <form class="moves" novalidate node_ref=form on:submit=on_raise>
            <Show
                when=move || { range.get().0 < range.get().1 }
                fallback=|| view! { <p class="dock-note">"Your turn"</p> }
            >
                {sizing(view, amount)}
            </Show>
            <div class="dock-buttons">
                <button
                    type="button"
                    class="button fold"
                    aria-keyshortcuts="f"
                    disabled=actions.busy()
                    on:click=move |_| play(Move::Fold)
                >
                    "Fold"
                </button>
                <button
                    type="button"
                    class="button call"
                    disabled=actions.busy()
                    aria-keyshortcuts="c"
                    on:click=move |_| stay_in()
                >
                    {call}
                </button>
                <Show when=move || view.read().can_raise>
                    <button
                        type="submit"
                        class="button gold"
                        disabled=move || actions.busy().get() || amount.get().is_err()
                    >
                        {raise}
                    </button>
                </Show>
            </div>
        </form>
    }
    .into_any()
}

pub fn afterwards(view: Memo<View>) -> AnyView {
    let actions = actions();
    let button = move |kind: MoveKind, play: Move, label: &'static str, shortcut: &'static str| {
        let allowed = move || view.read().legal.contains(&kind);
        let press = move || actions.play(actions.game.poker_move(play));
        hotkeys(move |key| (key == shortcut && allowed()).then(press).is_some());
        view! {
            <Show when=allowed>
                <button class="button" aria-keyshortcuts=shortcut disabled=actions.busy() on:click=move |_| press()>{label}</button>
            </Show>
        }
    };
    (
        button(MoveKind::Show, Move::Show, "Show cards", "s"),
        button(MoveKind::Rabbit, Move::Rabbit, "Rabbit", "b"),
    )
        .into_any()
}
