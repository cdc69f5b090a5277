//! The browser client of Pete's Casino.

mod browser;
mod chunks;
mod felt;
mod games;
mod gatherings;
mod memory;
mod net;
mod nights;
mod pages;
mod preferences;
mod rounds;
mod session;
mod sound;
mod tournaments;
mod ui;

use leptos::prelude::*;

use crate::{
    felt::{CARD_ART, ShownTable, TurnCall},
    pages::Routes,
    preferences::Preferences,
    session::Session,
    tournaments::EntryCall,
    ui::{ICONS, Notices},
};

fn main() {
    console_error_panic_hook::set_once();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    ui::guard_taps();
    mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let preferences = Preferences::load();
    let shown = ShownTable::new(games::HOOKS, preferences);
    provide_context(shown);
    provide_context(Session::start(preferences, Callback::new(move |update| shown.take(update))));
    sound::install(preferences);
    view! {
        {ui::sprites(&[CARD_ART, ICONS])}
        <Routes />
        <Notices><TurnCall /><EntryCall /></Notices>
    }
}
