//! The comings and goings at any table, in plain words.

use super::Cast;
use crate::{
    games::Game,
    protocol::{Changes, LeftBecause, TableEvent},
    table::Offer,
};

pub fn narrate(cast: &Cast<'_>, event: &TableEvent) -> Option<String> {
    let sentence = match event {
        TableEvent::Sat { name, stack, .. } if stack.is_zero() => format!("{name} sits down"),
        TableEvent::Sat { name, stack, .. } => format!("{name} sits down with {stack}"),
        TableEvent::Left { name, because: LeftBecause::Removed, .. } => {
            format!("The host removes {name}")
        }
        TableEvent::Left { name, because: LeftBecause::Moved, .. } => {
            format!("{name} moves to another table")
        }
        TableEvent::Left { name, because: LeftBecause::Broke, .. } => {
            format!("{name} is out of chips, and gives up the chair")
        }
        TableEvent::Left { name, stack, because: LeftBecause::NightOver, .. }
            if !stack.is_zero() =>
        {
            format!("{name} ends the night with {stack}")
        }
        TableEvent::Left { name, because: LeftBecause::KnockedOut, .. } => {
            format!("{name} is out of the tournament")
        }
        TableEvent::Left { because: LeftBecause::TournamentOver, .. } => return None,
        TableEvent::Level { level, blinds } => format!("Level {level}: the blinds are {blinds}"),
        TableEvent::Left { name, .. } => format!("{name} leaves the table"),
        TableEvent::ToppedUp { seat, amount } => {
            format!("{} {amount} chips", cast.says(*seat, "add", "adds"))
        }
        TableEvent::Away { seat, timed_out: true } => {
            cast.says(*seat, "ran out of time", "ran out of time")
        }
        TableEvent::Away { seat, .. } => cast.says(*seat, "sit out", "sits out"),
        TableEvent::Back { seat } => cast.says(*seat, "are back", "is back"),
        TableEvent::NewHost { seat } => cast.says(*seat, "are now the host", "is now the host"),
        TableEvent::Changed { changes, pending } => {
            let when = if *pending { "From the next hand" } else { "From now on" };
            let terms = Some(terms_at(cast.offer, changes)).filter(|terms| !terms.is_empty())?;
            format!("{when}: {terms}")
        }
        TableEvent::Rules { words, pending: true } => format!("Rules from the next hand: {words}"),
        TableEvent::Rules { words, .. } => format!("The rules are now: {words}"),
        TableEvent::Paused if cast.in_hand => "The host pauses the table after this hand".into(),
        TableEvent::Paused => "The host pauses the table".into(),
        TableEvent::Resumed => "Play resumes".into(),
        TableEvent::Removing { seat } => {
            format!("{} removed by the host after this hand", cast.says(*seat, "are", "is"))
        }
        TableEvent::Muted { seat, muted, name } => {
            let who = match (seat, name) {
                (Some(_), Some(name)) if *seat != cast.your_seat => format!("{name} is"),
                (Some(seat), _) => cast.says(*seat, "are", "is"),
                (None, _) => "The chat is".into(),
            };
            format!("{who} {} by the host", if *muted { "muted" } else { "unmuted" })
        }
        TableEvent::TimeBank { seat, seconds } => {
            format!("{} a time bank of {seconds} s", cast.says(*seat, "start", "starts"))
        }
        TableEvent::Renamed { was, name, .. } => format!("{was} is now called {name}"),
        TableEvent::MissedTurn { seat } => {
            format!("{}, and the clock plays it", cast.says(*seat, "miss a turn", "misses a turn"))
        }
        TableEvent::Closed | TableEvent::Settled | TableEvent::Impounded => return None,
        TableEvent::NewAvatar { .. } => return None,
    };
    Some(sentence + ".")
}

/// Such as "3/6 blinds, 6 seats".
pub fn terms(game: Game, changes: &Changes) -> String {
    match (terms_at(game.offer(), changes), &changes.rules) {
        (terms, None) => terms,
        (terms, Some(_)) if terms.is_empty() => "new rules".to_owned(),
        (terms, Some(_)) => terms + ", new rules",
    }
}

fn terms_at(offer: &'static Offer, changes: &Changes) -> String {
    let counted = |count: u8, noun: &str| match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    };
    let parts = [
        changes.tier.as_ref().and_then(|tier| Some(offer.level(tier).ok()?.stakes())),
        changes.seats.map(|seats| counted(seats, "seat")),
        changes.bots.map(|bots| counted(bots, "bot")),
        changes.turn_seconds.map(|seconds| format!("{seconds} s turns")),
        changes.time_bank_seconds.map(|seconds| match seconds {
            0 => "no time bank".to_owned(),
            _ => format!("{seconds} s time banks"),
        }),
        changes
            .auto_deal
            .map(|on| if on { "automatic deals" } else { "no automatic deals" }.into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
