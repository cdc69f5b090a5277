//! What the browser keeps for the player. One that refuses storage forgets with the page.

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Memory {
    /// Kept between visits, and shared by every tab.
    Browser,
    /// Kept through reloads, until the tab is closed.
    Tab,
}

impl Memory {
    fn storage(self) -> Option<Storage> {
        match self {
            Self::Browser => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }

    pub fn recall<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        serde_json::from_str(&self.storage()?.get_item(&format!("pete.{key}")).ok()??).ok()
    }

    pub fn keep<T: Serialize>(self, key: &str, value: &T) {
        if let (Some(storage), Ok(json)) = (self.storage(), serde_json::to_string(value)) {
            let _ = storage.set_item(&format!("pete.{key}"), &json);
        }
    }

    /// A signal that starts as it was left.
    pub fn signal<T>(self, key: &str, usual: T) -> RwSignal<T>
    where
        T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        let (signal, key) = (RwSignal::new(self.recall(key).unwrap_or(usual)), key.to_owned());
        Effect::watch(move || signal.get(), move |now, _, _| self.keep(&key, now), false);
        signal
    }
}
