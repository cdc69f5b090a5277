//! Redrawing as time passes.

use std::time::Duration;

use gloo::timers::callback::Interval;
use leptos::prelude::*;

/// Fires at each `interval`, until its owner leaves the page.
pub fn ticker(interval: Duration) -> Trigger {
    let tick = Trigger::new();
    StoredValue::new_local(Interval::new(interval.as_millis() as u32, move || tick.notify()));
    tick
}
