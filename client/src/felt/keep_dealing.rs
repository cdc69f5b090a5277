//! Dealing the next hand for someone who is alone with bots, if they have asked for that. It is this
//! page that deals, so nothing is played once it is closed or out of sight.

use gloo::timers::callback::Interval;
use leptos::prelude::*;
use pete_shared::protocol::TableMove;

use super::actions::actions;
use crate::{browser, ui::Switch};

/// Long enough to read how the last hand ended.
const PAUSE_MS: u32 = 2500;

/// Whether the next hand waits for the viewer alone. The first, and a rematch, are theirs to ask for.
pub fn may_keep_dealing() -> Memo<bool> {
    let shown = actions().shown;
    Memo::new(move |_| {
        let scene = shown.scene.read();
        let people = scene.players.iter().flatten().filter(|player| !player.bot).count();
        let is_waited_for =
            shown.info(|table| table.deadline_ms.is_none() && table.waiting.is_empty());
        people == 1 && is_waited_for && scene.can_deal && !scene.rematch && scene.hand_no.0 > 0
    })
}

#[component]
pub fn KeepDealing() -> impl IntoView {
    let actions = actions();
    let on = actions.session.preferences.keep_dealing;
    let deal = move || {
        let is_reading = document().query_selector("dialog[open]").is_ok_and(|it| it.is_some());
        if !is_reading && !browser::is_hidden() {
            untrack(|| actions.ask(TableMove::Deal));
        }
    };
    // The effect keeps its timer, and cancels it by dropping it.
    Effect::new(move |_: Option<Option<Interval>>| on.get().then(|| Interval::new(PAUSE_MS, deal)));
    view! { <Switch label="Keep dealing" hint="" on /> }
}
