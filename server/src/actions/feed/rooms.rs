//! What a feed tells of the lobby, who is about, the crash flight and the adventure.

use pete_shared::protocol::{ApiError, ServerMessage};

use super::Feed;
use crate::{adventure::orders, store::OrderKind};

impl Feed {
    pub(super) fn tell_crash(&mut self) {
        self.told.extend(self.crash.as_mut().map(|crash| crash.news()));
    }

    pub(super) fn tell_edition(&mut self) {
        if let Some(edition) = &mut self.adventure {
            self.told.push(ServerMessage::Adventure(*edition.borrow_and_update()));
        }
    }

    pub(super) async fn tell_orders(&mut self) -> Result<(), ApiError> {
        if let (Some(caller), Some(_)) = (&self.caller, &self.adventure) {
            let orders = orders::own(&self.casino.adventure, caller, OrderKind::Mischief).await?;
            self.told.push(ServerMessage::Orders { orders });
        }
        Ok(())
    }

    pub(super) fn tell_here(&mut self) {
        self.told.extend(self.here.as_mut().map(|here| ServerMessage::Here(here.latest())));
    }

    pub(super) fn tell_lobby(&mut self) {
        if let Some(lobby) = &mut self.lobby {
            self.told.push(ServerMessage::Lobby { tables: lobby.borrow_and_update().clone() });
        }
    }
}
