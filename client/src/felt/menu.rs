//! The table's menu, and the sheets that it leads to. Each button shows only if it would succeed.

use leptos::prelude::*;
use pete_shared::{ids::HandNo, protocol::TableMove};

use super::{
    actions::{Actions, actions},
    extras::from_extras,
    game::Parts,
    hosting::{PauseButton, can_resume},
    shown::shown_table,
    top_up::TopUpButton,
    venue::Venue,
};
use crate::{
    session::{put, session},
    ui::{Icon, PreferenceFields, Sheet},
};

#[component]
pub fn TableMenu(parts: Parts) -> impl IntoView {
    let session = session();
    let shown = shown_table();
    let Actions { game, table, inviting, running_night, reading_rules: rules, .. } = actions();
    let [open, terms, guests, ledger, check, preferences] = [false; 6].map(RwSignal::new);
    let opener = |label: &'static str, sheet: RwSignal<bool>| {
        view! { <button class="button" on:click=move |_| sheet.set(true)>{label}</button> }
    };
    Effect::new(move || {
        if !shown.is_host() {
            [terms, guests].into_iter().for_each(|sheet| put(sheet, false));
        }
    });
    let last_hand = Memo::new(move |_| {
        let finished =
            shown.scene.with(|scene| scene.hand_no.0.saturating_sub(scene.in_hand.into()));
        (finished > 0 && game.has_sealed_deals()).then_some(HandNo(finished))
    });
    let seated = move || {
        shown.you().filter(|you| !you.waiting && shown.info(|table| table.status.is_live()))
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
            {move || session.wallet().filter(|_| shown.venue() == Venue::Wallet).map(|chips| view! {
                <p class="hint">"Your wallet holds " <b>{chips.to_string()}</b> " chips."</p>
            })}
            {move || seated().filter(|_| shown.info(|table| table.time_bank_seconds > 0)).map(|you| view! {
                <p class="hint">"Your time bank holds " <b>{you.time_bank_seconds}</b> " s."</p>
            })}
            {move || Some(shown.scene.read().queued_topup).filter(|chips| !chips.is_zero()).map(|chips| view! {
                <p class="hint">"A top-up of " <b>{chips.to_string()}</b> " arrives when this hand ends."</p>
            })}
            {(parts.choices)()}
            <div class="menu table-menu" on:click=close_on_button>
                <Show when=move || shown.is_host()>
                    {opener("Table settings", terms)}
                    {opener("Players", guests)}
                </Show>
                <Show when=move || shown.is_host() || can_resume(shown)>
                    <PauseButton />
                </Show>
                <Show when=move || shown.night().is_some_and(|night| night.can_host)>
                    {opener("Run the night", running_night)}
                </Show>
                <Show when=move || shown.venue() != Venue::Wallet fallback=move || opener("Ledger", ledger)>
                    {opener("Invite friends", inviting)}
                </Show>
                {move || last_hand.get().map(|hand| view! {
                    {opener("Check last deal", check)}
                    {parts.has_replays.then(|| view! {
                        <a class="button" href=format!("/table/{table}/hand/{hand}")>"Replay last hand"</a>
                    })}
                })}
                {opener("Rules", rules)}
                {opener("Preferences", preferences)}
                <TopUpButton />
                {move || seated().map(|you| {
                    let (label, request) = if you.away {
                        ("I’m back", TableMove::Back)
                    } else {
                        ("Sit out", TableMove::Away)
                    };
                    view! {
                        <ActionButton label request />
                        {(you.leaving && !you.removed).then(|| view! {
                            <ActionButton label="Stay" request=TableMove::Stay />
                        })}
                    }
                })}
                <GiveUpButton />
                <GetUpButton />
                <CloseButton />
                <HomeLink />
            </div>
        </Sheet>
        <Sheet open=terms title="Table settings">{from_extras(move |extras| (extras.terms)(terms, parts))}</Sheet>
        <Sheet open=guests title="Players">{from_extras(|extras| (extras.guests)())}</Sheet>
        <Sheet open=ledger title="Ledger">{from_extras(|extras| (extras.ledger)())}</Sheet>
        <Sheet open=check title="Check the deal">
            {last_hand.get_untracked().map(|hand| {
                from_extras(move |extras| (extras.check)(table, shown.log.read_value().hand(hand)))
            })}
        </Sheet>
        <Sheet open=preferences title="Preferences"><PreferenceFields /></Sheet>
        <Sheet open=rules title="Rules">{(parts.choices)()}{(parts.rules)(game)}</Sheet>
    }
}

/// It lies over the table's title.
#[component]
pub fn RulesButton() -> impl IntoView {
    let reading = actions().reading_rules;
    view! {
        <button class="rules-tool" aria-label="Rules in force" on:click=move |_| reading.set(true)>
            <Icon name="rules" />
        </button>
    }
}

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
