//! Keeps a round's clock from overtaking a move that came in time and is waiting to be written.
//!
//! One process writes in the order that it was asked, so its own sweep comes after such a move.
//! Another's would not. So a process that is behind says how far it has got, and sweeps stop there.

use std::time::Duration;

use pete_shared::time::Timestamp;

use crate::store::{Db, NodeId, StoreError};

/// A move that waited less than this had no queue before it.
const LATE: Duration = Duration::from_millis(10);
/// A process that has written no late move for this long has caught up, or is gone.
const CAUGHT_UP_AFTER: Duration = Duration::from_millis(500);

/// Call in the transaction that writes a move.
pub(super) async fn note(
    db: &mut Db<'_, '_>,
    node: NodeId,
    arrived: Timestamp,
    now: Timestamp,
) -> Result<(), StoreError> {
    if now.since(arrived) >= LATE { db.note_backlog(node, arrived, now).await } else { Ok(()) }
}

/// The moment up to which every move that has arrived is written.
pub(super) async fn written_up_to(
    db: &mut Db<'_, '_>,
    now: Timestamp,
) -> Result<Timestamp, StoreError> {
    Ok(db.backlog(now - CAUGHT_UP_AFTER).await?.map_or(now, |arrived| arrived.min(now)))
}
