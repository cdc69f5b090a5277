//! Tells a crowd of a long list's changes less often, since each of them is sent all of it.

use std::time::Duration;

use tokio::time::Instant;

/// For each row, and for each watcher that is sent it: 10,000 rows a second.
const QUIET_PER_ROW: Duration = Duration::from_micros(100);
/// A shorter wait would save nothing, as lists are read again no more often than this.
const SHORTEST_QUIET: Duration = Duration::from_millis(250);
const LONGEST_QUIET: Duration = Duration::from_secs(5);

pub struct Pace<T> {
    rows: fn(&T) -> usize,
    /// Whether the change from one value to the next must be told at once.
    is_urgent: fn(&T, &T) -> bool,
    quiet_until: Instant,
    has_untold_change: bool,
}

impl<T: PartialEq> Pace<T> {
    pub fn new(rows: fn(&T) -> usize, is_urgent: fn(&T, &T) -> bool) -> Self {
        Self { rows, is_urgent, quiet_until: Instant::now(), has_untold_change: false }
    }

    /// Whether to tell the watchers now. Call it after each read, changed or not.
    pub(super) fn tells(&mut self, before: &T, after: &T, watchers: usize) -> bool {
        let now = Instant::now();
        self.has_untold_change |= before != after;
        if !self.has_untold_change || (now < self.quiet_until && !(self.is_urgent)(before, after)) {
            return false;
        }
        let rows: u32 = (self.rows)(after).saturating_mul(watchers).try_into().unwrap_or(u32::MAX);
        let quiet = QUIET_PER_ROW.saturating_mul(rows).min(LONGEST_QUIET);
        self.quiet_until = if quiet < SHORTEST_QUIET { now } else { now + quiet };
        self.has_untold_change = false;
        true
    }
}
