//! A public value that is read from the database once, for everyone who is watching it.

use std::{collections::BTreeMap, sync::Arc};

use tokio::sync::{Mutex, watch};

use super::Pace;

#[derive(Default)]
pub struct Watched<T> {
    shown: watch::Sender<T>,
    /// Held from a read to its showing, so that an older value never replaces a newer one.
    reading: Mutex<Option<Pace<T>>>,
}

impl<T: PartialEq> Watched<T> {
    /// A new watcher is still shown the latest value.
    pub fn paced(pace: Pace<T>) -> Self
    where
        T: Default,
    {
        Self { reading: Some(pace).into(), ..Self::default() }
    }

    /// Reads the value afresh, and follows it from there.
    pub async fn watch<E>(
        &self,
        read: impl Future<Output = Result<T, E>>,
    ) -> Result<watch::Receiver<T>, E> {
        let watcher = self.shown.subscribe();
        self.refresh(read).await?;
        Ok(watcher)
    }

    pub fn latest(&self) -> T
    where
        T: Clone,
    {
        self.shown.borrow().clone()
    }

    /// Does not read while nobody watches.
    pub async fn refresh<E>(&self, read: impl Future<Output = Result<T, E>>) -> Result<(), E> {
        if !self.shown.is_closed() {
            let mut pace = self.reading.lock().await;
            let (value, watchers) = (read.await?, self.shown.receiver_count());
            self.shown.send_if_modified(|shown| {
                let before = std::mem::replace(shown, value);
                match &mut *pace {
                    Some(pace) => pace.tells(&before, shown, watchers),
                    None => before != *shown,
                }
            });
        }
        Ok(())
    }
}

/// One for each key, for as long as anybody holds it.
pub struct WatchedEach<K, T>(parking_lot::Mutex<BTreeMap<K, Arc<Watched<T>>>>);

/// A value as it changes.
pub struct Watching<T> {
    pub value: watch::Receiver<T>,
    _kept: Arc<Watched<T>>,
}

impl<K, T> Default for WatchedEach<K, T> {
    fn default() -> Self {
        Self(Default::default())
    }
}

impl<K: Copy + Ord, T: Clone + Default + PartialEq> WatchedEach<K, T> {
    /// `read` is given the value that was read last.
    pub async fn watch<E, F: Future<Output = Result<T, E>>>(
        &self,
        key: K,
        read: impl FnOnce(T) -> F,
    ) -> Result<Watching<T>, E> {
        let shown: Arc<Watched<T>> = self.0.lock().entry(key).or_default().clone();
        let value = shown.watch(async { read(shown.latest()).await }).await?;
        Ok(Watching { value, _kept: shown })
    }

    pub async fn refresh<E, F: Future<Output = Result<T, E>>>(
        &self,
        key: K,
        read: impl FnOnce(T) -> F,
    ) -> Result<(), E> {
        let Some(shown) = self.0.lock().get(&key).cloned() else { return Ok(()) };
        shown.refresh(async { read(shown.latest()).await }).await
    }

    /// Forgets those that nobody holds, and answers the rest.
    pub fn in_use(&self) -> Vec<K> {
        let mut all = self.0.lock();
        all.retain(|_, shown| Arc::strong_count(shown) > 1);
        all.keys().copied().collect()
    }
}
