//! What a form for a table or a night shares with the game's own fields, which come from a chunk.

use leptos::prelude::*;
use pete_shared::{protocol::ApiError, table::AskedOptions};

use super::terms::LevelChoice;
use crate::session::put;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    NewTable,
    /// A night that follows no earlier one.
    FirstNight,
    /// One that starts from a club's last.
    NextNight,
    Change,
}

#[derive(Clone, Copy)]
pub struct OptionForm {
    pub purpose: Purpose,
    pub level: LevelChoice,
    /// What the fields start as. With none, a change starts from the table on show.
    pub before: StoredValue<Option<AskedOptions>>,
    /// As many as these options leave cards for.
    pub most_seats: RwSignal<u8>,
    /// A game for points has no stakes and no buy-in.
    pub for_points: RwSignal<bool>,
    /// `None` for as long as the fields are as they started.
    edited: RwSignal<Result<Option<AskedOptions>, ApiError>>,
}

impl OptionForm {
    pub fn new(purpose: Purpose, level: LevelChoice, before: Option<AskedOptions>) -> Self {
        Self {
            purpose,
            level,
            before: StoredValue::new(before),
            most_seats: RwSignal::new(level.offer.max_seats),
            for_points: RwSignal::default(),
            edited: RwSignal::new(Ok(None)),
        }
    }

    pub fn edit(self, options: Result<Option<AskedOptions>, ApiError>) {
        put(self.edited, options);
    }

    /// What to send as `rules`.
    pub fn get(self) -> Result<Option<AskedOptions>, ApiError> {
        let kept = self.before.get_value().filter(|_| self.purpose != Purpose::Change);
        Ok(self.edited.get()?.or(kept))
    }
}
