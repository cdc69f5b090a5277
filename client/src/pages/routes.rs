//! Which page each address shows.

use std::str::FromStr;

use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use super::{address::id_in_address, round::game_in_address, split::Page};
use crate::{
    felt::shown_table,
    games, rounds,
    session::{Session, session},
    ui::{Missing, load_chunk},
};

#[component]
pub fn Routes() -> impl IntoView {
    view! {
        <Router>
            <FlatRoutes fallback=|| view! { <Missing heading="We couldn’t find that page" /> }>
                <Route path=path!("/") view=|| Page::Front.view() />
                <Route path=path!("/cage") view=|| Page::Cage.view() />
                <Route path=path!("/adventure") view=|| Page::Board.view() />
                <Route path=path!("/adventure/who/:token") view=|| Page::Sheet.view() />
                <Route path=path!("/adventure/run/:id") view=|| Page::Run.view() />
                <Route path=path!("/adventure/:guid") view=|| Page::OffBoard.view() />
                <Route path=path!("/table/:id") view=TableRoute />
                <Route path=path!("/table/:id/hand/:hand") view=|| Page::Replay.view() />
                <Route path=path!("/night/:id") view=|| watching(Session::watch_night, Page::Night) />
                <Route path=path!("/tournament/:id") view=|| watching(Session::watch_tournament, Page::Tournament) />
                <Route path=path!("/tournament/:id/clock") view=|| watching(Session::watch_tournament, Page::Clock) />
                <Route path=path!("/club/:id") view=|| Page::Club.view() />
                <Route path=path!("/history") view=|| Page::History.view() />
                <Route path=path!("/leaderboard") view=|| Page::Leaders.view() />
                <Route path=path!("/play/:game") view=RoundRoute />
                <Route path=path!("/rules") view=|| Page::Rules.view() />
                <Route path=path!("/rules/:game") view=|| Page::Rules.view() />
            </FlatRoutes>
        </Router>
    }
}

/// Asks for the night or the tournament while the code that draws it is still on its way.
fn watching<Id: Copy + FromStr + PartialEq + Send + Sync + 'static>(
    watch: fn(Session, Id),
    page: Page,
) -> AnyView {
    let (session, id) = (session(), id_in_address());
    Effect::new(move || id.get().into_iter().for_each(|id| watch(session, id)));
    // What a table's page was told is dropped, and asked for afresh.
    session.watch_nothing();
    page.view()
}

/// Asks for the table, and then for its game's chunk, while the code that draws it is still on its way.
#[component]
fn TableRoute() -> impl IntoView {
    let (session, shown, id) = (session(), shown_table(), id_in_address());
    Effect::new(move || id.get().into_iter().for_each(|id| session.watch_table(id)));
    Effect::new(move || {
        if let Some(game) = shown.game.get() {
            load_chunk(games::drawings_of(game));
        }
    });
    Page::Table.view()
}

/// Asks for the game's chunk together with the page's.
#[component]
fn RoundRoute() -> impl IntoView {
    if let Some(game) = game_in_address().get_untracked() {
        load_chunk(rounds::parts(game));
    }
    Page::Round.view()
}
