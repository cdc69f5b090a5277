//! The browser client of Pete's Casino.

mod browser;
mod felt;
mod games;
mod net;
mod pages;
mod preferences;
mod rounds;
mod session;
mod sound;
mod ui;
mod wings;

use leptos::prelude::*;
use leptos_router::{
    components::{FlatRoutes, Route, Router},
    path,
};

use crate::{
    pages::{Missing, TableDoor},
    session::Session,
    ui::Notices,
    wings::Page,
};

fn main() {
    console_error_panic_hook::set_once();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let session = Session::start();
    provide_context(session);
    sound::install(session.preferences);
    let art = concat!(include_str!("felt/cards.svg"), include_str!("ui/icons.svg"));
    view! {
        <div class="sprites" aria-hidden="true" inner_html=[art, rounds::ART].concat()></div>
        <Router>
            <FlatRoutes fallback=|| view! { <Missing heading="There is no such room" /> }>
                <Route path=path!("/") view=|| Page::Front.view() />
                <Route path=path!("/cage") view=|| Page::Cage.view() />
                <Route path=path!("/adventure") view=|| Page::Board.view() />
                <Route path=path!("/adventure/who/:token") view=|| Page::Sheet.view() />
                <Route path=path!("/adventure/:guid") view=|| Page::Dispatch.view() />
                <Route path=path!("/table/:id") view=TableDoor />
                <Route path=path!("/table/:id/hand/:hand") view=|| Page::Replay.view() />
                <Route path=path!("/history") view=|| Page::History.view() />
                <Route path=path!("/leaderboard") view=|| Page::Leaders.view() />
                <Route path=path!("/play/:game") view=|| Page::Round.view() />
                <Route path=path!("/rules") view=|| Page::Rules.view() />
                <Route path=path!("/rules/:game") view=|| Page::Rules.view() />
            </FlatRoutes>
        </Router>
        <Notices />
    }
}
