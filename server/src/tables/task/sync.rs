//! Brings the task up to what the database holds, and impounds what will not load.

use std::sync::Arc;

use pete_shared::{
    chips::Chips,
    ids::{TableId, Version},
    stored::Unreadable,
};

use super::Task;
use crate::{
    store::{Db, LatestStep, Pending, SeatRow, StoreError, StoredTable, queries},
    tables::{
        TableState, impound::ImpoundedTable, snapshot::Contents, state::Unloadable,
        sweeper::resumed,
    },
};

/// A table's row, with what is kept outside it.
struct Found {
    stored: StoredTable,
    seats: Vec<SeatRow>,
    balance: Chips,
}

impl Found {
    async fn read(db: &mut Db<'_, '_>, id: TableId) -> Result<Option<Self>, StoreError> {
        let Some(stored) = db.table(id).await? else { return Ok(None) };
        let balance = db.table_balance(id, stored.funding).await?;
        Ok(Some(Self { stored, seats: db.seats_at(id).await?, balance }))
    }

    fn impounded(self) -> ImpoundedTable {
        ImpoundedTable::new(self.stored, self.seats, self.balance)
    }

    fn state(&self) -> Result<TableState, Unloadable> {
        let state = TableState::load(&self.stored)?;
        state.agrees_with(self.balance.signed(), &self.seats)?;
        Ok(state)
    }
}

impl Task {
    /// Loads and publishes the stored version if it is not the one held. Answers whether it was.
    /// It is rarely needed, and boxed so that a move's future need not have room for it.
    pub(super) fn catch_up(&mut self) -> Pending<'_, bool> {
        Box::pin(self.load())
    }

    /// Takes another node's step with no read, if it is the very next.
    pub(super) async fn follow(&mut self, step: Box<LatestStep>) -> Result<(), StoreError> {
        let LatestStep { table: stored, report } = *step;
        let held = self.latest.as_ref().map(|table| table.version).filter(|_| !self.unsure);
        if held >= Some(stored.version) {
            return Ok(());
        }
        let is_next =
            held.map(Version::next) == Some(stored.version) && stored.impound_reason.is_none();
        let Some(Ok(state)) = is_next.then(|| TableState::load(&stored)) else {
            return self.catch_up().await.map(drop);
        };
        (self.active_at, self.resumed) = (stored.active_at, resumed(&stored));
        self.publish(stored.version, Contents::Live(state.into()), vec![report.into()]);
        Ok(())
    }

    async fn load(&mut self) -> Result<bool, StoreError> {
        let (id, store) = (self.id, &self.runtime.store);
        let held = self.latest.as_ref().map(|table| table.version);
        if held.is_some() && held == queries!(store.read, db => db.table_version(id).await).await? {
            self.unsure = false;
            return Ok(false);
        }
        // A first load has no viewers to tell, unless it follows an opening of unknown outcome.
        let told = held.or(self.unsure.then(Version::default));
        let (found, steps) = queries!(store.snapshot, db => {
            let steps = match told {
                Some(told) => db.reports_after(id, told).await?,
                None => Vec::new(),
            };
            Ok((Found::read(&mut db, id).await?, steps))
        })
        .await?;
        let reports = steps.into_iter().map(|(_, report)| Arc::new(report));
        let Some(found) = found else {
            if let Some(Contents::Live(closed)) = self.latest.as_ref().map(|table| &table.contents)
            {
                closed.people.iter().for_each(|person| self.runtime.notifier.notify(person.player));
            }
            self.unsure = false;
            return Ok(self.latest.take().is_some());
        };
        let (version, active_at) = (found.stored.version, found.stored.active_at);
        self.resumed = resumed(&found.stored);
        let contents = match found.stored.impound_reason.is_none().then(|| found.state()) {
            Some(Ok(state)) => Contents::Live(state.into()),
            Some(Err(newer @ Unloadable::Unreadable(Unreadable::Newer))) => {
                return Err(StoreError::failed(&format!("table {id}: {newer}")));
            }
            Some(Err(why)) if found.stored.status.is_live() => {
                self.freeze(found, why.to_string()).await?;
                return Ok(true);
            }
            _ => Contents::Impounded(found.impounded()),
        };
        (self.unsure, self.active_at) = (false, active_at);
        self.publish(version, contents, reports.collect());
        Ok(true)
    }

    /// Freezes the table as it is stored, whatever this task holds.
    pub(super) async fn impound(&mut self, why: String) -> Result<(), StoreError> {
        let (id, store) = (self.id, &self.runtime.store);
        match queries!(store.snapshot, db => Found::read(&mut db, id).await).await? {
            Some(found) if found.stored.status.is_live() => Box::pin(self.freeze(found, why)).await,
            _ => Ok(()),
        }
    }

    async fn freeze(&mut self, found: Found, why: String) -> Result<(), StoreError> {
        tracing::error!(table = %self.id, why, "impounding a table");
        let from = (found.stored.version, found.stored.active_at);
        self.commit_from(from, found.impounded().impound(self.id, why), None).await?;
        Ok(())
    }
}
