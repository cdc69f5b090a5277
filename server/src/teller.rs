//! Writes that change one player's wallet away from any table, and tell their connections.

use std::sync::Arc;

use pete_shared::time::Timestamp;

use crate::{
    auth::PlayerId,
    hub::Hub,
    store::{Db, LoggedStep, NodeId, Pending, Receipt, Store, StoreError, queries},
    tables::Script,
    world::World,
};

/// Why a player's wallet is being changed.
#[derive(Clone, Debug)]
pub enum Cause {
    /// Their own command, with its receipt if it had an id.
    Command(Option<Receipt>),
    /// A deadline, or somebody else.
    House,
}

#[derive(Clone)]
pub struct Teller {
    pub store: Store,
    pub world: Arc<dyn World>,
    pub hub: Hub,
    pub node: NodeId,
}

impl Teller {
    /// Runs `work` in one transaction with the command's receipt, and with a note from which
    /// other processes learn of the change. It is given the time, read once it holds the lock.
    pub async fn serve<'a, T: Send + 'a>(
        &'a self,
        player: PlayerId,
        cause: Cause,
        work: impl for<'c> FnOnce(Db<'c, 'a>, Timestamp) -> Pending<'c, T> + Send + 'a,
    ) -> Result<T, StoreError> {
        let served = queries!(self.store.write, db => {
            let now = self.world.now();
            if let Cause::Command(receipt) = &cause {
                db.keep_receipt(receipt.as_ref(), now).await?;
            }
            let done = work(db.lend(), now).await?;
            let by = matches!(cause, Cause::Command(_)).then_some(player);
            let script = &Script::touching(player);
            db.log_steps(&[LoggedStep { at: None, by, script, now }], self.node).await?;
            Ok(done)
        })
        .await;
        // After a failure too, since its outcome may be unknown.
        if matches!(served, Ok(_) | Err(StoreError::Failed(_))) {
            self.hub.touch(player);
        }
        served
    }
}
