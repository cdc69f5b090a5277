//! A player's history, in formats that other programs read.

pub mod phh;
mod screen_names;
pub mod spreadsheet;
pub mod stars;

use pete_shared::{
    games::holdem::{SeatState, View},
    ids::Seat,
    time::UnixSeconds,
};
use time::OffsetDateTime;

fn utc(UnixSeconds(seconds): UnixSeconds) -> OffsetDateTime {
    OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH)
}

/// Such as `09:05:00`.
fn time_of_day(at: OffsetDateTime) -> String {
    format!("{:02}:{:02}:{:02}", at.hour(), at.minute(), at.second())
}

/// Whether any rival has the chips to go above the bet that stands.
fn can_be_called(view: &View, raiser: Seat) -> bool {
    let price = view.seats.iter().map(|seat| seat.bet).max().unwrap_or_default();
    let mut rivals = Seat::all().zip(&view.seats).filter(|(seat, _)| *seat != raiser);
    rivals.any(|(_, rival)| rival.state == SeatState::Active && rival.bet + rival.stack > price)
}
