//! Notices when steps come faster than they can be committed.

use std::time::Duration;

use pete_shared::time::Timestamp;

/// A step that takes this long to reach the disk is late.
const LATE: Duration = Duration::from_millis(500);
/// One slow commit is a hiccup. This many in a row is a queue.
const IN_A_ROW: u8 = 4;
const REMEMBERED: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Lag {
    late_commits: u8,
    last_commit: Timestamp,
}

impl Lag {
    /// Notes a commit, by when its oldest step was decided.
    pub fn note(&mut self, decided: Timestamp, now: Timestamp) {
        let late = now > decided + LATE;
        self.late_commits = if late { self.late_commits.saturating_add(1) } else { 0 };
        self.last_commit = now;
    }

    pub fn is_behind(&self, now: Timestamp) -> bool {
        self.late_commits >= IN_A_ROW && now < self.last_commit + REMEMBERED
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_run_of_late_commits_counts_and_only_while_it_lasts() {
        let mut lag = Lag::default();
        for commit in 1..=4 {
            assert!(!lag.is_behind(Timestamp(commit * 1000)));
            lag.note(Timestamp(commit * 1000 - 600), Timestamp(commit * 1000));
        }
        assert!(lag.is_behind(Timestamp(5000)) && !lag.is_behind(Timestamp(6000)));
        lag.note(Timestamp(4900), Timestamp(5000));
        assert!(!lag.is_behind(Timestamp(5000)));
    }
}
