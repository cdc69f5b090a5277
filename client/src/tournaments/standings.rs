//! A tournament's players, prizes, tables and levels.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{EntryLine, TournamentStatus, TournamentTable, TournamentView},
    tournament::ordinal,
};

use super::tournament::{Tournament, unspoilt};
use crate::ui::{SheetButton, entry, face_of, fetched, hint, loaded};

/// The rest of a long list of prizes is under the players, once they have been won.
const PRIZES_SHOWN: usize = 10;

#[component]
pub fn Players(tournament: Tournament) -> impl IntoView {
    let lines = unspoilt(move || tournament.view.with(|view| (view.entries.clone(), view.status)));
    let has_more = tournament.part(|view| view.entries.len() < view.entry_count as usize);
    let everyone = move || {
        let whole = fetched(move || Some(format!("/api/tournaments/{}", tournament.id)));
        move || loaded(whole.get(), |view: TournamentView| table(view.entries, view.status))
    };
    view! {
        {move || {
            let (lines, status) = lines.get();
            table(lines, status)
        }}
        <Show when=move || has_more.get()><SheetButton title="Every entry">{everyone()}</SheetButton></Show>
    }
}

fn table(lines: Vec<EntryLine>, status: TournamentStatus) -> AnyView {
    if lines.is_empty() {
        return hint("Nobody has entered.");
    }
    let (has_begun, is_running) =
        (status != TournamentStatus::Registering, status == TournamentStatus::Running);
    let row = move |line: EntryLine| {
        let (won, EntryLine { player, name, stack, rank, place, you, .. }) = (line.won(), line);
        let face = face_of(player, &name);
        let chips = if place.is_some() { "Out".to_owned() } else { stack.to_string() };
        view! {
            <tr class:you=you>
                <th scope="row">{place.or(rank).filter(|_| has_begun).map(|place| view! { <span class="place">{place}</span> })}{face}<bdi>{name}</bdi></th>
                {is_running.then(|| view! { <td>{chips}</td> })}
                {has_begun.then(|| view! { <td>{(!won.is_zero()).then(|| won.to_string())}</td> })}
            </tr>
        }
    };
    view! {
        <table class="sums">
            <thead>
                <tr>
                    <th>"Player"</th>
                    {is_running.then(|| view! { <th>"Chips"</th> })}
                    {has_begun.then(|| view! { <th>"Won"</th> })}
                </tr>
            </thead>
            <tbody>{lines.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

#[component]
pub fn Prizes(tournament: Tournament) -> impl IntoView {
    let prizes = tournament.part(|view| {
        let prizes = if view.ended_by_deal { Vec::new() } else { view.prizes.clone() };
        let reentries = view.terms.reentries.filter(|count| *count > 0 && view.registration_open);
        (prizes, view.registration_open, view.terms.bounty, view.ended_by_deal, reentries)
    });
    move || {
        let (prizes, may_grow, bounty, by_deal, reentries) = prizes.get();
        let row = |(place, prize): (u32, &Chips)| view! { <li><span>{ordinal(place)}</span><b>{prize.to_string()}</b></li> };
        let rows = (1..).zip(&prizes).take(PRIZES_SHOWN).filter(|(_, prize)| !prize.is_zero());
        let least = prizes.last().filter(|_| prizes.len() > PRIZES_SHOWN);
        let notes = [
            by_deal.then(|| {
                "The players made a deal, and split the prizes by their stacks.".to_owned()
            }),
            reentries.map(|count| format!("Re-entries for each player: {count}.")),
            least.map(|least| format!("{} places are paid, down to {least}.", prizes.len())),
            bounty
                .filter(|bounty| !bounty.is_zero())
                .map(|bounty| format!("Each knock-out wins {bounty}.")),
            tournament
                .view
                .read_untracked()
                .terms
                .buyin
                .is_zero()
                .then(|| "This one is just for the glory.".to_owned())
                .or(may_grow.then(|| "The prizes grow with each entry.".to_owned())),
        ];
        view! {
            <ol class="prizes" aria-label="Prizes">{rows.map(row).collect_view()}</ol>
            <small>{Vec::from_iter(notes.into_iter().flatten()).join(" ")}</small>
        }
    }
}

#[component]
pub fn Tables(tournament: Tournament) -> impl IntoView {
    let tables = unspoilt(move || {
        tournament
            .view
            .with(|view| (view.seating.clone(), view.you.as_ref().and_then(|you| you.table)))
    });
    let rows = move || {
        let (tables, own) = tables.get();
        let row = |TournamentTable { id, number, players }: TournamentTable| {
            let link = view! { <a class="button" href=format!("/table/{id}")>{if own == Some(id) { "Yours" } else { "Watch" }}</a> };
            entry(format!("Table {number}"), format!("{players} playing"), link)
        };
        tables.into_iter().map(row).collect_view()
    };
    view! { <ul class="short-list" aria-label="Tables">{rows}</ul> }
}

#[component]
pub fn Levels(tournament: Tournament) -> impl IntoView {
    let levels = tournament.part(|view| (view.terms.structure(view.entry_count), view.level));
    let rows = move || {
        let (structure, now) = levels.get();
        let row = |(number, blinds): (u32, String)| {
            view! {
                <tr class:you=number == now>
                    <th scope="row">{number}</th>
                    <td>{blinds}{structure.has_break_after(number).then_some(", then a break")}</td>
                </tr>
            }
        };
        (1..).zip(structure.levels.iter().map(ToString::to_string)).map(row).collect_view()
    };
    view! {
        <table class="sums"><thead><tr><th>"Level"</th><th>"Blinds"</th></tr></thead><tbody>{rows}</tbody></table>
        <small>"The blinds keep rising after the last level."</small>
    }
}
