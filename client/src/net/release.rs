//! Reloading a tab that has outlived the release it came from.

use leptos::prelude::window;
use pete_shared::protocol::PROTOCOL_VERSION;
use web_sys::Storage;

use crate::browser;

const TRIED: &str = "pete.reloaded-for";

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// Reloads once for each mismatch, since a cache that keeps serving this client would loop.
pub fn reload_for(theirs: u64) -> Option<()> {
    let (storage, mismatch) = (storage()?, format!("{PROTOCOL_VERSION} to {theirs}"));
    if storage.get_item(TRIED).ok()?.as_ref() == Some(&mismatch) {
        return None;
    }
    storage.set_item(TRIED, &mismatch).ok()?;
    browser::reload();
    Some(())
}

pub fn matched() {
    if let Some(storage) = storage() {
        let _ = storage.remove_item(TRIED);
    }
}
