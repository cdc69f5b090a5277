//! Tells a player's open connections that their wallet, seat or sign-in has changed.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::auth::PlayerId;

#[derive(Clone, Default)]
pub struct Hub(Arc<Mutex<HashMap<PlayerId, watch::Sender<()>>>>);

pub struct Listener {
    hub: Hub,
    player: PlayerId,
    changes: watch::Receiver<()>,
}

impl Hub {
    pub fn touch(&self, player: PlayerId) {
        if let Some(bell) = self.0.lock().get(&player) {
            bell.send_replace(());
        }
    }

    pub fn touch_everyone(&self) {
        self.0.lock().values().for_each(|bell| bell.send_replace(()));
    }

    pub fn listen(&self, player: PlayerId) -> Listener {
        let changes = self.0.lock().entry(player).or_default().subscribe();
        Listener { hub: self.clone(), player, changes }
    }
}

impl Listener {
    /// Waits for a touch. Several that came while nobody waited count as one.
    pub async fn touched(&mut self) {
        // The sender lives as long as any listener does.
        self.changes.changed().await.ok();
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let mut bells = self.hub.0.lock();
        // Letting go under the lock means that the last of two listeners sees that it is last.
        self.changes = watch::channel(()).1;
        if bells.get(&self.player).is_some_and(watch::Sender::is_closed) {
            bells.remove(&self.player);
        }
    }
}
