//! The front room's way to a player's nights and clubs, and to new ones.

use leptos::prelude::*;
use pete_shared::protocol::{ClubName, Clubs, Nights};

use super::{
    lists::{night_list, night_page},
    split::{club_form, plan_form},
};
use crate::{
    felt::NewcomerSheet,
    gatherings::listing,
    session::session,
    ui::{Sheet, fetched, lazy_contents},
};

/// The front room shows the live nights and the last of the rest.
const PAST_SHOWN: usize = 2;

#[component]
pub fn YourNights() -> impl IntoView {
    let (session, [planning, founding, looking_back]) = (session(), [false; 3].map(RwSignal::new));
    let own = move |path: &str| session.is_signed_in().then(|| path.to_owned());
    let (nights, clubs) = (
        fetched::<Nights>(move || own("/api/nights")),
        fetched::<Clubs>(move || own("/api/clubs")),
    );
    let nights = move || {
        let Nights { mut nights, older } = nights.get()?.ok()?;
        let shown = nights.iter().filter(|night| night.status.is_live()).count() + PAST_SHOWN;
        let more = (older.is_some() || nights.len() > shown).then(|| {
            view! { <button class="button" on:click=move |_| looking_back.set(true)>"All your nights"</button> }
        });
        nights.truncate(shown);
        Some((night_list(nights), more))
    };
    let club = |ClubName { id, name }| {
        listing(format!("/club/{id}"), name, "Your club".to_owned(), "Visit")
    };
    view! {
        <section class="panel nights" aria-label="Nights">
            <button class="door" on:click=move |_| planning.set(true)>
                <b>"Host a night"</b>
                <small>"One link for your friends, with its own chips and ledger"</small>
            </button>
            {nights}
            <ul>{move || Some(clubs.get()?.ok()?.clubs.into_iter().map(club).collect_view())}</ul>
            <Show when=move || session.is_signed_in()>
                <button class="button" on:click=move |_| founding.set(true)>"Start a club"</button>
            </Show>
            <NewcomerSheet open=planning title="Host a night">
                {lazy_contents(plan_form(), |draw| draw())}
            </NewcomerSheet>
            <Sheet open=founding title="Start a club">{lazy_contents(club_form(), |draw| draw())}</Sheet>
            <Sheet open=looking_back title="All your nights">{night_page("/api/nights".to_owned(), None)}</Sheet>
        </section>
    }
}
