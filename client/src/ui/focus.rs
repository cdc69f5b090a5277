//! Keeps the keyboard's place as controls come and go. `data-acts` marks each group of a game's
//! controls, and the group takes the focus, so that a stray Enter makes no move.

use gloo::timers::callback::Interval;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

const CHECK_MS: u32 = 150;

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

fn focus(element: Option<Element>) {
    element.and_then(|element| element.dyn_into::<HtmlElement>().ok()?.focus().ok());
}

/// Goes to the controls that can be used now, unless the player is typing or in a sheet.
pub fn focus_moves() {
    if find("dialog[open], input[type=text]:focus").is_none() {
        focus(find("[data-acts]:not([inert], [hidden]):has(:enabled)").or_else(|| find(".dock")));
    }
}

/// A control that was pressed by key gets the focus back once it is enabled again, or hands it on
/// if it has left the page.
pub fn keep_focus() {
    let pressed = StoredValue::new_local(None::<Element>);
    let listeners = [
        window_event_listener(ev::keydown, move |event| {
            let presses = matches!(event.key().as_str(), "Enter" | " ");
            pressed.set_value(document().active_element().filter(|_| presses));
        }),
        window_event_listener(ev::pointerdown, move |_| pressed.set_value(None)),
    ];
    // Stored so that it stops when its owner leaves the page.
    StoredValue::new_local(Interval::new(CHECK_MS, move || {
        let Some(control) = pressed.try_get_value().flatten() else { return };
        if document().active_element().is_some_and(|active| active.tag_name() != "BODY") {
            return;
        }
        if control.is_connected() { focus(Some(control)) } else { focus_moves() }
    }));
    on_cleanup(move || listeners.into_iter().for_each(|listener| listener.remove()));
}
