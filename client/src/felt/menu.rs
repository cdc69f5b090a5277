//! What the table's menu holds.

use leptos::prelude::*;
use pete_shared::{ids::HandNo, protocol::TableMove};

use super::{
    actions::{Actions, actions},
    buttons::{ActionButton, CloseButton, GetUpButton, GiveUpButton, HomeLink},
    game::Parts,
    hosting::{PauseButton, can_resume},
    top_up::TopUpButton,
    venue::Venue,
};

/// Whether the menu is open, and each sheet that only it leads to.
#[derive(Clone, Copy, Default)]
pub struct Menu {
    pub open: RwSignal<bool>,
    pub terms: RwSignal<bool>,
    pub guests: RwSignal<bool>,
    pub ledger: RwSignal<bool>,
    pub check: RwSignal<bool>,
    pub preferences: RwSignal<bool>,
    pub avatar: RwSignal<bool>,
}

/// The last hand that is over, if its deal can be checked.
pub fn last_hand(Actions { shown, game, .. }: Actions) -> Option<HandNo> {
    let finished = shown.scene.with(|scene| scene.hand_no.0.saturating_sub(scene.in_hand.into()));
    (finished > 0 && game.has_sealed_deals()).then_some(HandNo(finished))
}

pub fn contents(menu: Menu, parts: Parts) -> AnyView {
    let actions @ Actions {
        session,
        shown,
        game,
        table,
        inviting,
        running_night,
        reading_rules: rules,
        ..
    } = actions();
    let Menu { open, terms, guests, ledger, check, preferences, avatar } = menu;
    let last_hand = Memo::new(move |_| last_hand(actions));
    let opener = |label: &'static str, sheet: RwSignal<bool>| {
        view! { <button class="button" on:click=move |_| sheet.set(true)>{label}</button> }
    };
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
        {move || session.wallet().filter(|_| shown.venue() == Venue::Wallet).map(|chips| view! {
            <p class="hint">"Your wallet holds " <b>{chips.to_string()}</b> " chips."</p>
        })}
        {move || seated().filter(|_| shown.info(|table| table.time_bank_seconds > 0)).map(|you| view! {
            <p class="hint">"Your time bank holds " <b>{you.time_bank_seconds}</b> " s."</p>
        })}
        {move || Some(shown.scene.read().queued_topup).filter(|chips| !chips.is_zero()).map(|chips| view! {
            <p class="hint">"A top-up of " <b>{chips.to_string()}</b> " arrives when this hand ends."</p>
        })}
        {(parts.choices)(game)}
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
            {move || session.is_signed_in().then(|| opener("Choose your avatar", avatar))}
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
    }
    .into_any()
}
