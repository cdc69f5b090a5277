//! A player's own past: their balance as a line, their plays, and other changes to their wallet.

mod balance;
mod changes;
mod plays;

use balance::Chart;
use changes::ChangeList;
use leptos::prelude::*;
use pete_shared::games::Game;
use plays::PlayList;

use super::{subpage::Subpage, welcome::ForPlayers};
use crate::{games, nights, ui::lazy_contents};

#[component]
pub fn HistoryPage() -> impl IntoView {
    view! {
        <Subpage title="Your history">
            <ForPlayers>
                <div class="spread">
                    <div class="column">
                        <Chart />
                        {lazy_contents(nights::own_figures(), |draw| draw())}
                        <ChangeList />
                        <PlayList />
                    </div>
                    <section class="panel">
                        <h2>"Take it with you"</h2>
                        <a class="button" download href="/api/history/plays.csv">"Your wallet’s plays, as CSV"</a>
                        <a class="button" download href="/api/history/night-plays.csv">"Your nights’ plays, as CSV"</a>
                        {exports()}
                    </section>
                </div>
            </ForPlayers>
        </Subpage>
    }
}

fn exports() -> impl IntoView {
    let links = Game::ALL.iter().flat_map(|&game| games::exports(game)).map(|export| {
        view! {
            <a class="button" download href=export.address>{export.label}</a>
            <p class="hint">{export.hint}</p>
        }
    });
    links.collect_view()
}
