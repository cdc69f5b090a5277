//! Lists of nights and clubs, and the front room's way to new ones.

use leptos::prelude::*;
use pete_shared::{
    ids::NightId,
    protocol::{ClubName, Clubs, NightStatus, NightSummary, Nights},
};

use super::parts;
use crate::{
    felt::NewcomerSheet,
    session::session,
    ui::{Sheet, day_and_time, dotted, fetched, lazy_contents, loaded, older},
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
                {lazy_contents(parts(), |parts| (parts.plan_form)())}
            </NewcomerSheet>
            <Sheet open=founding title="Start a club">{lazy_contents(parts(), |parts| (parts.club_form)())}</Sheet>
            <Sheet open=looking_back title="All your nights">{night_page("/api/nights".to_owned(), None)}</Sheet>
        </section>
    }
}

pub fn night_page(route: String, before: Option<NightId>) -> AnyView {
    let url = before.map_or(route.clone(), |before| format!("{route}?before={before}"));
    let answer = fetched(move || Some(url.clone()));
    let draw = move |Nights { nights, older }| {
        (night_list(nights), older_nights(route.clone(), older)).into_any()
    };
    (move || loaded(answer.get(), &draw)).into_any()
}

pub fn older_nights(route: String, before: Option<NightId>) -> Option<AnyView> {
    before.map(|_| older("Earlier nights", false, move || night_page(route.clone(), before)))
}

pub fn night_list(nights: Vec<NightSummary>) -> impl IntoView {
    view! { <ul>{nights.into_iter().map(night_row).collect_view()}</ul> }
}

pub fn summary(night: &NightSummary) -> String {
    let time = night
        .starts_at_ms
        .or(night.ended_ms)
        .map(|at| day_and_time(at.seconds()))
        .unwrap_or_default();
    let state = match (night.status, &night.winner, night.winner_net) {
        (NightStatus::Planned, ..) => format!("{} coming", night.players),
        (NightStatus::Running, ..) => "Playing now".to_owned(),
        (NightStatus::Ended, Some(winner), Some(net)) => format!("{winner} {net}"),
        (NightStatus::Ended, ..) => "Over".to_owned(),
        (NightStatus::Cancelled, ..) => "Called off".to_owned(),
    };
    dotted([night.game.offer().title.to_owned(), time, state])
}

fn night_row(night: NightSummary) -> impl IntoView {
    let verb = if night.status == NightStatus::Ended { "Results" } else { "Open" };
    listing(format!("/night/{}", night.id), night.name.clone(), summary(&night), verb)
}

fn listing(href: String, name: String, particulars: String, verb: &'static str) -> impl IntoView {
    view! {
        <li>
            <a class="listing" href=href>
                <span class="listing-words"><b><bdi>{name}</bdi></b><small>{particulars}</small></span>
                <span class="listing-verb">{verb}</span>
            </a>
        </li>
    }
}
