//! Which page each address shows.

use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use super::{round::game_in_address, split::Page, table::table_in_address};
use crate::{
    felt::shown_table,
    games, rounds,
    session::session,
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
                <Route path=path!("/night/:id") view=|| Page::Night.view() />
                <Route path=path!("/tournament/:id") view=|| Page::Tournament.view() />
                <Route path=path!("/tournament/:id/clock") view=|| Page::Clock.view() />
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

/// Asks for the table, and then for its game's chunk, while the code that draws it is still on its way.
#[component]
fn TableRoute() -> impl IntoView {
    let (session, shown, id) = (session(), shown_table(), table_in_address());
    Effect::new(move || id.get().into_iter().for_each(|id| session.watch_table(id)));
    Effect::new(move || {
        if let Some(game) = shown.game.get() {
            load_chunk(games::parts(game));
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
