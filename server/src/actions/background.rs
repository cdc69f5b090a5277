//! The work that nobody asks for. Each job has its own task, so that none can hold up the clock.

use std::{fmt::Display, sync::Arc, time::Duration};

use anyhow::Context;
use futures::future::BoxFuture;
use tokio::time::MissedTickBehavior;

use super::{Casino, cage, lobby};
use crate::{
    adventure::{board, orders},
    figures,
    quiz::source::Source,
    rounds,
    store::StoreError,
};

/// How late a deadline can fire, and how soon the lobby shows a change.
const SWEEP_INTERVAL: Duration = Duration::from_millis(250);
/// Longer than a poll's, so that someone who polls is there each time.
const ROLL_CALL_INTERVAL: Duration = Duration::from_secs(2);
const PRUNE_INTERVAL: Duration = Duration::from_secs(60);
const COUNT_INTERVAL: Duration = Duration::from_secs(60);
/// How late a backup can be, and how soon one that failed is tried again.
const BACKUP_INTERVAL: Duration = Duration::from_secs(60);

impl Casino {
    /// The tasks run until the server drains.
    pub fn start_background(self: &Arc<Self>) -> anyhow::Result<()> {
        self.repeat("clock", SWEEP_INTERVAL, |casino| Box::pin(casino.sweep_tables()));
        self.repeat("rounds", SWEEP_INTERVAL, |casino| Box::pin(rounds::sweep(&casino.rounds)));
        self.repeat("rooms", SWEEP_INTERVAL, |casino| Box::pin(casino.sweep_rooms()));
        self.repeat("pulse", SWEEP_INTERVAL, |casino| {
            casino.beat();
            Box::pin(async { anyhow::Ok(()) })
        });
        self.repeat("log", SWEEP_INTERVAL, |casino| casino.store.copy_log());
        self.repeat("presence", ROLL_CALL_INTERVAL, |casino| Box::pin(casino.call_roll()));
        self.repeat("pruning", PRUNE_INTERVAL, |casino| Box::pin(casino.prune()));
        self.repeat("figures", COUNT_INTERVAL, |casino| Box::pin(casino.count_hands()));
        if let Some(plan) = &self.settings.backups {
            let period = plan.every.min(BACKUP_INTERVAL);
            self.repeat("backups", period, |casino| Box::pin(casino.back_up_if_due()));
        }
        if let Some(provider) = self.provider.clone() {
            self.supervisor.spawn("oidc", move || {
                let provider = provider.clone();
                async move { provider.seek().await }
            });
        }
        if let Some(address) = self.settings.trivia_source.clone() {
            let source = Source::new(address, self.store.clone()).context("bad `trivia_source`")?;
            self.supervisor.spawn("trivia_source", move || source.clone().run());
        }
        Ok(())
    }

    fn repeat<Failure: Display + 'static>(
        self: &Arc<Self>,
        name: &'static str,
        period: Duration,
        job: fn(&Self) -> BoxFuture<'_, Result<(), Failure>>,
    ) {
        let casino = self.clone();
        self.supervisor.spawn(name, move || {
            let casino = casino.clone();
            async move {
                let mut interval = tokio::time::interval(period);
                interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
                loop {
                    interval.tick().await;
                    if let Err(error) = job(&casino).await {
                        casino.metrics.housekeeping_failures.inc();
                        let error = format!("{error:#}");
                        tracing::warn!(task = name, %error, "housekeeping failed, and will be tried again");
                    }
                }
            }
        });
    }

    /// Shows the tables that the process is running, which a sweep that waits on the disk cannot.
    pub fn beat(&self) {
        self.tables.beat();
    }

    /// One turn of each of the three sweeps.
    pub async fn sweep(&self) -> Result<(), StoreError> {
        let (tables, rounds) = (self.sweep_tables().await, rounds::sweep(&self.rounds).await);
        tables.and(rounds).and(self.sweep_rooms().await)
    }

    /// Wakes every table, night and tournament with something due or new.
    async fn sweep_tables(&self) -> Result<(), StoreError> {
        let tables = self.sweeper.lock().await.sweep().await;
        let nights = self.nights.sweep().await;
        let tournaments = self.tournaments.sweep().await;
        if tables.is_ok() {
            self.health.note_sweep(self.world.now());
        }
        tables.and(nights).and(tournaments)
    }

    /// Minds the cage, and refreshes what is being watched.
    async fn sweep_rooms(&self) -> Result<(), StoreError> {
        let cage = cage::sweep(self).await.and(orders::sweep(&self.adventure).await);
        self.greet_new_day();
        let edition = self.adventure.edition.refresh(board::edition(&self.adventure)).await;
        cage.and(edition).and(self.lobby.refresh(lobby::front_room(self)).await)
    }

    /// Allowances and daily limits begin again at midnight, with no write that would tell anyone.
    fn greet_new_day(&self) {
        let today = self.world.now().start_of_day();
        if std::mem::replace(&mut *self.day.lock(), today) != today {
            self.node.notifier.notify_everyone();
        }
    }

    /// Adds long runs of hands to their players' figures, so that no read has many left to add.
    pub async fn count_hands(&self) -> Result<(), StoreError> {
        figures::count_backlogs(&self.store, || !self.tables.is_behind()).await
    }

    /// Forgets what has outlived its use.
    pub async fn prune(&self) -> Result<(), StoreError> {
        self.limits.forget_quiet_callers();
        self.store.prune(self.world.now()).await
    }
}
