//! Passes what other nodes commit on to this node's viewers, as PostgreSQL tells of it.

use futures::StreamExt;

use super::{Tables, task::Mail};
use crate::store::{Bulletin, Bulletins};

impl Tables {
    pub(crate) async fn follow(self, mut bulletins: Bulletins) {
        while let Some(bulletin) = bulletins.next().await {
            match bulletin {
                Bulletin::Committed { node, .. } if node == self.0.node => {}
                Bulletin::Committed { tables, players, .. } => {
                    for table in tables {
                        self.nudge(table, Mail::Moved).await;
                    }
                    players.into_iter().for_each(|player| self.0.hub.touch(player));
                }
                Bulletin::Gap => self.resync().await,
            }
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
        self.0.hub.touch_everyone();
    }
}
