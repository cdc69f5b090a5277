//! The page of a night or a tournament, which is also its invitation.

use std::str::FromStr;

use leptos::prelude::*;
use pete_shared::protocol::ClubName;

use super::{address::id_in_address, subpage::Subpage};
use crate::{
    nights::NightRoom,
    session::{News, Watched, session},
    tournaments,
    ui::{Loading, Missing},
};

#[derive(Clone, PartialEq)]
enum Lookup<Id> {
    Pending,
    Found(Id),
    Missing,
    Closed(ClubName),
}

pub fn night_page() -> AnyView {
    let session = session();
    page("There is no such night", session.night, move || {
        let name = Signal::derive(move || {
            session.night.read(|night| night.name.clone()).unwrap_or_default()
        });
        view! { <Subpage title=name><NightRoom /></Subpage> }.into_any()
    })
}

pub fn tournament_page() -> AnyView {
    let session = session();
    of_tournament(move || {
        let name = Signal::derive(move || {
            session.tournament.read(|view| view.name.clone()).unwrap_or_default()
        });
        view! { <Subpage title=name>{tournaments::room()}</Subpage> }.into_any()
    })
}

pub fn clock_page() -> AnyView {
    of_tournament(tournaments::television)
}

fn of_tournament(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    page("There is no such tournament", session().tournament, draw)
}

fn page<Id: Copy + PartialEq + FromStr + Send + Sync + 'static, V: Send + Sync + 'static>(
    missing: &'static str,
    watched: Watched<Id, V>,
    draw: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let id = id_in_address::<Id>();
    let lookup = Memo::new(move |_| match (id.get(), &*watched.news.read()) {
        (None, _) | (_, News::Missing) => Lookup::Missing,
        (_, News::Awaited) => Lookup::Pending,
        (Some(id), News::Found(_)) => Lookup::Found(id),
        (_, News::Closed(club)) => Lookup::Closed(club.clone()),
    });
    let contents = move || match lookup.get() {
        Lookup::Pending => view! { <Loading words="Finding your game…" /> }.into_any(),
        Lookup::Missing => {
            view! { <Missing heading=missing detail="Check the link." /> }.into_any()
        }
        Lookup::Found(_) => untrack(&draw),
        Lookup::Closed(club) => gate(club),
    };
    contents.into_any()
}

fn gate(ClubName { id, name }: ClubName) -> AnyView {
    view! {
        <Subpage title=name>
            <section class="panel gate">
                <p>"This game is for the members of a closed club."</p>
                <a class="button gold" href=format!("/club/{id}")>"Go to the club, and ask to join"</a>
            </section>
        </Subpage>
    }
    .into_any()
}
