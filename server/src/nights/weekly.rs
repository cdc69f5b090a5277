//! When a night starts, and when a weekly one comes round again.

use std::time::Duration;

use jiff::{ToSpan, tz::TimeZone};
use pete_shared::{
    ids::NightId,
    protocol::{ApiError, ErrorCode},
    time::Timestamp,
};
use serde::{Deserialize, Serialize};

use super::Night;

const FURTHEST_AHEAD: Duration = Duration::from_hours(10 * 365 * 24);
const FURTHEST_BACK: Duration = Duration::from_hours(24);
const WEEK: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Weekly {
    /// The first night's id.
    pub series: NightId,
    /// Each week is counted from this, so an hour that the clocks skip once moves only that week.
    pub first: Timestamp,
    /// This night's own place in the series, however early it was started.
    pub due: Timestamp,
    /// How many nights before this one went by in a row with nobody buying in.
    pub unplayed: u8,
}

fn zone(name: &str) -> Result<TimeZone, ApiError> {
    let known = TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some());
    known.ok_or_else(|| ErrorCode::Invalid.because("Name a `time_zone` such as Europe/Lisbon."))
}

/// The moment at `first`'s local hour, a whole number of weeks on, that comes next after `after`.
fn next_after(first: Timestamp, zone: TimeZone, after: Timestamp) -> Option<Timestamp> {
    let local = jiff::Timestamp::from_millisecond(first.0).ok()?.to_zoned_datetime(zone);
    let gone_by = i64::try_from(after.since(first).as_secs() / WEEK.as_secs()).ok()?;
    let on = |weeks: i64| local.checked_add(1.week().checked_mul(weeks).ok()?).ok();
    let moments = (gone_by.max(1)..gone_by + 3).filter_map(on);
    moments.map(|at| Timestamp(at.timestamp().as_millisecond())).find(|at| *at > after)
}

impl Night {
    /// Takes whichever of these a host gave.
    pub(super) fn schedule(
        &mut self,
        (starts_at, weekly, time_zone): (Option<Timestamp>, Option<bool>, Option<&str>),
        now: Timestamp,
    ) -> Result<(), ApiError> {
        if starts_at.is_some_and(|at| !(now - FURTHEST_BACK..=now + FURTHEST_AHEAD).contains(&at)) {
            return Err(ErrorCode::Invalid
                .because("`starts_at_ms` is in milliseconds, from a day ago to ten years ahead."));
        }
        self.starts_at = starts_at.or(self.starts_at);
        if let Some(name) = time_zone {
            self.time_zone = zone(name)?.iana_name().map(str::to_owned);
        }
        let kept = self.weekly.filter(|_| starts_at.is_none());
        self.weekly = match (weekly.unwrap_or(self.weekly.is_some()), self.starts_at) {
            (false, _) => None,
            (true, Some(first)) if self.time_zone.is_some() => {
                kept.or(Some(Weekly { series: self.id, first, due: first, unplayed: 0 }))
            }
            (true, _) => {
                let why = "A weekly night needs a `starts_at_ms` and a `time_zone`.";
                return Err(ErrorCode::Invalid.because(why));
            }
        };
        Ok(())
    }

    /// The starts of the weeks to come, after both this night's and `now`.
    pub fn later_weeks(&self, now: Timestamp) -> impl Iterator<Item = Timestamp> {
        let next = move |after: &Timestamp| {
            next_after(self.weekly?.first, zone(self.time_zone.as_ref()?).ok()?, *after)
        };
        std::iter::successors(self.weekly.map(|weekly| weekly.due.max(now)), next).skip(1)
    }

    /// What a calendar knows it by or, with a `week`, the night that will follow it then.
    pub fn calendar_name(&self, week: Option<Timestamp>) -> String {
        match self.weekly {
            Some(Weekly { series, due, .. }) => format!("{series}-{}", week.unwrap_or(due).0),
            None => self.id.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn weeks(first: &str, zone_name: &str) -> Vec<String> {
        let first = Timestamp(first.parse::<jiff::Timestamp>().unwrap().as_millisecond());
        let next = |after: &Timestamp| next_after(first, zone(zone_name).unwrap(), *after);
        let text = |at: Timestamp| jiff::Timestamp::from_millisecond(at.0).unwrap().to_string();
        std::iter::successors(Some(first), next).skip(1).take(2).map(text).collect()
    }

    #[test]
    fn the_local_hour_stays_when_the_clocks_change() {
        let spring = weeks("2027-03-18T20:00:00Z", "Europe/London");
        assert_eq!(spring, ["2027-03-25T20:00:00Z", "2027-04-01T19:00:00Z"]);
        let autumn = weeks("2027-11-05T00:00:00Z", "America/New_York");
        assert_eq!(autumn, ["2027-11-12T01:00:00Z", "2027-11-19T01:00:00Z"]);
    }

    #[test]
    fn an_hour_that_is_skipped_moves_only_that_week() {
        let half_past_two = weeks("2027-03-07T07:30:00Z", "America/New_York");
        assert_eq!(half_past_two, ["2027-03-14T07:30:00Z", "2027-03-21T06:30:00Z"]);
    }
}
