//! The curve, drawn from the server's clock alone: the page cannot know where it will bust.

use std::time::Duration;

use leptos::prelude::*;
use pete_shared::round::crash::{Flight, FlightPhase, Multiplier};

use super::clock::FlightClock;

const POINTS: u32 = 32;
/// The axes start at these, and then grow with the curve.
const LEAST_SPAN: Duration = Duration::from_secs(7);
const LEAST_HEIGHT: f32 = 100.0;

/// The curve in a box 100 by 100, with its origin at the bottom left.
fn curve(flown: Duration) -> Vec<(f32, f32)> {
    // Sampled by the moment that each hundredth is reached, so that it has no steps.
    let top = Multiplier::after(flown).0 - Multiplier::ONE.0;
    let (span, height) = (flown.max(LEAST_SPAN).as_secs_f32(), (top as f32).max(LEAST_HEIGHT));
    let point = |step: u32| {
        let gained = top * step * step / (POINTS * POINTS);
        let at = if step == POINTS {
            flown
        } else {
            Multiplier(Multiplier::ONE.0 + gained).reached_after()
        };
        (at.as_secs_f32() / span * 92.0, 100.0 - gained as f32 / height * 86.0)
    };
    (0..=POINTS).map(point).collect()
}

#[component]
pub fn Graph(flight: Memo<Option<Flight>>, clock: FlightClock) -> impl IntoView {
    let FlightClock { now, out_of_touch } = clock;
    let phase = move || flight.read().as_ref().map_or(FlightPhase::Waiting, |flight| flight.phase);
    let takes_off =
        move || flight.read().as_ref().and_then(|flight| flight.takes_off_ms).unwrap_or_default();
    let bust = move || flight.read().as_ref().and_then(|flight| flight.bust);
    let flown = Memo::new(move |_| match phase() {
        FlightPhase::Climbing => now.get().since(takes_off()).min(Multiplier::MAX.reached_after()),
        _ => bust().map_or(Duration::ZERO, Multiplier::reached_after),
    });
    let points = Memo::new(move |_| curve(flown.get()));
    let line =
        move || points.read().iter().map(|(x, y)| format!("{x:.2},{y:.2} ")).collect::<String>();
    let tip = move || points.read().last().copied().unwrap_or_default();
    let words = Memo::new(move |_| match (phase(), bust()) {
        (FlightPhase::Betting, _) if out_of_touch.get() => {
            ("No word from the casino", "…".to_owned())
        }
        (FlightPhase::Climbing, _) if out_of_touch.get() => {
            ("No word from the casino since", format!("{}×", Multiplier::after(flown.get())))
        }
        (FlightPhase::Betting, _) => {
            ("Takes off in", format!("{:.1} s", takes_off().since(now.get()).as_secs_f32()))
        }
        (FlightPhase::Climbing, _) => ("", format!("{}×", Multiplier::after(flown.get()))),
        (_, Some(bust)) => ("Bust at", format!("{bust}×")),
        _ => ("A bet starts the next flight", "1.00×".to_owned()),
    });
    view! {
        <div class="sky" class:bust=move || bust().is_some() class:climbing=move || phase() == FlightPhase::Climbing && !out_of_touch.get()>
            <div class="plot" aria-hidden="true">
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <polygon points=move || format!("{}{:.2},100", line(), tip().0) />
                    <polyline points=line />
                </svg>
                <i style:left=move || format!("{:.2}%", tip().0) style:top=move || format!("{:.2}%", tip().1)></i>
            </div>
            <p class="altitude" role="timer"><small>{move || words.get().0}</small><b>{move || words.get().1}</b></p>
        </div>
    }
}
