//! A tournament's floor. It may have a hundred tables, so it loads only those that it steps.

use std::sync::Arc;

use pete_shared::{
    ids::{HandNo, TableId, TournamentId},
    protocol::Felt,
    tournament::{Cue, Entrant, EntryNo},
};

use super::Floor;
use crate::{
    model::{Funding, PlayerId},
    store::{Db, StoreError, TableReport},
    tables::{
        Direction, Errand, Opening, Tables,
        commit::Effect,
        step::Step,
        task::{Mail, Proposal},
    },
};

impl Floor {
    /// Call in a write. No other can step the tournament's tables until it ends.
    pub async fn of_tournament(
        tables: &Tables,
        db: &mut Db<'_, '_>,
        tournament: TournamentId,
    ) -> Result<Self, StoreError> {
        db.lock_tables_in(tournament).await?;
        Ok(Self::empty(tables, Funding::Tournament(tournament)))
    }

    /// Makes a table ready to be stepped. Answers false if it is impounded or damaged.
    pub async fn load(&mut self, db: &mut Db<'_, '_>, table: TableId) -> Result<bool, StoreError> {
        if self.held(table).is_ok() {
            return Ok(true);
        }
        db.table(table).await?.map_or(Ok(false), |stored| self.hold(&stored))
    }

    /// Loads with one read all that it has not, for when many are about to be stepped.
    pub async fn load_all(
        &mut self,
        db: &mut Db<'_, '_>,
        tournament: TournamentId,
    ) -> Result<(), StoreError> {
        for stored in db.tables_in(tournament).await? {
            let is_stepped = self.commits.iter().any(|commit| commit.table == stored.id);
            if !is_stepped && self.live.iter().all(|held| held.id != stored.id) {
                self.hold(&stored)?;
            }
        }
        Ok(())
    }

    pub fn hand_no(&self, table: TableId) -> HandNo {
        self.held(table).map(|table| table.state.engine.hand_no()).unwrap_or_default()
    }

    pub fn open_for_tournament(
        &mut self,
        (table, opening): (TableId, &Opening),
        place: (u32, Option<Felt>, Cue),
        entrants: Vec<(Entrant, bool)>,
    ) -> Result<(), StoreError> {
        let step = Step::open_for_tournament(opening, place, entrants, self.context(table, None))?;
        let proposal = Proposal::opening(step);
        self.keep(table, Default::default(), proposal);
        Ok(())
    }

    pub fn direct(&mut self, table: TableId, direction: Direction) -> Result<(), StoreError> {
        self.send(table, Errand::Tournament(direction))
    }

    pub fn move_entry(
        &mut self,
        entry: EntryNo,
        from: TableId,
        to: TableId,
    ) -> Result<(), StoreError> {
        let mover = self.held(from)?.state.mover(entry);
        let mover = mover.ok_or_else(|| StoreError::failed("an entry is not at its table"))?;
        self.direct(from, Direction::Send(entry))?;
        self.direct(to, Direction::Receive(mover.into()))
    }

    /// Those whose seats have changed. The caller tells them, so that each hears once and not from
    /// every step that names them.
    pub fn take_touched(&mut self) -> Vec<PlayerId> {
        let reports = self.commits.iter_mut().map(|commit| Arc::make_mut(&mut commit.report));
        reports.flat_map(|report| std::mem::take(&mut report.touched)).collect()
    }

    /// What the tables have answered since the last call. The director is here, so none is stored.
    pub fn take_reports(&mut self) -> Vec<TableReport> {
        let mut reports = Vec::new();
        for commit in &mut self.commits {
            commit.effects.retain(|effect| {
                let Effect::Report(report) = effect else { return true };
                reports.push(report.clone());
                false
            });
        }
        reports
    }
}

impl Tables {
    /// Loads a table afresh, which impounds it if it is damaged.
    pub async fn reload(&self, table: TableId) {
        self.nudge(table, Mail::Forget).await;
        self.ask(table, Mail::Look).await.ok();
    }
}
