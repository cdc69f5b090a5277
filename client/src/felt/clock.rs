//! The countdown to a table's deadline, on the server's clock.

use std::time::Duration;

use leptos::prelude::*;

use super::shown::shown_table;
use crate::{session::session, sound, ui::ticker};

const TICK: Duration = Duration::from_millis(200);
const URGENT_SECONDS: u64 = 8;

pub fn time_left() -> Memo<Option<Duration>> {
    let (session, shown) = (session(), shown_table());
    let tick = ticker(TICK);
    Memo::new(move |_| {
        let deadline = shown.info(|table| table.deadline_ms)?;
        tick.track();
        Some(deadline.since(session.now()))
    })
}

pub fn whole_seconds(left: Duration) -> u64 {
    (left + Duration::from_millis(999)).as_secs()
}

#[component]
pub fn TurnClock() -> impl IntoView {
    let (shown, left) = (shown_table(), time_left());
    let seconds = move || left.get().map(whole_seconds);
    sound::count_down(move || {
        seconds().filter(|left| *left <= URGENT_SECONDS && shown.is_your_turn())
    });
    let banked = move || shown.info(|table| table.on_time_bank);
    let share = move || {
        let whole =
            shown.info(|table| if banked() { table.time_bank_seconds } else { table.turn_seconds });
        let turn = u128::from(whole.max(1));
        format!("{}%", (left.get().unwrap_or_default().as_millis() / 10 / turn).min(100))
    };
    view! {
        <div
            class="clock"
            class:banked=banked
            class:urgent=move || seconds().is_some_and(|left| left <= URGENT_SECONDS)
        >
            <i style:width=share></i>
            <span class="bank">{move || banked().then_some("Bank ")}</span>
            <span role="timer" aria-label="Seconds left">{seconds}</span>
        </div>
    }
}
