//! An adventurer in a few words.

use pete_shared::adventure::Adventurer;

use crate::ui::{counted, dotted};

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
