//! Steps a night's or a tournament's tables inside its own transaction, so that a stack changes
//! tables, or every table pauses, at one stroke. Their tasks learn of it as they do of another
//! process's step.

mod tournament;

use std::sync::Arc;

use futures::future::join_all;
use pete_shared::{
    ids::{NightId, TableId, Version},
    protocol::Status,
    time::Timestamp,
};

use super::{
    Arrival, Brief, Errand, Opening, Sketch, TableState, Tables,
    commit::{Commit, write_all},
    rights::frozen,
    sketch::trusted,
    snapshot::Contents,
    step::{Context, Step, StepError},
    sweeper,
    task::{Mail, Proposal},
};
use crate::{
    model::{Funding, PlayerId},
    store::{Db, NodeId, StoreError, StoredTable},
};

/// A live table, as the steps decided so far leave it.
struct Held {
    id: TableId,
    state: Box<TableState>,
    version: Version,
    active_at: Timestamp,
    resumed: Option<Timestamp>,
}

pub struct Floor {
    tables: Tables,
    funding: Funding,
    now: Timestamp,
    live: Vec<Held>,
    frozen: Vec<Sketch>,
    commits: Vec<Commit>,
}

impl From<StepError> for StoreError {
    fn from(error: StepError) -> Self {
        match error {
            StepError::Refused(refusal) => refusal.into(),
            StepError::Broken(why) => Self::failed(&why),
        }
    }
}

impl Floor {
    /// Call in a write. No other can step these tables until it ends.
    pub async fn take(
        tables: &Tables,
        db: &mut Db<'_, '_>,
        night: NightId,
    ) -> Result<Self, StoreError> {
        db.lock_tables_at(night).await?;
        let stored_tables = db.tables_at(night).await?;
        let mut floor = Self::empty(tables, Funding::Night(night));
        for stored in stored_tables {
            if !floor.hold(&stored)? {
                floor.frozen.push(Sketch::frozen(stored.id, &db.seats_at(stored.id).await?));
            }
        }
        Ok(floor)
    }

    fn empty(tables: &Tables, funding: Funding) -> Self {
        let (now, tables) = (tables.0.world.now(), tables.clone());
        Self { tables, funding, now, live: Vec::new(), frozen: Vec::new(), commits: Vec::new() }
    }

    /// Answers false for a table that is impounded or damaged.
    fn hold(&mut self, stored: &StoredTable) -> Result<bool, StoreError> {
        let Some(state) = trusted(stored)? else { return Ok(false) };
        let StoredTable { id, version, active_at, .. } = *stored;
        let woke = self.tables.0.pulse.lock().resumed(self.now).filter(|woke| active_at < *woke);
        let resumed = sweeper::resumed(stored).max(woke);
        self.live.push(Held { id, state: state.into(), version, active_at, resumed });
        Ok(true)
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn sketches(&self) -> Vec<Sketch> {
        let live = self.live.iter().map(|table| Sketch::of(table.id, &table.state));
        let mut all: Vec<Sketch> = live.chain(self.frozen.iter().cloned()).collect();
        all.sort_by_key(|table| table.number);
        all
    }

    pub fn has_heard(&self, table: TableId, brief: &Brief) -> bool {
        self.held(table).is_ok_and(|table| table.state.brief() == Some(brief))
    }

    fn held(&self, table: TableId) -> Result<&Held, StoreError> {
        Ok(self.live.iter().find(|held| held.id == table).ok_or_else(frozen)?)
    }

    fn context(&self, table: TableId, resumed: Option<Timestamp>) -> Context<'_> {
        let (idle, bank, world) = (self.tables.0.idle, self.tables.0.bank, &*self.tables.0.world);
        Context { table, now: self.now, idle, bank, world, capped: &[], has_cap: false, resumed }
    }

    fn decide(&self, table: TableId, errand: Errand) -> Result<Proposal, StoreError> {
        let Held { state, resumed, .. } = self.held(table)?;
        Ok(Proposal::after(state, Step::run(state, errand, self.context(table, *resumed))?, None))
    }

    /// Whether the table would do it. Nothing changes.
    pub fn check(&self, table: TableId, errand: Errand) -> Result<(), StoreError> {
        self.decide(table, errand).map(drop)
    }

    /// A refusal changes nothing.
    pub fn send(&mut self, table: TableId, errand: Errand) -> Result<(), StoreError> {
        let proposal = self.decide(table, errand)?;
        let Held { version, active_at, .. } = *self.held(table)?;
        self.keep(table, (version, active_at), proposal);
        Ok(())
    }

    /// It gets the lowest number that is not in use.
    pub fn open(
        &mut self,
        table: TableId,
        (opening, brief): (&Opening, Brief),
        first: &Arrival,
    ) -> Result<(), StoreError> {
        let taken: Vec<u8> = self.sketches().iter().map(|table| table.number).collect();
        let number = (1..=u8::MAX).find(|number| !taken.contains(number)).unwrap_or(u8::MAX);
        let step =
            Step::open_for_night(opening, (number, brief), first, self.context(table, None))?;
        let proposal = Proposal::opening(step);
        self.keep(table, Default::default(), proposal);
        Ok(())
    }

    fn keep(&mut self, table: TableId, (from, previous_at): (Version, Timestamp), step: Proposal) {
        let (Proposal { change, contents, report, effects }, now) = (step, self.now);
        self.commits.push(Commit {
            table,
            funding: self.funding,
            from,
            previous_at,
            now,
            by: None,
            receipt: None,
            change,
            report: Arc::new(report),
            effects,
        });
        self.live.retain(|held| held.id != table);
        if let Contents::Live(state) = contents
            && state.status != Status::Settled
        {
            let version = from.next();
            self.live.push(Held { id: table, state, version, active_at: now, resumed: None });
        }
    }

    /// Answers the tables and players to [`tell`](Tables::tell) once the transaction is over.
    pub async fn write(
        &self,
        db: &mut Db<'_, '_>,
    ) -> Result<(Vec<TableId>, Vec<PlayerId>), StoreError> {
        // Under another node's name, this node's own sweep passes them on if nothing else does.
        let node = NodeId(!self.tables.0.node.0);
        let (mut tables, mut players, mut together) =
            (Vec::new(), Vec::new(), Vec::<&Commit>::new());
        for commit in &self.commits {
            // Only steps of different tables can share statements.
            if together.iter().any(|earlier| earlier.table == commit.table) {
                write_all(db, &std::mem::take(&mut together), node).await?;
            }
            together.push(commit);
            tables.extend((!tables.contains(&commit.table)).then_some(commit.table));
            players.extend(&commit.report.touched);
        }
        write_all(db, &together, node).await?;
        // Loading a damaged table impounds it.
        tables.extend(self.frozen.iter().map(|table| table.id));
        Ok((tables, players))
    }
}

impl Tables {
    /// Publishes what a [`Floor`] wrote, to the tables' viewers and then to the players.
    pub async fn tell(&self, (tables, players): (Vec<TableId>, Vec<PlayerId>)) {
        join_all(tables.into_iter().map(|table| self.ask(table, Mail::Look))).await;
        players.into_iter().for_each(|player| self.0.notifier.notify(player));
    }
}
