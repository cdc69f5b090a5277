//! Single keys that act on the page.

use leptos::{ev, prelude::*};

use crate::session::session;

/// While its owner is on the page, `press` is given each key, in lower case, that was not meant
/// for a field, a sheet or the browser. It answers whether it used the key.
pub fn hotkeys(press: impl Fn(&str) -> bool + 'static) {
    let wanted = session().preferences.hotkeys;
    let listener = window_event_listener(ev::keydown, move |event| {
        let chord = event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat();
        let busy = document().query_selector("dialog[open], input[type=text]:focus");
        let free = wanted.get_untracked() && !chord && matches!(busy, Ok(None));
        if free && untrack(|| press(&event.key().to_ascii_lowercase())) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}
