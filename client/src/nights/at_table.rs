//! What a night adds to the page of each of its tables.

use leptos::prelude::*;
use pete_shared::protocol::NightStatus;

use super::{
    guests::Tables,
    hosting::HostSheet,
    ledger::Ledger,
    night::Night,
    prompts::{Interruption, OwnWait, Requests, StartButton, until_start},
    seat::{SeatSheet, invitation},
};
use crate::{
    felt::{Actions, actions},
    gatherings::prompt,
    ui::{Icon, Sheet},
};

pub fn ledger_tool(night: Night) -> AnyView {
    let open = RwSignal::new(false);
    let sheet = move || {
        let night = night.in_sheet();
        view! { <Ledger night /><Tables night />{night.submission.refusal()} }
    };
    view! {
        <button class="tool" aria-label="Ledger" on:click=move |_| open.set(true)><Icon name="ledger" /></button>
        <Sheet open title="Ledger">{sheet()}</Sheet>
    }
    .into_any()
}

/// It has a row of its own, so a host answers it with their cards and moves still in reach.
pub fn strip(night: Night) -> AnyView {
    let actions @ Actions { shown, table, sitting, chair, running_night, .. } = actions();
    night.follow_seat();
    let (status, until_start) =
        (night.part(|night| night.status), Signal::derive(until_start(night)));
    // The results would give away a hand that is still being shown.
    let stage = Memo::new(move |_| {
        Some(status.get()).filter(|status| status.is_live() || !shown.playing.get())
    });
    let link = move |label| view! { <a class="button gold" href=format!("/night/{}", night.id)>{label}</a> };
    let stage = move || match stage.get()? {
        NightStatus::Planned => {
            Some(prompt(until_start, view! { <StartButton night class="button gold" /> }))
        }
        NightStatus::Running => None,
        NightStatus::Ended => Some(prompt("The night is over.", link("See the results"))),
        NightStatus::Cancelled => Some(prompt("The night is called off.", link("Its page"))),
    };
    let way_in = night.part(|night| night.can_sit.then(|| invitation(night)));
    let way_in = Memo::new(move |_| way_in.get().filter(|_| !shown.info(|table| table.can_join)));
    let way_in = move || {
        let button = |label| view! { <button class="button gold" on:click=move |_| actions.offer_seat(None)>{label}</button> };
        way_in.get().map(|label| prompt("You have no seat.", button(label)))
    };
    view! {
        <section class="prompts" aria-label="The night">
            <Requests night />
            <OwnWait night />
            <Interruption night />
            {stage}
            {way_in}
        </section>
        <SeatSheet night open=sitting table chair />
        <HostSheet night open=running_night />
    }
    .into_any()
}
