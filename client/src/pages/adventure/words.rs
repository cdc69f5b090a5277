//! gogobee's facts in a few words.

use heck::ToSnakeCase;
use pete_shared::{adventure::Adventurer, chips::Chips};

use crate::ui::{capitalised, counted, dotted};

/// One of gogobee's keys, such as `magic_item` or `MasterworkGear`, as words.
pub fn spelt(key: &str) -> String {
    capitalised(&key.to_snake_case().replace('_', " "))
}

/// Such as "1 fight" or "3 fights".
pub fn some(count: i64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn calling(who: &Adventurer) -> String {
    format!("{} {}", counted("Level", who.level), who.class_race).trim().to_owned()
}

pub fn whereabouts(who: &Adventurer) -> String {
    match who.idle_hours {
        _ if who.is_on_expedition() => {
            dotted([who.zone.clone(), who.region.clone(), counted("Day", who.day)])
        }
        ..=0 => "In town".to_owned(),
        hours @ ..48 => format!("In town for {hours} h"),
        hours => format!("In town for {} days", hours / 24),
    }
}

pub fn with_commas(count: i64) -> String {
    Chips::try_from(count).unwrap_or_default().to_string()
}
