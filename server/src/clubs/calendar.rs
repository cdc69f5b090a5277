//! A club's nights and tournaments as an iCalendar feed.
//!
//! Every time is in UTC, so a reader needs no time zones.

use std::time::Duration;

use icalendar::{Calendar, Component, Event, EventStatus};
use pete_shared::{
    ids::ClubId,
    protocol::{NightStatus, TournamentStatus},
    time::Timestamp,
};

use crate::{
    nights::Night,
    store::{Db, StoreError, Whose},
};

/// How many weeks of a weekly night are listed beyond the one that is planned.
const WEEKS_AHEAD: usize = 12;
const USUAL_LENGTH: Duration = Duration::from_hours(3);

/// For someone who has been admitted. `site` is the casino's origin.
pub async fn write(
    db: &mut Db<'_, '_>,
    id: ClubId,
    site: &str,
    now: Timestamp,
) -> Result<String, StoreError> {
    let mut calendar = Calendar::new();
    calendar.name(&super::read(db, id).await?.name);
    for listed in db.list_nights(Whose::Club(id), None).await?.nights {
        let night = Night::read(db, listed.id).await?;
        let Some(start) = night.starts_at else { continue };
        let (link, uid) = (format!("{site}/night/{}", night.id), night.calendar_name(None));
        let mut own = event(&night, (&uid, &link), start, now);
        if night.status == NightStatus::Cancelled {
            own.status(EventStatus::Cancelled);
        }
        calendar.push(own);
        let link = format!("{site}/club/{id}");
        for week in
            night.later_weeks(now).take(if night.status.is_live() { WEEKS_AHEAD } else { 0 })
        {
            calendar.push(event(&night, (&night.calendar_name(Some(week)), &link), week, now));
        }
    }
    for tournament in db.club_tournaments(id, None).await? {
        let Some(start) = tournament.starts_at_ms else { continue };
        let about =
            format!("{} tournament, {} to enter", tournament.game.offer().title, tournament.buyin);
        let (uid, link) =
            (tournament.id.to_string(), format!("{site}/tournament/{}", tournament.id));
        let mut own =
            entry((&tournament.name, &about), (&uid, &link), (start, tournament.ended_ms), now);
        if tournament.status == TournamentStatus::Cancelled {
            own.status(EventStatus::Cancelled);
        }
        calendar.push(own);
    }
    Ok(calendar.to_string())
}

fn event(night: &Night, names: (&str, &str), start: Timestamp, now: Timestamp) -> Event {
    let stakes = night.terms.level().map(|level| level.stakes()).unwrap_or_default();
    let about = format!("{}, {stakes}", night.terms.game.offer().title);
    entry((&night.name, &about), names, (start, night.ended_at), now)
}

fn entry(
    (name, about): (&str, &str),
    (uid, link): (&str, &str),
    (start, end): (Timestamp, Option<Timestamp>),
    now: Timestamp,
) -> Event {
    let end = end.filter(|end| end.seconds().0 > start.seconds().0);
    Event::new()
        .uid(&format!("{uid}@petes-casino"))
        .summary(name)
        .description(&format!("{about}\n{link}"))
        .url(link)
        .add_property("DTSTAMP", utc(now))
        .add_property("DTSTART", utc(start))
        .add_property("DTEND", utc(end.unwrap_or(start + USUAL_LENGTH)))
        .done()
}

fn utc(Timestamp(millis): Timestamp) -> String {
    let at = jiff::Timestamp::from_millisecond(millis).unwrap_or_default();
    at.strftime("%Y%m%dT%H%M%SZ").to_string()
}
