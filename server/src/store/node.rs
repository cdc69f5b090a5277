//! One running server's way to the database, and its writes for one player away from any table.

use std::sync::Arc;

use pete_shared::time::Timestamp;

use super::{Db, LoggedStep, NodeId, Pending, Receipt, Store, StoreError, queries};
use crate::{
    model::{PlayerId, StepReport},
    plumbing::{Notifier, World},
};

/// Why a player's wallet is being changed.
#[derive(Clone, Debug)]
pub enum Cause {
    /// Their own command, with its receipt if it had an id.
    Command(Option<Receipt>),
    /// A deadline, or somebody else.
    House,
}

impl Cause {
    pub(super) fn receipt(&self) -> Option<&Receipt> {
        match self {
            Self::Command(receipt) => receipt.as_ref(),
            Self::House => None,
        }
    }

    /// Whose command the log says that it was.
    pub(super) fn author(&self, player: PlayerId) -> Option<PlayerId> {
        matches!(self, Self::Command(_)).then_some(player)
    }
}

#[derive(Clone)]
pub struct Node {
    pub store: Store,
    pub world: Arc<dyn World>,
    pub notifier: Notifier,
    pub id: NodeId,
}

impl Node {
    /// Runs `work` in one transaction with the command's receipt, and with a note from which
    /// other processes learn of the change, and then tells the player's connections.
    /// It is given the time, read once it holds the lock.
    pub async fn write_for<'a, T: Send + 'a>(
        &'a self,
        player: PlayerId,
        cause: Cause,
        work: impl for<'c> FnOnce(Db<'c, 'a>, Timestamp) -> Pending<'c, T> + Send + 'a,
    ) -> Result<T, StoreError> {
        let served = queries!(self.store.write, db => {
            let now = self.world.now();
            db.keep_receipt(cause.receipt(), now).await?;
            let done = work(db.lend(), now).await?;
            let (by, report) = (cause.author(player), &StepReport::touching(player));
            db.log_steps(&[LoggedStep { at: None, by, report, now }], self.id).await?;
            Ok(done)
        })
        .await;
        self.tell_of(player, &served);
        served
    }

    /// After a failure too, since its outcome may be unknown.
    pub(super) fn tell_of<T>(&self, player: PlayerId, write: &Result<T, StoreError>) {
        if matches!(write, Ok(_) | Err(StoreError::Failed(_))) {
            self.notifier.notify(player);
        }
    }
}
