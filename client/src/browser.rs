//! Small wrappers round what the browser offers.

use std::time::Duration;

use js_sys::{Function, Reflect};
use leptos::prelude::{document, window};
use pete_client::taps::{Area, Point};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

/// Time since the page loaded, which never runs backwards.
pub fn uptime() -> Duration {
    let millis = window().performance().map_or(0.0, |performance| performance.now());
    Duration::from_millis(millis as u64)
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// In CSS pixels.
pub fn screen_height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default()
}

pub fn find_all(within: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let found = within.query_selector_all(selector).into_iter();
    found.flat_map(|list| (0..list.length()).filter_map(move |at| list.get(at)?.dyn_into().ok()))
}

/// Where it is drawn on the screen.
pub fn area_of(element: &Element) -> Area {
    let bounds = element.get_bounding_client_rect();
    let (width, height) = (bounds.width(), bounds.height());
    let centre = Point { x: bounds.left() + width / 2.0, y: bounds.top() + height / 2.0 };
    Area { centre, width, height }
}

pub fn prefers_stillness() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// 128 random bits in hexadecimal.
pub fn random_id() -> String {
    let mut bytes = [0; 16];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    if filled.is_err() {
        bytes.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
    format!("{:032x}", u128::from_le_bytes(bytes))
}

/// Finds a method that only some browsers, or only secure pages, have.
pub fn method(object: &JsValue, name: &str) -> Option<Function> {
    Reflect::get(object, &name.into()).ok()?.dyn_into().ok()
}

pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

/// The origin for a link that goes to another device. The server names one where ours would not do.
pub fn site() -> String {
    let named = document().get_element_by_id("site");
    named.and_then(|tag| tag.get_attribute("content")).unwrap_or_else(origin)
}

pub fn reload() {
    let _ = window().location().reload();
}

/// Escapes text for one part of an address.
pub fn url_escape(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}
