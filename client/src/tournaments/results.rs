//! How a tournament ended.

use leptos::prelude::*;
use pete_shared::{
    protocol::{EntryLine, Payment, TournamentView},
    tournament::ordinal,
};

use super::tournament::Tournament;
use crate::{browser, gatherings::podium_step, ui::Shareable};

const PODIUM: usize = 3;

#[component]
pub fn Podium(tournament: Tournament) -> impl IntoView {
    let best = tournament.part(|view| {
        // It would be unfair to show only some of those who tie.
        let left_off = view.entries.get(PODIUM).and_then(|line| line.place);
        let best = view.entries.iter().take(PODIUM).filter(|line| line.place != left_off);
        Vec::from_iter(best.cloned())
    });
    let step = |line: EntryLine| {
        let won = (!line.won().is_zero())
            .then(|| view! { <b class="net" data-sign="1">{line.won().to_string()}</b> });
        Some(podium_step(line.place?, line.player, line.name, won.into_any()))
    };
    view! { <ol class="podium baize-card" aria-label="Podium">{move || best.get().into_iter().map(step).collect_view()}</ol> }
}

fn as_text(view: &TournamentView, link: String) -> String {
    let places = view.entries.iter().filter_map(|line| {
        let prize = if line.won().is_zero() { String::new() } else { format!(", {}", line.won()) };
        Some(format!("{} {}{prize}", ordinal(line.place?), line.name))
    });
    let payments = view
        .payments
        .iter()
        .map(|Payment { from, to, amount }| format!("{from} pays {to} {amount}"));
    Vec::from_iter([view.name.clone()].into_iter().chain(places).chain(payments).chain([link]))
        .join("\n")
}

#[component]
pub fn ResultsText(tournament: Tournament) -> impl IntoView {
    let text = as_text(&tournament.view.read_untracked(), browser::site() + &tournament.path());
    view! { <Shareable label="The results as text" copy="Copy for a chat" text /> }
}
