//! A player's history, in formats that other programs read.

pub mod phh;
mod screen_names;
pub mod spreadsheet;
pub mod stars;

use pete_shared::time::UnixSeconds;
use time::OffsetDateTime;

fn utc(UnixSeconds(seconds): UnixSeconds) -> OffsetDateTime {
    OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH)
}

/// Such as `09:05:00`.
fn time_of_day(at: OffsetDateTime) -> String {
    format!("{:02}:{:02}:{:02}", at.hour(), at.minute(), at.second())
}
