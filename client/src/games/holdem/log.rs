//! The ways to this hand's log and the last one's. A wide screen has this hand's always on show.

use leptos::{prelude::*, wasm_split::wasm_split};
use pete_shared::{games::holdem::View, ids::HandNo};

use super::log_lines;
use crate::{
    chunks::{Draw, Loaded},
    felt::{actions, last_hand},
    session::put,
    ui::{Sheet, lazy_contents, lazy_extra},
};

#[wasm_split(tables_sheets, wasm_split_path = leptos::wasm_split, fallible)]
fn running_log() -> Loaded<Draw> {
    Ok(log_lines::running)
}

#[wasm_split(tables_past, wasm_split_path = leptos::wasm_split, fallible)]
fn past_log() -> Loaded<fn(HandNo) -> AnyView> {
    Ok(log_lines::past)
}

pub fn beside(view: Memo<View>) -> AnyView {
    let actions = actions();
    let (reading, looking_back) = (RwSignal::new(false), RwSignal::new(false));
    let is_dealt = Memo::new(move |_| view.read().hand_no > HandNo(0));
    let has_last = Memo::new(move |_| last_hand(actions).is_some());
    // Neither sheet may hide a turn that has just come.
    let turn = Memo::new(move |_| actions.shown.is_your_turn());
    Effect::new(move || {
        if turn.get() {
            [reading, looking_back].into_iter().for_each(|sheet| put(sheet, false));
        }
    });
    let tool =
        |class: &'static str, label: &'static str, shown: Memo<bool>, open: RwSignal<bool>| {
            move || {
                shown.get().then(
                || view! { <button class=class on:click=move |_| open.set(true)>{label}</button> },
            )
            }
        };
    view! {
        {tool("corner this-hand", "This hand", is_dealt, reading)}
        {tool("corner last-hand", "Last hand", has_last, looking_back)}
        <aside class="hand-log" aria-label="Hand log">
            <h2>"This hand"</h2>
            {move || is_dealt.get().then(|| lazy_extra(running_log(), |draw| draw()))}
        </aside>
        <Sheet open=reading title="This hand">{lazy_contents(running_log(), |draw| draw())}</Sheet>
        <Sheet open=looking_back title="Last hand">
            {untrack(|| last_hand(actions)).map(|hand| lazy_contents(past_log(), move |draw| draw(hand)))}
        </Sheet>
    }
    .into_any()
}
