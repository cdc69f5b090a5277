//! One process's way to the nights: it writes their updates, sweeps their deadlines, and keeps
//! their watchers fresh. It holds nothing that is not in the database, so any node serves any night.

use std::{sync::Arc, time::Duration};

use pete_shared::{ids::NightId, protocol::NightPlan};

use super::{Ask, Facts, Night, update::Update};
use crate::{
    model::{Player, PlayerId},
    plumbing::{self, WatchedEach},
    store::{Node, Pending, Receipt, StoreError, queries},
    tables::Tables,
};

pub struct Nights {
    pub(super) node: Node,
    pub(super) tables: Tables,
    /// The casino's `turn_seconds`.
    pub(super) turn: Duration,
    watched: WatchedEach<NightId, Option<Arc<Facts>>>,
}

/// A night's facts as they change. They are `None` if there is no such night.
pub type Watching = plumbing::Watching<Option<Arc<Facts>>>;

impl Nights {
    pub fn new(node: Node, tables: Tables, turn: Duration) -> Self {
        Self { node, tables, turn, watched: WatchedEach::default() }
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
        for id in self.watched.in_use() {
            outcome = outcome.and(self.refresh(id).await);
        }
        outcome
    }

    pub async fn watch(&self, id: NightId) -> Result<Watching, StoreError> {
        self.watched.watch(id, |known| self.read(id, known)).await
    }

    async fn refresh(&self, id: NightId) -> Result<(), StoreError> {
        self.watched.refresh(id, |known| self.read(id, known)).await
    }

    fn read(&self, id: NightId, known: Option<Arc<Facts>>) -> Pending<'_, Option<Arc<Facts>>> {
        queries!(self.node.store.snapshot, db => Facts::read(&mut db, id, known).await)
    }
}
