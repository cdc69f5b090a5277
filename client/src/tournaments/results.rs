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
    let best = tournament.part(|view| Vec::from_iter(view.entries.iter().take(PODIUM).cloned()));
    let step = |EntryLine { name, place, prize, .. }: EntryLine| {
        let prize = (!prize.is_zero())
            .then(|| view! { <b class="net" data-sign="1">{prize.to_string()}</b> });
        Some(podium_step(place?, name, prize.into_any()))
    };
    view! { <ol class="podium baize-card" aria-label="Podium">{move || best.get().into_iter().map(step).collect_view()}</ol> }
}

fn as_text(view: &TournamentView, link: String) -> String {
    let places = view.entries.iter().filter_map(|line| {
        let prize = if line.prize.is_zero() { String::new() } else { format!(", {}", line.prize) };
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
