//! Redrawing as time passes.

use std::time::Duration;

use gloo::timers::callback::Interval;
use leptos::prelude::*;

/// Fires at each interval, for only as long as something goes on tracking it.
#[derive(Clone, Copy)]
pub struct Ticker {
    interval: Duration,
    tick: Trigger,
    is_wanted: StoredValue<bool>,
    timer: StoredValue<Option<Interval>, LocalStorage>,
}

pub fn ticker(interval: Duration) -> Ticker {
    let (is_wanted, timer) = (StoredValue::new(false), StoredValue::new_local(None));
    Ticker { interval, tick: Trigger::new(), is_wanted, timer }
}

impl Ticker {
    pub fn track(self) {
        self.tick.track();
        self.is_wanted.try_set_value(true);
        self.timer.try_update_value(|timer| {
            timer.get_or_insert_with(|| {
                Interval::new(self.interval.as_millis() as u32, move || self.fire())
            });
        });
    }

    /// Fires now, without waiting.
    pub fn notify(self) {
        self.tick.notify();
    }

    fn fire(self) {
        match self.is_wanted.try_update_value(std::mem::take) {
            Some(true) => self.tick.notify(),
            _ => drop(self.timer.try_set_value(None)),
        }
    }
}
