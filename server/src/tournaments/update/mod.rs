//! One command or sweep of a tournament, with all that follows from it at its tables and in the books.
//!
//! It is read, decided and written in one transaction, so a refusal or a crash changes nothing.

mod asks;
mod pool;
mod tables;

pub use asks::Ask;
use pete_shared::{
    ids::{TableId, TournamentId},
    protocol::TournamentStatus,
    time::Timestamp,
    tournament::{Director, Order},
};

use super::{Tournament, Tournaments, rights::Scene, runtime::OUTAGE};
use crate::{
    auth::Caller,
    model::{PlayerId, StepReport},
    store::{Db, LoggedStep, StoreError, TableReport},
    tables::Floor,
};

/// A round of orders stops tables, and the next moves their players, so a few are always enough.
const MOST_ROUNDS: usize = 50;
/// With more than this to step, as at a new level, it is quicker to read every table at once.
const MANY_TABLES: usize = 20;

pub(super) struct Update<'a> {
    runtime: &'a Tournaments,
    id: TournamentId,
    now: Timestamp,
    scene: Scene,
    floor: Floor,
    /// Who this update has given a seat to. The store has yet to hear of it.
    seated: Vec<PlayerId>,
    aftermath: &'a mut Aftermath,
}

/// What is left to do once the transaction is over, however it ended.
#[derive(Default)]
pub(super) struct Aftermath {
    /// Those that it stepped.
    pub tables: Vec<TableId>,
    /// Whose wallet, seat or entry it changed.
    pub touched: Vec<PlayerId>,
    /// A table that could not be stepped.
    pub damaged: Option<TableId>,
}

impl<'a> Update<'a> {
    pub async fn run(
        runtime: &'a Tournaments,
        db: &mut Db<'_, '_>,
        tournament: Tournament,
        command: Option<(Caller, Ask)>,
        aftermath: &'a mut Aftermath,
    ) -> Result<(), StoreError> {
        let (id, was_live) = (tournament.id, tournament.director.status().is_live());
        let floor = Floor::of_tournament(&runtime.tables, db, id).await?;
        let (scene, now) = (Scene::read(db, tournament).await?, floor.now());
        let mut update = Self { runtime, id, now, scene, floor, seated: Vec::new(), aftermath };
        // A command meets the tournament as it should be by now, even if the sweep is late.
        update.catch_up(db).await?;
        update.direct(db).await?;
        if let Some((caller, ask)) = command {
            update.obey(db, &caller, ask).await?;
            update.direct(db).await?;
        }
        update.tend_entrants(db).await?;
        update.direct(db).await?;
        if was_live && update.director().status() == TournamentStatus::Finished {
            update.score(db).await?;
        }
        update.write(db).await
    }

    fn director(&mut self) -> &mut Director {
        &mut self.scene.tournament.director
    }

    async fn catch_up(&mut self, db: &mut Db<'_, '_>) -> Result<(), StoreError> {
        let gap = self.scene.tournament.ticked_at.map(|at| self.now.since(at));
        gap.filter(|gap| *gap >= OUTAGE).into_iter().for_each(|gap| self.director().skip(gap));
        let reports = db.reports(self.id).await?;
        if !reports.is_empty() {
            db.forget_reports(self.id).await?;
        }
        self.hear(reports);
        Ok(())
    }

    fn hear(&mut self, reports: Vec<TableReport>) {
        let now = self.now;
        reports.into_iter().for_each(|row| self.director().hear(row.table, row.report, now));
    }

    /// Carries out the director's orders until it has none.
    async fn direct(&mut self, db: &mut Db<'_, '_>) -> Result<(), StoreError> {
        let (now, mut rng) = (self.now, self.runtime.node.world.seed().rng());
        for _ in 0..MOST_ROUNDS {
            let answers = self.floor.take_reports();
            self.hear(answers);
            let orders = self.director().direct(now, &mut rng);
            if orders.is_empty() {
                return Ok(());
            }
            if orders.iter().filter(|order| matches!(order, Order::Cue { .. })).count()
                > MANY_TABLES
            {
                self.floor.load_all(db, self.id).await?;
            }
            for order in orders {
                self.carry_out(db, order).await?;
            }
        }
        Err(StoreError::failed(&format!("tournament {}'s orders would not end", self.id)))
    }

    async fn carry_out(&mut self, db: &mut Db<'_, '_>, order: Order) -> Result<(), StoreError> {
        match order {
            Order::Open { table, number, cue, entrants } => {
                self.open(db, table, (number, cue), entrants).await
            }
            Order::Seat { table, entrant } => self.seat(db, table, entrant).await,
            Order::Move { entry, from, to } => self.move_entry(db, entry, from, to).await,
            Order::Cue { table, cue } => self.cue(db, table, cue).await,
            Order::Close { table } => self.close(db, table).await,
            Order::Collect { player, amount } => {
                self.collect(db, player.map(Into::into), amount).await
            }
            Order::Pay { player, amount, payout } => {
                self.pay(db, player.map(Into::into), amount, payout).await
            }
            Order::Retire(player) => {
                self.aftermath.touched.push(player.into());
                db.retire_entrant((self.id, player.into())).await
            }
            Order::Record(outcome) => self.record(db, outcome).await,
        }
    }

    /// Adds it to its club's season.
    async fn score(&self, db: &mut Db<'_, '_>) -> Result<(), StoreError> {
        let Some(club) = &self.scene.club else { return Ok(()) };
        for (player, points) in self.scene.tournament.director.standings().points() {
            db.score_in_season((club.id, player.into()), points).await?;
        }
        Ok(())
    }

    async fn write(mut self, db: &mut Db<'_, '_>) -> Result<(), StoreError> {
        let Aftermath { tables, touched, .. } = self.aftermath;
        touched.extend(self.floor.take_touched());
        touched.sort_unstable();
        touched.dedup();
        (*tables, _) = self.floor.write(db).await?;
        if !touched.is_empty() {
            // This is how other nodes learn of it.
            let report = StepReport { touched: touched.clone(), ..StepReport::default() };
            let step = LoggedStep { at: None, by: None, report: &report, now: self.now };
            db.log_steps(&[step], self.runtime.node.id).await?;
        }
        db.update_tournament(self.id, &self.scene.tournament.listing(self.now)).await
    }
}
