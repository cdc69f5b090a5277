//! Buttons that both the dock and the menu have. Each shows only if it would succeed.

use leptos::prelude::*;
use pete_shared::protocol::TableMove;

use super::{
    actions::{Actions, actions},
    shown::shown_table,
};

#[component]
pub fn ActionButton(
    label: &'static str,
    request: TableMove,
    #[prop(optional)] gold: bool,
) -> impl IntoView {
    let actions = actions();
    view! {
        <button
            class="button"
            class:gold=gold
            disabled=actions.busy()
            on:click=move |_| actions.ask(request)
        >
            {label}
        </button>
    }
}

#[component]
pub fn GetUpButton() -> impl IntoView {
    let (shown, actions) = (shown_table(), actions());
    let staying = move || shown.you().is_some_and(|you| !you.leaving);
    view! {
        <Show when=move || staying() && shown.info(|table| table.can_leave)>
            <button class="button" disabled=actions.busy() on:click=move |_| actions.leave()>
                "Get up"
            </button>
        </Show>
    }
}

/// Gets up without playing the hand out.
#[component]
pub fn GiveUpButton() -> impl IntoView {
    let Actions { shown, game, .. } = actions();
    let in_play = move || {
        let present = shown.you().is_some_and(|you| !(you.waiting || you.leaving && you.away));
        present
            && shown.scene.with(|scene| scene.in_hand && scene.you().is_some_and(|you| !you.out))
    };
    view! {
        <Show when=in_play>
            <ActionButton label=game.give_up_label() request=TableMove::FoldAndLeave />
        </Show>
    }
}

#[component]
pub fn CloseButton() -> impl IntoView {
    let (shown, table) = (shown_table(), actions().table);
    view! {
        <Show when=move || shown.info(|table| table.can_close)>
            <form method="post" action=format!("/tables/{table}/close")>
                <button class="button">"Close table"</button>
            </form>
        </Show>
    }
}

#[component]
pub fn HomeLink() -> impl IntoView {
    let venue = untrack(|| shown_table().venue());
    view! { <a class="button" href=venue.path()>{venue.label()}</a> }
}
