//! The level, the time that it has left, and the size of the field.

use std::time::Duration;

use leptos::prelude::*;
use pete_client::countdown;
use pete_shared::{
    protocol::{LevelClock, TournamentStatus, TournamentView},
    time::Timestamp,
};

use super::tournament::{Tournament, unspoilt};
use crate::{
    session::session,
    ui::{dotted, ticker},
};

/// The server's time, often enough for a clock that shows seconds.
pub fn ticking() -> Signal<Timestamp> {
    let (session, tick) = (session(), ticker(Duration::from_millis(250)));
    Signal::derive(move || {
        tick.track();
        session.now()
    })
}

/// Of the level, or of the break.
pub fn time_left(clock: &LevelClock, now: Timestamp) -> String {
    let paused = Duration::from_secs(clock.paused_seconds.unwrap_or(0).into());
    countdown::on_a_clock(clock.ends_ms.map_or(paused, |ends| ends.since(now)))
}

fn until_start(view: &TournamentView, now: Signal<Timestamp>) -> String {
    match (view.starts_at_ms.map(|at| at.since(now.get())), view.terms.entrants) {
        (Some(Duration::ZERO), _) => "Starting now".to_owned(),
        (Some(left), _) => format!("Starts in {}", countdown::in_words(left)),
        (None, Some(all)) => format!("Starts when {all} are in"),
        (None, None) if view.can_start => "Start when everyone is in".to_owned(),
        (None, None) => "Starts when the host is ready".to_owned(),
    }
}

fn stage(view: &TournamentView, clock: &LevelClock) -> String {
    let stage = if clock.on_break { "Break".to_owned() } else { format!("Level {}", clock.level) };
    let paused = if view.paused { "Paused" } else { "" };
    let bubble = if view.hand_for_hand { "Hand for hand" } else { "" };
    dotted([stage, paused.to_owned(), bubble.to_owned()])
}

fn to_come(clock: &LevelClock, now: Timestamp) -> String {
    let until = |words: &str, at: Option<Timestamp>| {
        at.map(|at| format!("{words} {}", countdown::on_a_clock(at.since(now)))).unwrap_or_default()
    };
    dotted([until("Entries close in", clock.late_until_ms), until("Break in", clock.next_break_ms)])
}

#[component]
pub fn Clock(tournament: Tournament) -> impl IntoView {
    let (now, clock) = (ticking(), tournament.part(|view| view.clock));
    let tell = move |words: fn(&TournamentView, &LevelClock, Timestamp) -> String| {
        move || clock.get().map(|clock| words(&tournament.view.read(), &clock, now.get()))
    };
    let waiting = move || {
        let view = tournament.view.read();
        match view.status {
            TournamentStatus::Registering => until_start(&view, now),
            TournamentStatus::Cancelled => "Called off".to_owned(),
            TournamentStatus::Running | TournamentStatus::Finished => "It is over".to_owned(),
        }
    };
    view! {
        <div class="baize-card level-clock">
            <Show when=move || clock.read().is_some() fallback=move || view! { <p class="headline" role="timer">{waiting}</p> }>
                <p class="stage">{tell(|view, clock, _| stage(view, clock))}</p>
                <p class="time" role="timer">{tell(|_, clock, now| time_left(clock, now))}</p>
                <p class="headline">{tell(|_, clock, _| if clock.on_break { String::new() } else { clock.blinds.to_string() })}</p>
                <p>{tell(|_, clock, _| format!("Next: {}", clock.next))}</p>
                <p>{tell(|_, clock, now| to_come(clock, now))}</p>
            </Show>
        </div>
    }
}

#[component]
pub fn Field(tournament: Tournament) -> impl IntoView {
    let figures = unspoilt(move || {
        let view = tournament.view.read();
        let (field, stack) = match view.status {
            TournamentStatus::Running => (
                ("Left", format!("{} of {}", view.left, view.entry_count)),
                ("Average stack", view.average_stack),
            ),
            _ => (
                ("Entries", view.entry_count.to_string()),
                ("Starting stack", view.terms.stack.unwrap_or_default()),
            ),
        };
        [field, (stack.0, stack.1.to_string()), ("Prize pool", view.prize_pool.to_string())]
    });
    let figure = |(name, figure): (&'static str, String)| view! { <div><dt>{name}</dt><dd>{figure}</dd></div> };
    view! { <dl class="field-figures">{move || figures.get().map(figure)}</dl> }
}
