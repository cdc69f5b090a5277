//! The page of a night, which is also its invitation.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::{ids::NightId, protocol::ClubName};

use super::subpage::Subpage;
use crate::{
    nights::NightRoom,
    session::{NightNews, session},
    ui::{Loading, Missing},
};

#[derive(Clone, PartialEq)]
enum Lookup {
    Pending,
    Found(NightId),
    Missing,
    Closed(ClubName),
}

#[component]
pub fn NightPage() -> impl IntoView {
    let (session, params) = (session(), use_params_map());
    let id = Memo::new(move |_| params.read().get_str("id")?.parse::<NightId>().ok());
    Effect::new(move || id.get().into_iter().for_each(|id| session.watch_night(id)));
    // What a table's page was told is dropped, and asked for afresh.
    session.watch_nothing();
    let lookup = Memo::new(move |_| match (id.get(), &*session.night.news.read()) {
        (None, _) | (_, NightNews::Missing) => Lookup::Missing,
        (_, NightNews::Awaited) => Lookup::Pending,
        (_, NightNews::Found(night)) => Lookup::Found(night.id),
        (_, NightNews::Closed(club)) => Lookup::Closed(club.clone()),
    });
    let name =
        Signal::derive(move || session.night.read(|night| night.name.clone()).unwrap_or_default());
    move || {
        match lookup.get() {
        Lookup::Pending => view! { <Loading words="Finding the night…" /> }.into_any(),
        Lookup::Missing => view! { <Missing heading="There is no such night" detail="Check the link." /> }.into_any(),
        Lookup::Found(_) => view! { <Subpage title=name><NightRoom /></Subpage> }.into_any(),
        Lookup::Closed(ClubName { id, name }) => view! {
            <Subpage title=name>
                <section class="panel gate">
                    <p>"This night is for the members of a closed club."</p>
                    <a class="button gold" href=format!("/club/{id}")>"Go to the club, and ask to join"</a>
                </section>
            </Subpage>
        }
        .into_any(),
    }
    }
}
