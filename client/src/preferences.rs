//! How this browser's player likes things, remembered between visits.

use std::str::FromStr;

use leptos::prelude::*;

/// A percentage.
pub type Volume = u8;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub sound: RwSignal<bool>,
    pub volume: RwSignal<Volume>,
    pub quiet: RwSignal<bool>,
    pub four_colour: RwSignal<bool>,
    pub big_blinds: RwSignal<bool>,
    pub hotkeys: RwSignal<bool>,
    pub vibrate: RwSignal<bool>,
}

impl Preferences {
    pub fn load() -> Self {
        Self {
            sound: remembered("pete.sound", true),
            volume: remembered("pete.volume", 80),
            quiet: styling("quiet", remembered("pete.quiet", false)),
            four_colour: styling("four-colour", remembered("pete.four-colour", false)),
            big_blinds: remembered("pete.big-blinds", false),
            hotkeys: remembered("pete.hotkeys", true),
            vibrate: remembered("pete.vibrate", true),
        }
    }
}

/// Gives the page `class` while the choice is on.
fn styling(class: &'static str, choice: RwSignal<bool>) -> RwSignal<bool> {
    Effect::new(move || {
        let on = choice.get();
        document().document_element().map(|page| page.class_list().toggle_with_force(class, on));
    });
    choice
}

/// A browser that refuses storage keeps the choice until the page is closed.
fn remembered<T>(key: &'static str, usual: T) -> RwSignal<T>
where
    T: Copy + FromStr + ToString + Send + Sync + 'static,
{
    let storage = || window().local_storage().ok().flatten();
    let stored = storage().and_then(|storage| storage.get_item(key).ok()??.parse().ok());
    let choice = RwSignal::new(stored.unwrap_or(usual));
    let store = move |now: &T, _: Option<&T>, _: Option<()>| {
        storage().map(|storage| storage.set_item(key, &now.to_string()));
    };
    Effect::watch(move || choice.get(), store, false);
    choice
}
