//! A host's controls.

use leptos::prelude::*;
use pete_shared::protocol::{PlayerRef, TournamentOrder, TournamentStatus, TournamentView};

use super::tournament::Tournament;
use crate::ui::{Confirm, SheetButton, entry};

#[component]
pub fn HostButton(tournament: Tournament) -> impl IntoView {
    let in_charge =
        tournament.part(|view| view.status.is_live() && (view.can_host || view.can_cancel));
    view! {
        <Show when=move || in_charge.get()>
            <SheetButton title="Run the tournament"><Controls tournament=tournament.in_sheet() /></SheetButton>
        </Show>
    }
}

#[component]
pub fn StartButton(tournament: Tournament) -> impl IntoView {
    // With fewer than two, starting would call it off.
    let (offered, asking) =
        (tournament.part(|view| view.can_start && view.entry_count > 1), RwSignal::new(false));
    let cost = tournament
        .part(|view| format!("The {} who have entered are seated and dealt in.", view.entry_count));
    let start = move || tournament.send(tournament.order(TournamentOrder::Start));
    view! {
        <Show when=move || offered.get()>
            <button class="button gold" disabled=tournament.submission.busy on:click=move |_| asking.set(true)>"Start now"</button>
            <Confirm open=asking question="Start the tournament?" cost deed="Yes, start" on_confirm=start />
        </Show>
    }
}

pub fn resume_button(tournament: Tournament) -> AnyView {
    tournament.offer(
        |view| view.can_resume,
        "Resume",
        "button gold",
        tournament.order(TournamentOrder::Resume),
    )
}

/// Each other person in the list of entries, and whether they are muted.
fn talkers(view: &TournamentView) -> Vec<(PlayerRef, String, bool)> {
    let mut people: Vec<(PlayerRef, String, bool)> = Vec::new();
    for line in view.entries.iter().filter(|line| view.can_host && !line.you) {
        let unlisted = line.player.filter(|player| people.iter().all(|known| known.0 != *player));
        people.extend(
            unlisted.map(|player| (player, line.name.clone(), view.muted.contains(&player))),
        );
    }
    people.sort_by_key(|person| person.0.0);
    people
}

#[component]
fn Controls(tournament: Tournament) -> impl IntoView {
    let offer =
        move |can, label, order| tournament.offer(can, label, "button", tournament.order(order));
    let (can_cancel, asking) = (tournament.part(|view| view.can_cancel), RwSignal::new(false));
    let cost = tournament.part(|view| match view.status {
        TournamentStatus::Running => {
            "Play stops, and the prizes are shared out by what each stack is worth.".to_owned()
        }
        _ => "Every buy-in goes back.".to_owned(),
    });
    let cancel = move || tournament.send(tournament.order(TournamentOrder::Cancel));
    let people = tournament.part(talkers);
    let person = move |(player, name, muted): (PlayerRef, String, bool)| {
        let player = Some(player);
        let (label, order) = if muted {
            ("Unmute", TournamentOrder::Unmute { player })
        } else {
            ("Mute", TournamentOrder::Mute { player })
        };
        entry(name, String::new(), tournament.button(label, "button", tournament.order(order)))
    };
    view! {
        {tournament.submission.refusal()}
        <div class="menu table-menu">
            {offer(|view| view.can_pause, "Pause", TournamentOrder::Pause)}
            {resume_button(tournament)}
            {offer(|view| view.can_host && !view.quiet, "Mute the whole chat", TournamentOrder::Mute { player: None })}
            {offer(|view| view.can_host && view.quiet, "Unmute the chat", TournamentOrder::Unmute { player: None })}
            <Show when=move || can_cancel.get()>
                <button class="button fold" on:click=move |_| asking.set(true)>"Call it off"</button>
            </Show>
        </div>
        <Confirm open=asking question="Call this tournament off?" cost deed="Yes, call it off" on_confirm=cancel />
        <ul>{move || people.get().into_iter().map(person).collect_view()}</ul>
    }
}
