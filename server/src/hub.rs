//! Tells a player's open connections that their wallet, seat or sign-in has changed.

use std::{
    collections::{HashMap, hash_map::Entry},
    future::poll_fn,
    sync::Arc,
};

use parking_lot::Mutex;

use crate::{auth::PlayerId, bell::Bell};

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<HashMap<PlayerId, Vec<Arc<Bell>>>>>);

pub struct Listener {
    hub: Hub,
    player: PlayerId,
    bell: Arc<Bell>,
}

impl Hub {
    pub fn touch(&self, player: PlayerId) {
        self.0.lock().get(&player).into_iter().flatten().for_each(|bell| bell.ring());
    }

    pub fn touch_everyone(&self) {
        self.0.lock().values().flatten().for_each(|bell| bell.ring());
    }

    pub fn listen(&self, player: PlayerId) -> Listener {
        let bell: Arc<Bell> = Arc::default();
        self.0.lock().entry(player).or_default().push(bell.clone());
        Listener { hub: self.clone(), player, bell }
    }
}

impl Listener {
    /// Waits for a touch. Several that came while nobody waited count as one.
    pub async fn touched(&mut self) {
        poll_fn(|context| self.bell.poll_rung(context)).await;
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let Entry::Occupied(mut bells) = self.hub.0.lock().entry(self.player) {
            bells.get_mut().retain(|bell| !Arc::ptr_eq(bell, &self.bell));
            if bells.get().is_empty() {
                bells.remove();
            }
        }
    }
}
