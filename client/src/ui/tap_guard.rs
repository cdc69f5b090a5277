//! Keeps a tap from acting on a control that the player cannot have seen, on every page.
//!
//! The controls are looked at before each frame that changes them. One that must wait is marked
//! `aria-disabled`, and its clicks go no further.

use std::cell::RefCell;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    timers::callback::Timeout,
};
use leptos::prelude::{document, request_animation_frame, window};
use pete_client::taps::{Cause, Control, Point, Taps};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, MutationObserver, MutationObserverInit};

use crate::browser::{self, uptime};

const CONTROLS: &str =
    "a[href], button, summary, select, input:not([type=text], [type=password], [type=hidden])";
const REPEATING: &str = "[data-repeats], select, [type=range], [type=datetime-local]";
/// Those that can move a control or change its meaning.
const ATTRIBUTES: [&str; 7] =
    ["aria-label", "class", "data-means", "hidden", "href", "inert", "open"];
const HELD: &str = "aria-disabled";

#[derive(Default)]
struct Guard {
    taps: Taps,
    held: Vec<Element>,
    /// Why a look is wanted, if one is.
    due: Option<Cause>,
    release: Option<Timeout>,
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

pub fn guard_taps() {
    let changed = Closure::<dyn Fn()>::new(|| look_soon(Cause::Change)).into_js_value();
    if let Ok(observer) = MutationObserver::new(changed.unchecked_ref()) {
        let changes = MutationObserverInit::new();
        changes.set_subtree(true);
        changes.set_child_list(true);
        changes.set_character_data(true);
        changes.set_attribute_filter(&js_sys::Array::from_iter(
            ATTRIBUTES.map(js_sys::JsString::from),
        ));
        let _ = observer.observe_with_options(&document(), &changes);
    }
    // A browser cancels the pointer of a finger that has begun to scroll.
    for kind in ["click", "keydown", "input", "wheel", "pointercancel", "scroll", "resize"] {
        let first =
            EventListenerOptions { phase: EventListenerPhase::Capture, passive: kind != "click" };
        let hear = move |event: &Event| match kind {
            "click" => click(event),
            "keydown" | "input" => key_or_input(event),
            "wheel" | "pointercancel" => GUARD.with_borrow_mut(|guard| guard.taps.swiped()),
            _ => look_soon(Cause::Scroll),
        };
        EventListener::new_with_options(&window(), kind, first, hear).forget();
    }
}

/// For what takes a tap without being a control, such as a sheet's backdrop.
pub fn is_mid_tap() -> bool {
    GUARD.with_borrow(|guard| guard.taps.is_mid_tap(uptime()))
}

/// Whether the last tap was in the lower half of the screen.
pub fn finger_is_low() -> bool {
    let finger = GUARD.with_borrow(|guard| guard.taps.last_finger());
    finger.is_some_and(|finger| finger.y > browser::screen_height() / 2.0)
}

fn click(event: &Event) {
    // A sheet that was still rising at the last look may have brought a control under the finger.
    if is_mid_tap() {
        look_soon(Cause::Change);
    }
    look_if_due();
    let Some(element) = within(event, CONTROLS) else { return };
    if element.has_attribute(HELD) {
        event.prevent_default();
        return event.stop_immediate_propagation();
    }
    if let (Some(control), Some(click)) = (control(&element), event.dyn_ref::<MouseEvent>()) {
        let point = Point { x: click.client_x().into(), y: click.client_y().into() };
        GUARD.with_borrow_mut(|guard| guard.taps.tapped(control, point, uptime()));
        look_soon(Cause::Change);
    }
}

fn key_or_input(event: &Event) {
    let is_a_press = match event.dyn_ref::<KeyboardEvent>() {
        Some(key) => matches!(key.key().as_str(), "Enter" | " "),
        None => within(event, "[type=checkbox], [type=radio]").is_some(),
    };
    if !is_a_press {
        GUARD.with_borrow_mut(|guard| guard.taps.typed(uptime()));
        look_soon(Cause::Change);
    }
}

fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn look_soon(cause: Cause) {
    GUARD.with_borrow_mut(|guard| {
        if guard.due.is_none() {
            request_animation_frame(look_if_due);
        }
        if guard.due != Some(Cause::Scroll) {
            guard.due = Some(cause);
        }
    });
}

fn look_if_due() {
    GUARD.with_borrow_mut(|guard| {
        let Some(cause) = guard.due.take() else { return };
        let (now, (elements, controls)) = (uptime(), on_show());
        let held = elements.into_iter().zip(guard.taps.look(controls, cause, now));
        let held: Vec<Element> = held.filter_map(|(each, held)| held.then_some(each)).collect();
        for element in guard.held.iter().filter(|old| !held.contains(old)) {
            let _ = element.remove_attribute(HELD);
        }
        for element in held.iter().filter(|new| !guard.held.contains(new)) {
            let _ = element.set_attribute(HELD, "true");
        }
        let release = guard.taps.next_release().filter(|_| !held.is_empty());
        guard.release = release.map(|at| {
            Timeout::new(at.saturating_sub(now).as_millis() as u32, || look_soon(Cause::Change))
        });
        guard.held = held;
    });
}

/// The controls of the topmost sheet, or else of the page.
fn on_show() -> (Vec<Element>, Vec<Control>) {
    let Some(page) = document().document_element() else { return Default::default() };
    let scope = browser::find_all(&page, "dialog[open]").last().unwrap_or(page);
    browser::find_all(&scope, CONTROLS)
        .filter_map(|element| control(&element).map(|control| (element, control)))
        .unzip()
}

/// `None` unless it is drawn and in use.
fn control(element: &Element) -> Option<Control> {
    let closest = |selector: &str| element.closest(selector).ok().flatten();
    let whole = closest("label").unwrap_or_else(|| element.clone());
    let area = browser::area_of(&whole);
    if area.height == 0.0 || closest("[inert]").is_some() {
        return None;
    }
    // Figures are left out, since a countdown or a typed amount does not make it another button.
    let words = || {
        let label = element.get_attribute("aria-label").or_else(|| whole.text_content());
        label.unwrap_or_default().chars().filter(|each| !matches!(each, ' '..='@')).collect()
    };
    let stated = element.get_attribute("data-means").or_else(|| element.get_attribute("href"));
    Some(Control {
        meaning: stated.unwrap_or_else(words),
        area,
        repeats: closest(REPEATING).is_some(),
    })
}
