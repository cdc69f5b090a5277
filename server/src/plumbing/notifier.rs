//! Tells a player's open connections that their wallet, seat or sign-in has changed.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use parking_lot::Mutex;

use super::signal::Signal;
use crate::model::PlayerId;

#[derive(Clone, Default)]
pub struct Notifier(Arc<Mutex<HashMap<PlayerId, Vec<Arc<Signal>>>>>);

pub struct Subscriber {
    notifier: Notifier,
    player: PlayerId,
    signal: Arc<Signal>,
}

impl Notifier {
    pub fn notify(&self, player: PlayerId) {
        self.0.lock().get(&player).into_iter().flatten().for_each(|signal| signal.raise());
    }

    pub fn notify_everyone(&self) {
        self.0.lock().values().flatten().for_each(|signal| signal.raise());
    }

    pub fn subscribe(&self, player: PlayerId) -> Subscriber {
        let signal: Arc<Signal> = Arc::default();
        self.0.lock().entry(player).or_default().push(signal.clone());
        Subscriber { notifier: self.clone(), player, signal }
    }
}

impl Subscriber {
    /// Several changes that came while nobody waited count as one. Dropping the wait loses none.
    pub async fn changed(&mut self) {
        self.signal.raised().await;
    }
}

impl Drop for Subscriber {
    fn drop(&mut self) {
        if let Entry::Occupied(mut signals) = self.notifier.0.lock().entry(self.player) {
            signals.get_mut().retain(|signal| !Arc::ptr_eq(signal, &self.signal));
            if signals.get().is_empty() {
                signals.remove();
            }
        }
    }
}
