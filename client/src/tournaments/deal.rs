//! Ending early, with the prizes shared out by what the stacks are worth.

use leptos::prelude::*;
use pete_shared::protocol::{Action, DealLine};

use super::tournament::{Tournament, unspoilt};
use crate::ui::{SheetButton, entry};

#[component]
pub fn DealButton(tournament: Tournament) -> impl IntoView {
    let open = unspoilt(move || {
        let view = tournament.view.read();
        view.deal.is_some() && view.you.as_ref().is_some_and(|you| you.can_deal || you.accepts_deal)
    });
    view! {
        <Show when=move || open.get()>
            <SheetButton title="Make a deal"><Deal tournament=tournament.in_sheet() /></SheetButton>
        </Show>
    }
}

#[component]
fn Deal(tournament: Tournament) -> impl IntoView {
    let offer = tournament.part(|view| view.deal.clone());
    let row = |DealLine { name, amount, accepts, .. }: DealLine| {
        let answer = if accepts { "Accepts" } else { "Has not accepted" };
        entry(name, answer.to_owned(), view! { <b class="net">{amount.to_string()}</b> })
    };
    let accepts = tournament.part(|view| view.you.as_ref().is_some_and(|you| you.accepts_deal));
    let answer = move || {
        let (label, class) = if accepts.get() {
            ("Take it back", "button")
        } else {
            ("Accept the deal", "button gold")
        };
        let action = Action::TournamentDeal {
            tournament: tournament.id.into(),
            accept: Some(!accepts.get()),
        };
        tournament.button(label, class, action)
    };
    view! {
        <p class="hint">"If everyone accepts, the tournament ends with this hand, and each stack is paid what it is worth then."</p>
        <ul>{move || offer.get().map(|offer| offer.lines.into_iter().map(row).collect_view())}</ul>
        {tournament.submission.refusal()}
        {answer}
    }
}
