//! The table's menu, and the sheets that it leads to. Each button shows only if it would succeed.

use leptos::prelude::*;
use pete_shared::{games::Game, ids::HandNo, protocol::TableMove};

use super::{hosting::PauseButton, orders, top_up::TopUpButton};
use crate::{
    games,
    session::{put, session},
    ui::{Icon, Options, Sheet},
    wings::from_drawer,
};

#[component]
pub fn TableMenu() -> impl IntoView {
    let session = session();
    let stage = session.stage;
    let (game, table) = (orders().game, orders().table);
    let [open, terms, guests, ledger, check, options, rules] = [false; 7].map(RwSignal::new);
    let opener = |label: &'static str, sheet: RwSignal<bool>| {
        view! { <button class="button" on:click=move |_| sheet.set(true)>{label}</button> }
    };
    Effect::new(move || {
        if !stage.is_host() {
            [terms, guests].into_iter().for_each(|sheet| put(sheet, false));
        }
    });
    let last_hand = Memo::new(move |_| {
        let finished =
            stage.scene.with(|scene| scene.hand_no.0.saturating_sub(scene.in_hand.into()));
        (finished > 0 && game != Game::Blackjack).then_some(HandNo(finished))
    });
    let seated = move || {
        stage.you().filter(|you| !you.waiting && stage.info(|table| table.status.is_live()))
    };
    let close_on_button = move |event: web_sys::MouseEvent| {
        // The close button's form must still be on the page when the browser submits it.
        if event_target::<web_sys::Element>(&event).matches("div > button").unwrap_or(false) {
            open.set(false);
        }
    };
    view! {
        <button class="tool" aria-label="Table menu" on:click=move |_| open.set(true)>
            <Icon name="menu" />
        </button>
        <Sheet open title="This table">
            {move || session.wallet().map(|chips| view! {
                <p class="hint">"Your wallet holds " <b>{chips.to_string()}</b> " chips."</p>
            })}
            {move || seated().filter(|_| stage.info(|table| table.time_bank_seconds > 0)).map(|you| view! {
                <p class="hint">"Your time bank holds " <b>{you.time_bank_seconds}</b> " s."</p>
            })}
            <div class="menu table-menu" on:click=close_on_button>
                <Show when=move || stage.is_host()>
                    {opener("Table settings", terms)}
                    {opener("Players", guests)}
                    <PauseButton />
                </Show>
                {opener("Ledger", ledger)}
                {move || last_hand.get().map(|hand| view! {
                    {opener("Check last deal", check)}
                    {(game == Game::Holdem).then(|| view! {
                        <a class="button" href=format!("/table/{table}/hand/{hand}")>"Replay last hand"</a>
                    })}
                })}
                {opener("Rules", rules)}
                {opener("Preferences", options)}
                <TopUpButton />
                {move || seated().map(|you| {
                    let (label, request) = if you.away {
                        ("I’m back", TableMove::Back)
                    } else {
                        ("Sit out", TableMove::Away)
                    };
                    view! {
                        <OrderButton label request />
                        {(you.leaving && !you.removed).then(|| view! {
                            <OrderButton label="Stay" request=TableMove::Stay />
                        })}
                    }
                })}
                <GetUpButton />
                <CloseButton />
                <a class="button" href="/">"Front room"</a>
            </div>
        </Sheet>
        <Sheet open=terms title="Table settings">{from_drawer(move |drawer| (drawer.terms)(terms))}</Sheet>
        <Sheet open=guests title="Players">{from_drawer(|drawer| (drawer.guests)())}</Sheet>
        <Sheet open=ledger title="Ledger">{from_drawer(|drawer| (drawer.ledger)())}</Sheet>
        <Sheet open=check title="Check the deal">
            {last_hand.get_untracked().map(|hand| {
                from_drawer(move |drawer| (drawer.check)(table, stage.log.read_value().hand(hand)))
            })}
        </Sheet>
        <Sheet open=options title="Preferences"><Options /></Sheet>
        <Sheet open=rules title="Rules"><div class="rules">{games::rules(game)}</div></Sheet>
    }
}

#[component]
pub fn OrderButton(
    label: &'static str,
    request: TableMove,
    #[prop(optional)] gold: bool,
) -> impl IntoView {
    let orders = orders();
    view! {
        <button
            class="button"
            class:gold=gold
            disabled=orders.busy()
            on:click=move |_| orders.ask(request)
        >
            {label}
        </button>
    }
}

#[component]
pub fn GetUpButton() -> impl IntoView {
    let (stage, orders) = (session().stage, orders());
    let staying = move || stage.you().is_some_and(|you| !you.leaving);
    view! {
        <Show when=move || staying() && stage.info(|table| table.can_leave)>
            <button class="button" disabled=orders.busy() on:click=move |_| orders.leave()>
                "Get up"
            </button>
        </Show>
    }
}

#[component]
pub fn CloseButton() -> impl IntoView {
    let (stage, table) = (session().stage, orders().table);
    view! {
        <Show when=move || stage.info(|table| table.can_close)>
            <form method="post" action=format!("/tables/{table}/close")>
                <button class="button">"Close table"</button>
            </form>
        </Show>
    }
}
