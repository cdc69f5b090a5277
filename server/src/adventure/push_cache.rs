//! Keeps the latest push of one kind ready to use. The database says which push that is.

use std::sync::Arc;

use pete_shared::adventure::Unreadable;
use tokio::{sync::Mutex, task::spawn_blocking};

use crate::store::{PushKind, Stamp, Store, StoreError, queries};

type Reader<T> = fn(&[u8]) -> Result<T, Unreadable>;

pub(super) struct PushCache<T> {
    pub kind: PushKind,
    reader: Reader<T>,
    /// Held through a load, so that a crowd of viewers parses a new push once.
    held: Mutex<(Stamp, Arc<T>)>,
}

impl<T: Default + Send + Sync + 'static> PushCache<T> {
    pub fn new(kind: PushKind, reader: Reader<T>) -> Self {
        Self { kind, reader, held: Mutex::default() }
    }

    /// Megabytes of JSON are parsed away from the threads that serve the tables.
    pub async fn parse(
        &self,
        body: Vec<u8>,
    ) -> Result<(Result<T, Unreadable>, Vec<u8>), StoreError> {
        let reader = self.reader;
        let parsed = spawn_blocking(move || (reader(&body), body)).await;
        parsed.map_err(|_| StoreError::failed("a push could not be parsed"))
    }

    /// Saves [`latest`](Self::latest) from parsing a push that this process has just stored.
    pub async fn put(&self, stamp: Stamp, push: T) {
        *self.held.lock().await = (stamp, Arc::new(push));
    }

    pub async fn latest(&self, store: &Store) -> Result<(Stamp, Arc<T>), StoreError> {
        let mut held = self.held.lock().await;
        let (kind, known) = (self.kind, held.0);
        let (stamp, newer) = queries!(store.snapshot, db => {
            let stamp = db.push_stamp(kind).await?;
            Ok((stamp, if stamp == known { None } else { db.push_body(kind).await? }))
        })
        .await?;
        if let Some(body) = newer {
            let push = self.parse(body).await?.0;
            *held = (stamp, Arc::new(push.map_err(|why| StoreError::failed(&why.to_string()))?));
        }
        Ok(held.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::thread::{self, ThreadId};

    use super::*;

    #[tokio::test]
    async fn a_push_is_not_parsed_on_the_thread_that_serves_the_tables() {
        let cache = PushCache::<Option<ThreadId>>::new(PushKind::Roster, |_| {
            Ok(Some(thread::current().id()))
        });
        let parsed_on = cache.parse(Vec::new()).await.unwrap().0.unwrap().unwrap();
        assert_ne!(parsed_on, thread::current().id());
    }
}
