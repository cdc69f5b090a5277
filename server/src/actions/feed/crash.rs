//! The crash room, told whole or as its changes.

use std::sync::Arc;

use pete_shared::{
    protocol::{ApiError, ServerMessage},
    round::crash::Room,
};
use tokio::sync::watch;

use crate::{actions::Casino, rounds};

pub(super) struct CrashFeed {
    pub room: watch::Receiver<Arc<Room>>,
    in_changes: bool,
    /// What changes are counted from.
    told: Option<Arc<Room>>,
}

impl CrashFeed {
    pub async fn open(casino: &Casino, in_changes: bool) -> Result<Self, ApiError> {
        Ok(Self { room: rounds::crash::watch(&casino.rounds).await?, in_changes, told: None })
    }

    pub fn news(&mut self) -> ServerMessage {
        let room: Arc<Room> = self.room.borrow_and_update().clone();
        match self.told.replace(room.clone()).filter(|_| self.in_changes) {
            Some(told) => ServerMessage::CrashChanges(room.changes_since(&told)),
            None => ServerMessage::Crash(Room::clone(&room)),
        }
    }
}
