//! Tells a player who is looking elsewhere that it is their turn.

use std::time::Duration;

use leptos::prelude::*;
use pete_shared::ids::Decision;

use super::{actions::actions, shown::shown_table};
use crate::{
    browser,
    session::{Session, session},
    sound::{self, Sound},
    ui::{call_in_title, focus_moves},
};

const BUZZ_MS: u32 = 120;

/// On the table's own page.
#[component]
pub fn TurnAlert() -> impl IntoView {
    let (shown, actions) = (shown_table(), actions());
    // A move that was chosen in advance needs nobody.
    let wanted = Memo::new(move |_| {
        let answered = actions.has_advance() || actions.busy().get();
        (shown.is_your_turn() && !answered).then(|| shown.info(|table| table.decision))
    });
    // The controls are drawn in this same turn of the event loop.
    raise(wanted, || set_timeout(focus_moves, Duration::ZERO));
}

/// On every other page: a notice that leads back to the table.
#[component]
pub fn TurnCall() -> impl IntoView {
    let (session, shown) = (session(), shown_table());
    let wanted = Memo::new(move |_| {
        let own = session.seated_at.read();
        let (own, scene) = own.as_ref().and_then(|own| Some((own, shown.scene_of(own)?)))?;
        let bets_close = scene.must_bet && own.info.deadline_ms.is_some();
        let elsewhere = !shown.is_following(own.info.id);
        (elsewhere && (scene.is_your_turn() || bets_close)).then_some(own.info.decision)
    });
    raise(wanted, || ());
    let href = move || session.own_table().map(|table| format!("/table/{table}"));
    view! {
        <Show when=move || wanted.read().is_some()>
            <p class="notice">"It is your turn." <a class="button gold" href=href>"Go and play"</a></p>
        </Show>
    }
}

/// The one place where "your turn" is raised, once for each decision at any table game.
fn raise(wanted: Memo<Option<Decision>>, then: fn()) {
    let session = session();
    Effect::new(move |alerted: Option<Option<Decision>>| {
        let (wanted, alerted) = (wanted.get(), alerted.flatten());
        if wanted.is_some() {
            call_in_title();
        }
        if wanted.is_some() && wanted != alerted {
            untrack(|| chime(session));
            then();
        }
        wanted.or(alerted)
    });
}

fn chime(session: Session) {
    sound::play(Sound::Turn);
    let navigator = window().navigator();
    if session.preferences.vibrate.get() && browser::method(&navigator, "vibrate").is_some() {
        navigator.vibrate_with_duration(BUZZ_MS);
    }
}
