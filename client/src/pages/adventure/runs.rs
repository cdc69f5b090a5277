//! Expeditions' logs: the latest runs, and one beat by beat.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::adventure::{Beat, RunId, RunLine, RunLog, Token};

use super::{
    feed::{Followed, StaleBanner, live},
    parts::{listing, sheet_path},
    words::some,
};
use crate::{
    browser::url_escape,
    pages::subpage::Subpage,
    ui::{counted, dotted, entry, loaded, stamp, when},
};

/// How much of a live run its adventurer's sheet shows.
const LATEST_BEATS: usize = 6;

pub fn run_path(run: &RunId) -> String {
    format!("/adventure/run/{}", url_escape(&run.0))
}

fn log_url(run: &str) -> String {
    format!("/api/adventure/runs/{}", url_escape(run))
}

fn fate(outcome: Option<&str>) -> impl IntoView + use<> {
    match outcome {
        None => stamp("waiting", "Live"),
        Some("cleared") => stamp("good", "Cleared"),
        Some("died") => stamp("bad", "Died"),
        Some("retreated") => stamp("plain", "Retreated"),
        Some("abandoned") => stamp("plain", "Abandoned"),
        Some("moved_on") => stamp("plain", "Moved on"),
        Some(_) => stamp("plain", "Ended"),
    }
}

fn row(run: RunLine) -> AnyView {
    view! {
        <li class="entry">
            <a class="adventurer" href=run_path(&run.run_id)>
                <span class="entry-words"><b><bdi>{dotted([run.name, run.zone])}</bdi></b><small>{when(run.started_at)}</small></span>
            </a>
            {fate(run.outcome.as_deref())}
        </li>
    }
    .into_any()
}

fn latest(url: impl Fn() -> Option<String> + 'static) -> Memo<Vec<RunLine>> {
    let answer = live::<Vec<RunLine>>(url);
    Memo::new(move |_| answer.get().and_then(Result::ok).unwrap_or_default())
}

fn run_list(runs: Memo<Vec<RunLine>>) -> AnyView {
    listing(("Latest runs", "No runs yet."), move || runs.get(), row)
}

#[component]
pub fn RunsPage() -> impl IntoView {
    let runs = latest(|| Some("/api/adventure/runs".into()));
    view! { <Followed><Subpage title="Runs" back=super::TO_BOARD><StaleBanner />{run_list(runs)}</Subpage></Followed> }
}

/// For a sheet: the end of the run that they are on, and the runs before.
#[component]
pub fn RunsOf(token: Memo<Option<Token>>) -> impl IntoView {
    let runs =
        latest(move || Some(format!("/api/adventure/runs?token={}", url_escape(&token.get()?.0))));
    let current = Memo::new(move |_| {
        runs.read().first().filter(|run| run.outcome.is_none()).map(|run| run.run_id.clone())
    });
    let log = live::<RunLog>(move || current.get().map(|run| log_url(&run.0)));
    let so_far = move || {
        let (run, beats) = (current.get()?, log.get()?.ok()?.beats);
        let skipped = beats.len().saturating_sub(LATEST_BEATS);
        Some(view! {
            <section class="panel" aria-label="This run">
                <h2>"This run"</h2>
                <ul>{beats.into_iter().skip(skipped).filter_map(beat).collect_view()}</ul>
                <a class="button" href=run_path(&run)>"The whole log"</a>
            </section>
        })
    };
    view! { {so_far}<Show when=move || !runs.read().is_empty()>{run_list(runs)}</Show> }
}

fn beat(beat: Beat) -> Option<AnyView> {
    let given = |count: i64, words: String| if count > 0 { words } else { String::new() };
    let is_hurt = matches!(beat.kind.as_str(), "combat" | "trap");
    let facts = [
        given(
            beat.room,
            format!(
                "Room {}{}",
                beat.room,
                given(beat.total_rooms, format!(" of {}", beat.total_rooms))
            ),
        ),
        given(if is_hurt { beat.amount } else { 0 }, format!("{} damage taken", beat.amount)),
        given(beat.hp_max, format!("{} / {} hit points", beat.hp, beat.hp_max)),
        given(beat.crits, some(beat.crits, "critical hit")),
        given(beat.fumbles, some(beat.fumbles, "fumble")),
        when(beat.occurred_at),
    ];
    Some(entry(beat.sentence()?, dotted(facts), ()).into_any())
}

#[component]
pub fn RunPage() -> impl IntoView {
    let params = use_params_map();
    let log = live::<RunLog>(move || Some(log_url(&params.read().get("id")?)));
    let start =
        Memo::new(move |_| log.get()?.ok()?.beats.into_iter().find(|beat| beat.kind == "start"));
    let title = Signal::derive(move || match start.get().filter(|start| !start.name.is_empty()) {
        Some(start) => format!("{}’s run", start.name),
        None => "A run".to_owned(),
    });
    let report = move |RunLog { beats }| {
        let Beat { token, zone, level, .. } = start.get().unwrap_or_default();
        let fate = fate(beats.iter().rev().find_map(Beat::ending));
        let prose =
            beats.iter().rev().map(|beat| beat.prose.clone()).find(|prose| !prose.is_empty());
        view! {
            <p class="hint">{dotted([zone, counted("Level", level)])}" "{fate}</p>
            {prose.map(|prose| view! { <article class="broadsheet"><p>{prose}</p></article> })}
            <section class="panel" aria-label="The log">
                <h2>"The log"</h2>
                <ul>{beats.into_iter().filter_map(beat).collect_view()}</ul>
                {token.map(|token| view! { <a class="button" href=sheet_path(&token)>"Their sheet"</a> })}
            </section>
        }
        .into_any()
    };
    view! { <Followed><Subpage title back=("/adventure/runs", "Runs")>{move || loaded(log.get(), report)}</Subpage></Followed> }
}
