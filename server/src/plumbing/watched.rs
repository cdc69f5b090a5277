//! A public value that is read from the database once, for everyone who is watching it.

use tokio::sync::{Mutex, watch};

#[derive(Default)]
pub struct Watched<T> {
    shown: watch::Sender<T>,
    /// Held from a read to its showing, so that an older value never replaces a newer one.
    reading: Mutex<()>,
}

impl<T: PartialEq> Watched<T> {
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
            let _turn = self.reading.lock().await;
            let value = read.await?;
            self.shown.send_if_modified(|shown| std::mem::replace(shown, value) != *shown);
        }
        Ok(())
    }
}
