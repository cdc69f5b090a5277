//! The tournaments of the front room and of a club, and the way to new ones.

use leptos::prelude::*;
use pete_shared::protocol::{ClubView, TournamentStatus, TournamentSummary, Tournaments};

use super::split::forms;
use crate::{
    felt::{NewcomerSheet, Venue},
    gatherings::listing,
    ui::{SheetButton, day_and_time, dotted, fetched, lazy_contents, looking_again},
};

/// The front room shows the live ones, and the last of the viewer's past ones.
const PAST_SHOWN: usize = 2;

#[component]
pub fn TournamentList() -> impl IntoView {
    let ([planning, starting], look) = ([false; 2].map(RwSignal::new), looking_again());
    let all = fetched::<Tournaments>(move || {
        look.track();
        Some("/api/tournaments".to_owned())
    });
    let rows = move || {
        let mut rows = all.get()?.ok()?.tournaments;
        rows.retain(|row| row.status.is_live() || row.entered);
        rows.truncate(rows.iter().filter(|row| row.status.is_live()).count() + PAST_SHOWN);
        Some(list(rows))
    };
    view! {
        <section class="panel nights" aria-label="Tournaments">
            <h2>"Tournaments"</h2>
            <div class="pair">
                <button class="button" on:click=move |_| planning.set(true)>"Host a tournament"</button>
                <button class="button" on:click=move |_| starting.set(true)>"Sit-and-go with bots"</button>
            </div>
            {rows}
            <NewcomerSheet open=planning title="Host a tournament">
                {lazy_contents(forms(), |forms| (forms.plan)(None))}
            </NewcomerSheet>
            <NewcomerSheet open=starting title="Sit-and-go with bots">
                {lazy_contents(forms(), |forms| (forms.sit_and_go)())}
            </NewcomerSheet>
        </section>
    }
}

pub fn club_panel(club: Memo<ClubView>) -> AnyView {
    let (id, rows) =
        (club.read_untracked().id, Memo::new(move |_| club.read().tournaments.clone()));
    let can_host = move || club.read().can_host;
    view! {
        <Show when=move || can_host() || !rows.read().is_empty()>
            <section class="panel" aria-label="Tournaments">
                <h2>"Tournaments"</h2>
                {move || list(rows.get())}
                <Show when=can_host>
                    <SheetButton title="Plan a tournament">
                        {lazy_contents(forms(), move |forms| (forms.plan)(Some(id)))}
                    </SheetButton>
                </Show>
            </section>
        </Show>
    }
    .into_any()
}

fn list(rows: Vec<TournamentSummary>) -> impl IntoView {
    view! { <ul>{rows.into_iter().map(row).collect_view()}</ul> }
}

fn row(row: TournamentSummary) -> impl IntoView {
    let TournamentSummary { entry_count, left, level, .. } = row;
    let state = match (row.status, row.entrants, &row.winner) {
        (TournamentStatus::Registering, Some(all), _) => format!("{entry_count} of {all} entered"),
        (TournamentStatus::Registering, ..) => format!("{entry_count} entered"),
        (TournamentStatus::Running, ..) => format!("Level {level}, {left} left"),
        (TournamentStatus::Finished, _, Some(winner)) => format!("{winner} won"),
        (TournamentStatus::Finished, ..) => "Over".to_owned(),
        (TournamentStatus::Cancelled, ..) => "Called off".to_owned(),
    };
    let verb = match row.status {
        TournamentStatus::Finished => "Results",
        _ if row.registration_open && !row.entered => "Enter",
        _ => "Open",
    };
    let cost =
        if row.buyin.is_zero() { "Free".to_owned() } else { format!("Buy-in {}", row.buyin) };
    let time = row.starts_at_ms.map(|at| day_and_time(at.seconds())).unwrap_or_default();
    listing(Venue::Tournament(row.id).path(), row.name, dotted([cost, time, state]), verb)
}
