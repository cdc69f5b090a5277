//! The page of a club, which is the link that a group pins.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::protocol::ClubView;

use super::subpage::Subpage;
use crate::{
    browser::url_escape,
    nights::ClubRoom,
    session::session,
    tournaments,
    ui::{Loading, Missing, fetched, looking_again},
};

#[component]
pub fn ClubPage() -> impl IntoView {
    session().watch_nothing();
    let (params, changed) = (use_params_map(), looking_again());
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
            view! { <Subpage title=name><ClubRoom view changed tournaments=tournaments::club_panel /></Subpage> }.into_any()
        }
    }
}
