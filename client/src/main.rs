//! The browser client of Pete's Casino.

mod browser;
mod felt;
mod games;
mod net;
mod pages;
mod preferences;
mod rounds;
mod session;
mod ui;

use leptos::prelude::*;
use leptos_router::{
    components::{Route, Router, Routes},
    path,
};

use crate::{
    pages::{
        BoardPage, CagePage, DispatchPage, FrontRoom, HistoryPage, LeadersPage, Missing,
        ReplayPage, SheetPage, TablePage,
    },
    rounds::RoundPage,
    session::Session,
    ui::Notices,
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
    provide_context(Session::start());
    let art = concat!(include_str!("felt/cards.svg"), include_str!("ui/icons.svg"));
    view! {
        <div class="sprites" aria-hidden="true" inner_html=[art, rounds::ART].concat()></div>
        <Router>
            <Routes fallback=|| view! { <Missing heading="There is no such room" /> }>
                <Route path=path!("/") view=FrontRoom />
                <Route path=path!("/cage") view=CagePage />
                <Route path=path!("/adventure") view=BoardPage />
                <Route path=path!("/adventure/who/:token") view=SheetPage />
                <Route path=path!("/adventure/:guid") view=DispatchPage />
                <Route path=path!("/table/:id") view=TablePage />
                <Route path=path!("/table/:id/hand/:hand") view=ReplayPage />
                <Route path=path!("/history") view=HistoryPage />
                <Route path=path!("/leaderboard") view=LeadersPage />
                <Route path=path!("/play/:game") view=RoundPage />
            </Routes>
        </Router>
        <Notices />
    }
}
