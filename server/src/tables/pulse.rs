//! Notices that the process has been stopped, as when its machine sleeps or is moved.

use std::time::Duration;

use pete_shared::time::Timestamp;

/// A gap this long between beats is an outage, and no mere delay.
const OUTAGE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Pulse {
    last_beat: Option<Timestamp>,
    resumed: Option<Timestamp>,
}

impl Pulse {
    pub fn beat(&mut self, now: Timestamp) {
        if self.last_beat.replace(now).is_some_and(|last| now > last + OUTAGE) {
            self.resumed = Some(now);
        }
    }

    /// When the last outage ended. A step can be the first thing to run after one, so it beats too.
    pub fn resumed(&mut self, now: Timestamp) -> Option<Timestamp> {
        if self.last_beat.is_some() {
            self.beat(now);
        }
        self.resumed
    }
}
