//! How this browser's player likes things, remembered between visits.

use leptos::prelude::*;

use crate::memory::Memory::Browser;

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
    pub keep_dealing: RwSignal<bool>,
}

impl Preferences {
    pub fn load() -> Self {
        Self {
            sound: Browser.signal("sound", true),
            volume: Browser.signal("volume", 80),
            quiet: styling("quiet", Browser.signal("quiet", false)),
            four_colour: styling("four-colour", Browser.signal("four-colour", false)),
            big_blinds: Browser.signal("big-blinds", false),
            hotkeys: Browser.signal("hotkeys", true),
            vibrate: Browser.signal("vibrate", true),
            keep_dealing: Browser.signal("keep-dealing", false),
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
