//! Reloading a tab that has outlived the release it came from.

use leptos::prelude::{document, window};
use pete_shared::protocol::PROTOCOL_VERSION;
use web_sys::Storage;

use crate::browser;

const TRIED: &str = "pete.reloaded-for";
const LEFT: &str = "pete.reloaded-from";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// Reloads once for each `reason`, since a cache that keeps serving this client would loop.
fn reload_once(key: &str, reason: &str) -> Option<()> {
    let storage = storage()?;
    if storage.get_item(key).ok()?.as_deref() == Some(reason) {
        return None;
    }
    storage.set_item(key, reason).ok()?;
    browser::reload();
    Some(())
}

pub fn reload_for(theirs: u64) -> Option<()> {
    reload_once(TRIED, &format!("{PROTOCOL_VERSION} to {theirs}"))
}

/// For a wing that the server no longer has. A release is known by its script's address.
pub fn reload_for_release() -> Option<()> {
    reload_once(LEFT, &document().query_selector("script[src]").ok()??.get_attribute("src")?)
}

pub fn matched() {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(TRIED);
    }
}
