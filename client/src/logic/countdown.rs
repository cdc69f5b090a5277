//! How long there is to wait.

use std::time::Duration;

/// In its two largest units.
pub fn in_words(left: Duration) -> String {
    let seconds = (left + Duration::from_millis(999)).as_secs();
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    match (days, hours, minutes) {
        (0, 0, 0) => format!("{seconds} s"),
        (0, 0, _) => format!("{minutes} min {} s", seconds % 60),
        (0, _, _) => format!("{hours} h {} min", minutes % 60),
        (1, _, _) => format!("1 day {} h", hours % 24),
        _ => format!("{days} days {} h", hours % 24),
    }
}

/// As a clock shows it, such as `4:05`.
pub fn on_a_clock(left: Duration) -> String {
    let seconds = (left + Duration::from_millis(999)).as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_told_in_its_two_largest_units() {
        let told = [100, 59_001, 3_725_000, 90_000_000, 604_800_000]
            .map(Duration::from_millis)
            .map(in_words);
        assert_eq!(told, ["1 s", "1 min 0 s", "1 h 2 min", "1 day 1 h", "7 days 0 h"]);
    }

    #[test]
    fn a_clock_shows_hours_only_when_there_are_some() {
        let told = [0, 100, 245_000, 3_725_000].map(Duration::from_millis).map(on_a_clock);
        assert_eq!(told, ["0:00", "0:01", "4:05", "1:02:05"]);
    }
}
