//! One process's way to the tournaments: it writes their updates, sweeps their deadlines and
//! reports, and keeps their watchers fresh. It holds nothing that is not in the database.

use std::{sync::Arc, time::Duration};

use pete_shared::{
    chips::Chips,
    ids::{NoSuchTournament, TournamentId},
    protocol::{ApiError, TournamentPlan},
};

use super::{
    Ask, Facts, Paced, Tournament,
    update::{Aftermath, Update},
};
use crate::{
    auth::Caller,
    plumbing::{self, WatchedEach},
    settings::Settings,
    store::{Node, Pending, Receipt, StoreError, queries},
    tables::Tables,
};

/// How often the running clocks are marked as seen.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A clock that has not been seen for this long was stopped by downtime.
pub(super) const OUTAGE: Duration = Duration::from_secs(3);

pub struct Tournaments {
    pub(super) node: Node,
    pub(super) tables: Tables,
    /// The casino's `turn_seconds`.
    pub(super) turn: Duration,
    pub(super) daily_house_win: Option<Chips>,
    watched: WatchedEach<TournamentId, Option<Paced>>,
    /// Those who wait here find their reports heard by whoever came before.
    catching_up: tokio::sync::Mutex<()>,
}

/// A tournament's facts as they change. They are `None` if there is no such tournament.
pub type Watching = plumbing::Watching<Option<Paced>>;

impl Tournaments {
    pub fn new(node: Node, tables: Tables, settings: &Settings) -> Self {
        let Settings { turn, daily_house_win, .. } = *settings;
        let (watched, catching_up) = Default::default();
        Self { node, tables, turn, daily_house_win, watched, catching_up }
    }

    pub async fn plan(
        &self,
        owner: &Caller,
        plan: TournamentPlan,
        receipt: Option<Receipt>,
    ) -> Result<TournamentId, StoreError> {
        let id = TournamentId::random(&mut self.node.world.seed().rng());
        queries!(self.node.store.write, db => {
            let now = self.node.world.now();
            db.keep_receipt(receipt.as_ref(), now).await?;
            let ids = (id, receipt.map(|receipt| receipt.id));
            let tournament = Tournament::plan(&mut db, ids, (&owner.player, plan), now).await?;
            Update::run(self, &mut db, tournament, None, &mut Aftermath::default()).await.map(|()| id)
        })
        .await
    }

    /// Carries out a command or, with none, whatever is due.
    pub async fn update(
        self: &Arc<Self>,
        id: TournamentId,
        command: Option<(Caller, Ask)>,
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        // A caller who hangs up must not keep the players from hearing that they have been seated.
        let runtime = self.clone();
        let update =
            tokio::spawn(async move { runtime.write_and_tell(id, command, receipt).await });
        update
            .await
            .unwrap_or_else(|_| Err(StoreError::failed("a tournament's update was cut short")))
    }

    async fn write_and_tell(
        &self,
        id: TournamentId,
        command: Option<(Caller, Ask)>,
        receipt: Option<Receipt>,
    ) -> Result<(), StoreError> {
        let mut aftermath = Aftermath::default();
        let noted = &mut aftermath;
        let written = queries!(self.node.store.write, db => {
            db.keep_receipt(receipt.as_ref(), self.node.world.now()).await?;
            let tournament = Tournament::read(&mut db, id).await?;
            Update::run(self, &mut db, tournament, command, noted).await
        })
        .await;
        if let Some(table) = aftermath.damaged {
            // The next update hears that it is frozen.
            self.tables.reload(table).await;
        }
        // After a failure too, since its outcome may be unknown.
        if matches!(written, Ok(()) | Err(StoreError::Failed(_))) {
            self.tables.tell((aftermath.tables, aftermath.touched)).await;
            // The update stands even so, and the next sweep shows it.
            self.refresh(id).await.ok();
        }
        written
    }

    /// Hears the tables' reports now, for someone who should not wait for the sweep.
    pub async fn catch_up(self: &Arc<Self>, id: TournamentId) -> Result<(), StoreError> {
        let _turn = self.catching_up.lock().await;
        if queries!(self.node.store.read, db => db.has_reports(id).await).await? {
            self.update(id, None, None).await?;
        }
        Ok(())
    }

    pub async fn sweep(self: &Arc<Self>) -> Result<(), StoreError> {
        let (world, store) = (&self.node.world, &self.node.store);
        let now = world.now();
        let restless = queries!(store.read, db => db.restless_tournaments(now).await).await?;
        let mut outcome = Ok(());
        if restless.iter().any(|(_, seen)| seen.is_some_and(|at| at + HEARTBEAT <= now)) {
            outcome = queries!(store.write, db => {
                let now = world.now();
                db.tick_tournaments(now - OUTAGE, now).await
            })
            .await;
        }
        let due = restless.iter().filter(|(_, seen)| seen.is_none_or(|at| at + OUTAGE <= now));
        let mut due: Vec<TournamentId> = due.map(|(id, _)| *id).collect();
        due.dedup();
        for id in due {
            outcome = outcome.and(self.update(id, None, None).await);
        }
        for id in self.watched.in_use() {
            outcome = outcome.and(self.refresh(id).await);
        }
        outcome
    }

    pub async fn watch(&self, id: TournamentId) -> Result<Watching, StoreError> {
        self.watched.watch(id, |known| self.read(id, known)).await
    }

    /// As they are stored now.
    pub async fn facts(&self, id: TournamentId) -> Result<Arc<Facts>, ApiError> {
        let latest = self.watch(id).await?.value.borrow().clone();
        Ok(latest.ok_or(NoSuchTournament)?.facts)
    }

    async fn refresh(&self, id: TournamentId) -> Result<(), StoreError> {
        self.watched.refresh(id, |known| self.read(id, known)).await
    }

    fn read(&self, id: TournamentId, known: Option<Paced>) -> Pending<'_, Option<Paced>> {
        queries!(self.node.store.snapshot, db => Paced::read(&mut db, id, known, self.node.world.now()).await)
    }
}
