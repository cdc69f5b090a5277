//! What one connection is told of the night that it watches.

use pete_shared::{
    ids::{NightId, NightRef},
    protocol::{ApiError, ServerMessage},
};

use super::told::Told;
use crate::{
    actions::Casino,
    auth::{Place, shut_out},
    nights::{Asker, Watching},
    store::queries,
    tables::Onlooker,
};

pub(super) struct NightFeed {
    named: NightRef,
    watching: Option<(NightId, Watching)>,
    told: Told,
}

impl NightFeed {
    pub async fn open(casino: &Casino, named: NightRef) -> Result<Self, ApiError> {
        let watching = match named.id() {
            Ok(id) => Some((id, casino.nights.watch(id).await?)),
            Err(_) => None,
        };
        Ok(Self { named, watching, told: Told::default() })
    }

    /// Dropping the wait loses nothing.
    pub async fn changed(&mut self) {
        match &mut self.watching {
            Some((_, watching)) => drop(watching.value.changed().await),
            None => std::future::pending().await,
        }
    }

    /// Whatever is new to this viewer. They are admitted afresh each time.
    pub async fn news(
        &mut self,
        casino: &Casino,
        Onlooker { player, banned, in_game, .. }: Onlooker,
    ) -> Result<Vec<ServerMessage>, ApiError> {
        let found = self
            .watching
            .as_mut()
            .and_then(|(id, watching)| Some((*id, watching.value.borrow_and_update().clone()?)));
        let club = match &found {
            Some((id, facts)) if facts.is_in_a_club() => {
                let place = Place::Night(*id);
                queries!(casino.store.read, db => shut_out(&mut db, player, place).await).await?
            }
            _ => None,
        };
        let Some((night, facts)) = found.filter(|_| club.is_none()) else {
            let refusal = ServerMessage::NoNight { night: self.named.clone(), club };
            return Ok(Vec::from_iter(self.told.unless_told(refusal)));
        };
        let view = facts.view_for(Asker { player, banned, in_game });
        let view = self.told.unless_told(ServerMessage::Night(view.into()));
        let chat = self.told.new_lines(|after| facts.chat_for(player, after));
        Ok(view
            .into_iter()
            .chain(chat.map(|chat| ServerMessage::NightChat { night, chat }))
            .collect())
    }
}
