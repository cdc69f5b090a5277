//! Reloading a tab that has outlived the build it came from.

use leptos::prelude::{document, window};
use pete_client::{
    dial_schedule::Transport,
    upgrade::{clears_note, reload_failed, reload_note},
};
use pete_shared::protocol::{
    PROTOCOL_VERSION,
    private::{SUBPROTOCOL, build_in},
};
use web_sys::Storage;

use super::http;
use crate::browser;

/// Keys in session storage, which outlasts a reload.
const FOR_SERVER: &str = "pete.reloaded-for";
const FOR_CHUNK: &str = "pete.reloaded-from";

thread_local! {
    static PACKED_BUILD: Option<String> = packed_build();
}

fn packed_build() -> Option<String> {
    let script = document().query_selector("script[src^='/app/']").ok()??;
    build_in(&script.get_attribute("src")?).map(str::to_owned)
}

fn own_build() -> String {
    PACKED_BUILD.with(Option::clone).unwrap_or_else(|| SUBPROTOCOL.to_owned())
}

fn is_other_build(theirs: Option<&str>) -> bool {
    PACKED_BUILD.with(|own| own.as_deref().zip(theirs).is_some_and(|(own, theirs)| own != theirs))
}

/// Whether a greeting with this `protocol` and `build` is from a server of another build.
pub fn is_other_greeting(protocol: u64, build: Option<&str>) -> bool {
    protocol != u64::from(PROTOCOL_VERSION) || is_other_build(build)
}

/// Whether the server's page is of another build, for a tab that cannot get a greeting.
pub async fn serves_other_build() -> bool {
    http::get("/").await.is_ok_and(|page| is_other_build(build_in(&page)))
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// Without storage it never reloads, since it could not tell that it was looping.
fn reload_unless(key: &str, note: &str, failed: impl FnOnce(&str) -> bool) -> Option<()> {
    let storage = storage()?;
    if storage.get_item(key).ok()?.as_deref().is_some_and(failed) {
        return None;
    }
    storage.set_item(key, note).ok()?;
    browser::reload();
    Some(())
}

/// Answers whether it is reloading.
pub fn reload_for_server(heard_by: Transport) -> bool {
    let own = own_build();
    reload_unless(FOR_SERVER, &reload_note(&own, heard_by), |old| reload_failed(old, &own))
        .is_some()
}

/// For a chunk that the server no longer has.
pub fn reload_for_chunk() {
    let own = own_build();
    reload_unless(FOR_CHUNK, &own, |old| old == own);
}

/// The server has greeted this tab as one of its own build.
pub fn greeted(transport: Transport) {
    if let Some(storage) = storage()
        && let Ok(Some(note)) = storage.get_item(FOR_SERVER)
        && clears_note(&note, &own_build(), transport)
    {
        let _ = storage.remove_item(FOR_SERVER);
    }
}
