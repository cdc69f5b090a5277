//! Passes what other nodes commit on to this node's viewers, as PostgreSQL tells of it.

use std::{collections::HashMap, time::Duration};

use futures::StreamExt;
use pete_shared::ids::TableId;

use super::{Tables, task::Mail};
use crate::store::{LatestStep, Notification, Notifications, queries};

const RETRY_EVERY: Duration = Duration::from_secs(1);

impl Tables {
    /// With none in hand, as after a panic, it listens afresh and makes up for the gap.
    pub(crate) async fn follow(self, notifications: Option<Notifications>) {
        let mut notifications = match notifications {
            Some(notifications) => notifications,
            None => self.listen_again().await,
        };
        while let Some(notification) = notifications.next().await {
            match notification {
                Notification::Committed { node, .. } if node == self.0.node => {}
                Notification::Committed { tables, players, .. } => {
                    self.pass_on(tables).await;
                    players.into_iter().for_each(|player| self.0.notifier.notify(player));
                }
                Notification::Gap => self.resync().await,
            }
        }
    }

    /// One read serves all the tables of a commit. If it fails, each reads for itself.
    async fn pass_on(&self, mut tables: Vec<TableId>) {
        tables.retain(|table| self.0.tasks.lock().contains_key(table));
        if tables.is_empty() {
            return;
        }
        let (runtime, loaded) = (&self.0, &tables);
        let read = queries!(runtime.store.read, db => db.latest_steps(loaded).await).await;
        let mut steps: HashMap<TableId, Box<LatestStep>> =
            read.into_iter().flatten().map(|step| (step.table.id, step.into())).collect();
        for table in tables {
            self.nudge(table, Mail::Moved(steps.remove(&table))).await;
        }
    }

    async fn listen_again(&self) -> Notifications {
        loop {
            if let Ok(Some(notifications)) = self.0.store.listen().await {
                self.resync().await;
                return notifications;
            }
            tokio::time::sleep(RETRY_EVERY).await;
        }
    }

    /// Gives every viewer a fresh view, wallet and chat, with any grace in its deadline.
    async fn resync(&self) {
        if let Err(error) = self.grant_grace().await {
            tracing::warn!(%error, "the clocks could not be given their grace");
        }
        let loaded: Vec<_> = self.0.tasks.lock().values().cloned().collect();
        for mailbox in loaded {
            mailbox.send(Mail::Forget).await.ok();
        }
        self.0.notifier.notify_everyone();
    }
}
