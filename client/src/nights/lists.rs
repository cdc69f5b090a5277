//! Lists of nights.

use leptos::prelude::*;
use pete_shared::{
    ids::NightId,
    protocol::{NightStatus, NightSummary, Nights},
};

use crate::{
    gatherings::listing,
    ui::{day_and_time, dotted, fetched, loaded, older},
};

pub fn night_page(route: String, before: Option<NightId>) -> AnyView {
    let url = before.map_or(route.clone(), |before| format!("{route}?before={before}"));
    let answer = fetched(move || Some(url.clone()));
    let draw = move |Nights { nights, older }| {
        (night_list(nights), older_nights(route.clone(), older)).into_any()
    };
    (move || loaded(answer.get(), &draw)).into_any()
}

pub fn older_nights(route: String, before: Option<NightId>) -> Option<AnyView> {
    before.map(|_| older("Earlier nights", false, move || night_page(route.clone(), before)))
}

pub fn night_list(nights: Vec<NightSummary>) -> impl IntoView {
    view! { <ul>{nights.into_iter().map(night_row).collect_view()}</ul> }
}

pub fn summary(night: &NightSummary) -> String {
    let time = night
        .starts_at_ms
        .or(night.ended_ms)
        .map(|at| day_and_time(at.seconds()))
        .unwrap_or_default();
    let state = match (night.status, &night.winner, night.winner_net) {
        (NightStatus::Planned, ..) => format!("{} coming", night.players),
        (NightStatus::Running, ..) => "Playing now".to_owned(),
        (NightStatus::Ended, Some(winner), Some(net)) => format!("{winner} {net}"),
        (NightStatus::Ended, Some(winner), None) => format!("{winner} won"),
        (NightStatus::Ended, ..) => "Over".to_owned(),
        (NightStatus::Cancelled, ..) => "Called off".to_owned(),
    };
    dotted([night.game.offer().title.to_owned(), time, state])
}

fn night_row(night: NightSummary) -> impl IntoView {
    let verb = if night.status == NightStatus::Ended { "Results" } else { "Open" };
    listing(format!("/night/{}", night.id), night.name.clone(), summary(&night), verb)
}
