//! Finds the tables that need their task: those with a deadline passed, and those that another
//! process has moved. Deadlines live in the database, so none is lost with a task or a process.

use std::time::Duration;

use super::Tables;
use crate::store::{StepId, StoreError, queries};

/// After a start, no deadline from before it comes sooner than this: people need to reconnect.
pub const GRACE: Duration = Duration::from_secs(30);

pub struct Sweeper {
    tables: Tables,
    seen: StepId,
}

impl Sweeper {
    pub async fn start(tables: Tables) -> Result<Self, StoreError> {
        let runtime = &tables.0;
        let until = runtime.world.now() + GRACE;
        let seen = queries!(runtime.store.write, db => {
            db.grant_grace(until).await?;
            db.last_step().await
        })
        .await?;
        Ok(Self { tables, seen })
    }

    pub async fn sweep(&mut self) -> Result<(), StoreError> {
        let runtime = &self.tables.0;
        let (now, node, seen) = (runtime.world.now(), runtime.node, self.seen);
        let (due, moved, last) = queries!(runtime.store.snapshot, db => {
            let moved = db.steps_by_others(node, seen).await?;
            Ok((db.due_tables(now).await?, moved, db.last_step().await?))
        })
        .await?;
        self.seen = last;
        for (table, script) in moved {
            if let Some(table) = table {
                self.tables.nudge(table).await;
            }
            script.touched.iter().for_each(|player| runtime.hub.touch(*player));
        }
        due.into_iter().for_each(|table| self.tables.wake(table));
        Ok(())
    }
}
