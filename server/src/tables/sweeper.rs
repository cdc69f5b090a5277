//! Finds the tables that need their task: those with a deadline passed, and on SQLite those that
//! another process has moved. Deadlines live in the database, so none is lost with a task or a process.

use std::time::Duration;

use pete_shared::time::Timestamp;

use super::{Tables, task::Mail};
use crate::store::{StepId, StoreError, StoredTable, queries};

/// After a start or an outage, no deadline from before it comes sooner than this: people need to
/// reconnect.
pub const GRACE: Duration = Duration::from_secs(30);

/// When the server came back, if the table has been given grace since its last step.
pub(super) fn resumed(table: &StoredTable) -> Option<Timestamp> {
    table.grace_until.map(|until| until - GRACE)
}

pub struct Sweeper {
    tables: Tables,
    watch: Watch,
}

enum Watch {
    /// Other processes' steps are read from the log, after this one.
    Log(StepId),
    /// The database is a server, which tells of those steps itself, and can be away.
    Server { was_away: bool },
}

impl Tables {
    /// Answers where the log of steps stands.
    pub(super) async fn grant_grace(&self) -> Result<StepId, StoreError> {
        let runtime = &self.0;
        queries!(runtime.store.write, db => {
            db.grant_grace(runtime.world.now() + GRACE).await?;
            db.last_step().await
        })
        .await
    }
}

impl Sweeper {
    /// `told` says whether this process gets notifications.
    pub async fn start(tables: Tables, told: bool) -> Result<Self, StoreError> {
        let seen = tables.grant_grace().await?;
        let watch = if told { Watch::Server { was_away: false } } else { Watch::Log(seen) };
        Ok(Self { tables, watch })
    }

    pub async fn sweep(&mut self) -> Result<(), StoreError> {
        let runtime = &self.tables.0;
        let (now, node) = (runtime.world.now(), runtime.node);
        let due = match &mut self.watch {
            Watch::Log(seen) => {
                let after = *seen;
                let (due, moved, last) = queries!(runtime.store.snapshot, db => {
                    let moved = db.steps_by_others(node, after).await?;
                    Ok((db.due_tables(now).await?, moved, db.last_step().await?))
                })
                .await?;
                *seen = last;
                for (table, report) in moved {
                    if let Some(table) = table {
                        self.tables.nudge(table, Mail::CatchUp).await;
                    }
                    report.touched.iter().for_each(|player| runtime.notifier.notify(*player));
                }
                due
            }
            Watch::Server { was_away } => {
                if *was_away {
                    self.tables.grant_grace().await?;
                }
                let due = queries!(runtime.store.read, db => db.due_tables(now).await).await;
                *was_away = due.is_err();
                due?
            }
        };
        due.into_iter().for_each(|table| self.tables.wake(table));
        Ok(())
    }
}
