//! How this browser's player likes things, remembered between visits.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub four_colour: RwSignal<bool>,
    pub big_blinds: RwSignal<bool>,
    pub hotkeys: RwSignal<bool>,
    pub vibrate: RwSignal<bool>,
}

impl Preferences {
    pub fn load() -> Self {
        let four_colour = remembered("pete.four-colour", false);
        Effect::new(move || {
            let on = four_colour.get();
            let page = document().document_element();
            page.map(|page| page.class_list().toggle_with_force("four-colour", on));
        });
        Self {
            four_colour,
            big_blinds: remembered("pete.big-blinds", false),
            hotkeys: remembered("pete.hotkeys", true),
            vibrate: remembered("pete.vibrate", true),
        }
    }
}

/// A browser that refuses storage keeps the choice until the page is closed.
fn remembered(key: &'static str, usual: bool) -> RwSignal<bool> {
    let storage = || window().local_storage().ok().flatten();
    let stored = storage().and_then(|storage| storage.get_item(key).ok()??.parse().ok());
    let choice = RwSignal::new(stored.unwrap_or(usual));
    let store = move |on: &bool, _: Option<&bool>, _: Option<()>| {
        storage().map(|storage| storage.set_item(key, &on.to_string()));
    };
    Effect::watch(move || choice.get(), store, false);
    choice
}
