//! Tells a player who is looking elsewhere that it is their turn.

use std::time::Duration;

use leptos::prelude::*;
use pete_shared::ids::Decision;

use super::{actions::actions, shown::shown_table};
use crate::{
    browser,
    session::{Session, session},
    sound::{self, Sound},
    ui::{focus_moves, set_title},
};

const BUZZ_MS: u32 = 120;

/// Keeps the tab's title, which is `title` unless the table is waiting for the viewer.
#[component]
pub fn TurnAlert(#[prop(into)] title: Signal<String>) -> impl IntoView {
    let (session, actions) = (session(), actions());
    let shown = shown_table();
    // A move that was chosen in advance needs nobody.
    let wanted = Memo::new(move |_| {
        let answered = actions.has_advance() || actions.busy().get();
        (shown.is_your_turn() && !answered).then(|| shown.info(|table| table.decision))
    });
    Effect::new(move |alerted: Option<Option<Decision>>| {
        let (wanted, alerted) = (wanted.get(), alerted.flatten());
        if wanted.is_some() && wanted != alerted {
            untrack(|| your_turn(session));
        }
        wanted.or(alerted)
    });
    Effect::new(move || {
        let lead = if wanted.read().is_some() { "Your turn".to_owned() } else { title.get() };
        set_title(&lead);
    });
}

/// The one place where "your turn" is raised, once for each decision at any table game.
fn your_turn(session: Session) {
    sound::play(Sound::Turn);
    // The controls are drawn in this same turn of the event loop.
    set_timeout(focus_moves, Duration::ZERO);
    let navigator = window().navigator();
    if session.preferences.vibrate.get() && browser::method(&navigator, "vibrate").is_some() {
        navigator.vibrate_with_duration(BUZZ_MS);
    }
}
