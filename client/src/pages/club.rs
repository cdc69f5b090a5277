//! The page of a club, which is the link that a group pins.

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::protocol::ClubView;

use super::subpage::Subpage;
use crate::{
    browser::{self, url_escape},
    nights::ClubRoom,
    session::session,
    ui::{Loading, Missing, fetched, ticker},
};

/// A club has no feed, and someone may be waiting at its door.
const LOOK_EVERY: Duration = Duration::from_secs(5);

#[component]
pub fn ClubPage() -> impl IntoView {
    session().watch_nothing();
    let (params, tick, changed) = (use_params_map(), ticker(LOOK_EVERY), Trigger::new());
    let look = move |(): &(), _: Option<&()>, _: Option<()>| {
        if !browser::is_hidden() {
            changed.notify();
        }
    };
    Effect::watch(move || tick.track(), look, false);
    let answer = fetched::<ClubView>(move || {
        changed.track();
        Some(format!("/api/clubs/{}", url_escape(params.read().get_str("id")?)))
    });
    let lookup = Memo::new(move |_| answer.get().map(|answer| answer.map(|club| club.id)));
    move || match (lookup.get(), answer.get_untracked()) {
        (_, None) => view! { <Loading words="Finding the club…" /> }.into_any(),
        (_, Some(Err(why))) => {
            view! { <Missing heading="There is no such club" detail=why.error /> }.into_any()
        }
        (_, Some(Ok(first))) => {
            let view =
                Memo::new(move |_| answer.get().and_then(Result::ok).unwrap_or(first.clone()));
            let name = Signal::derive(move || view.read().name.clone());
            view! { <Subpage title=name><ClubRoom view changed /></Subpage> }.into_any()
        }
    }
}
