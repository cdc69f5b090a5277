//! One process's way to the nights: it writes their updates, sweeps their deadlines, and keeps
//! their watchers fresh. It holds nothing that is not in the database, so any node serves any night.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use pete_shared::{ids::NightId, protocol::NightPlan};
use tokio::sync::watch;

use super::{Ask, Facts, Night, update::Update};
use crate::{
    model::{Player, PlayerId},
    plumbing::Watched,
    store::{Node, Pending, Receipt, StoreError, queries},
    tables::Tables,
};

type Shown = Arc<Watched<Option<Arc<Facts>>>>;

pub struct Nights {
    pub(super) node: Node,
    pub(super) tables: Tables,
    /// The casino's `turn_seconds`.
    pub(super) turn: Duration,
    watched: Mutex<BTreeMap<NightId, Shown>>,
}

/// A night's facts as they change. They are `None` if there is no such night.
pub struct Watching {
    pub facts: watch::Receiver<Option<Arc<Facts>>>,
    _kept: Shown,
}

impl Nights {
    pub fn new(node: Node, tables: Tables, turn: Duration) -> Self {
        Self { node, tables, turn, watched: Mutex::default() }
    }

    pub async fn plan(
        &self,
        owner: &Player,
        plan: NightPlan,
        receipt: Option<Receipt>,
    ) -> Result<NightId, StoreError> {
        let id = NightId::random(&mut self.node.world.seed().rng());
        queries!(self.node.store.write, db => {
            let now = self.node.world.now();
            db.keep_receipt(receipt.as_ref(), now).await?;
            let night = Night::plan(&mut db, (id, owner), plan, now).await?;
            night.insert(&mut db, receipt.map(|receipt| receipt.id), now).await.map(|()| id)
        })
        .await
    }

    /// Carries out a command or, with none, whatever is due.
    pub async fn update(
        &self,
        id: NightId,
        command: Option<(PlayerId, Ask)>,
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        let changed = queries!(self.node.store.write, db => {
            db.keep_receipt(receipt.as_ref(), self.node.world.now()).await?;
            Update::run(self, &mut db, id, command).await
        });
        self.tables.tell(changed.await?).await;
        // The update stands even so, and the next sweep shows it.
        self.refresh(id).await.ok();
        Ok(())
    }

    pub async fn sweep(&self) -> Result<(), StoreError> {
        let now = self.node.world.now();
        let mut outcome = Ok(());
        for id in queries!(self.node.store.read, db => db.due_nights(now).await).await? {
            outcome = outcome.and(self.update(id, None, None).await);
        }
        self.watched.lock().retain(|_, shown| Arc::strong_count(shown) > 1);
        let watched: Vec<NightId> = self.watched.lock().keys().copied().collect();
        for id in watched {
            outcome = outcome.and(self.refresh(id).await);
        }
        outcome
    }

    pub async fn watch(&self, id: NightId) -> Result<Watching, StoreError> {
        let shown: Shown = self.watched.lock().entry(id).or_default().clone();
        let facts = shown.watch(self.read(id, shown.latest())).await?;
        Ok(Watching { facts, _kept: shown })
    }

    async fn refresh(&self, id: NightId) -> Result<(), StoreError> {
        let Some(shown) = self.watched.lock().get(&id).cloned() else { return Ok(()) };
        shown.refresh(self.read(id, shown.latest())).await
    }

    fn read(&self, id: NightId, known: Option<Arc<Facts>>) -> Pending<'_, Option<Arc<Facts>>> {
        // Nothing is asked of the store until the reader's turn comes.
        Box::pin(async move {
            queries!(self.node.store.snapshot, db => Facts::read(&mut db, id, known).await).await
        })
    }
}
