//! When a night or a tournament starts, in the host's own time zone.

use std::time::Duration;

use js_sys::{Array, Date, Intl::DateTimeFormat, Object, Reflect};
use leptos::prelude::*;
use pete_shared::{
    protocol::{ApiError, ErrorCode},
    time::Timestamp,
};

use crate::ui::Switch;

/// A time this lately past is taken to mean now.
const JUST_NOW: Duration = Duration::from_secs(600);

#[derive(Clone, Copy)]
pub struct StartTime {
    /// As a `datetime-local` field writes it, or empty.
    typed: RwSignal<String>,
    weekly: RwSignal<bool>,
}

impl StartTime {
    pub fn new(at: Option<Timestamp>, weekly: bool) -> Self {
        Self {
            typed: RwSignal::new(at.map(local).unwrap_or_default()),
            weekly: RwSignal::new(weekly),
        }
    }

    pub fn at(self) -> Option<Timestamp> {
        let millis = Date::parse(&self.typed.read());
        millis.is_finite().then_some(Timestamp(millis as i64))
    }

    /// The same, unless it has passed, as a slip between morning and evening would have it.
    pub fn to_come(self, now: Timestamp) -> Result<Option<Timestamp>, ApiError> {
        match self.at() {
            Some(at) if at + JUST_NOW < now => {
                Err(ErrorCode::Invalid
                    .because("That time has passed. Choose a later one, or none."))
            }
            at => Ok(at),
        }
    }

    pub fn is_weekly(self) -> bool {
        self.weekly.get() && self.at().is_some()
    }

    /// The time alone.
    pub fn field(self) -> impl IntoView {
        view! {
            <label class="field">
                <span>"Starts at" <small>"Leave it empty to start when you say"</small></span>
                <input type="datetime-local" aria-label="Starts at" bind:value=self.typed />
            </label>
        }
    }

    pub fn fields(self) -> impl IntoView {
        view! {
            {self.field()}
            <Show when=move || self.at().is_some()>
                <Switch label="Every week" hint="The next one is planned when this one is over" on=self.weekly />
            </Show>
        }
    }
}

fn local(at: Timestamp) -> String {
    let date = Date::new(&(at.0 as f64).into());
    let day =
        format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{day}T{:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// This device's, such as `Europe/Lisbon`.
pub fn time_zone() -> Option<String> {
    let options = DateTimeFormat::new(&Array::new(), &Object::new()).resolved_options();
    Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}
