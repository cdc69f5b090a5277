//! What one connection is told of the night that it watches.

use pete_shared::{
    ids::{ChatId, NightId, NightRef},
    protocol::{ApiError, ServerMessage},
};

use crate::actions::Casino;
use crate::{
    auth::{Place, shut_out},
    nights::{Asker, Watching},
    store::queries,
    tables::Onlooker,
};

pub(super) struct NightFeed {
    named: NightRef,
    watching: Option<(NightId, Watching)>,
    /// The last view or refusal that was sent, so that only changes are.
    told: Option<ServerMessage>,
    chat_told: Option<ChatId>,
}

impl NightFeed {
    pub async fn open(casino: &Casino, named: NightRef) -> Result<Self, ApiError> {
        let watching = match named.id() {
            Ok(id) => Some((id, casino.nights.watch(id).await?)),
            Err(_) => None,
        };
        Ok(Self { named, watching, told: None, chat_told: None })
    }

    /// Dropping the wait loses nothing.
    pub async fn changed(&mut self) {
        match &mut self.watching {
            Some((_, watching)) => drop(watching.facts.changed().await),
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
            .and_then(|(id, watching)| Some((*id, watching.facts.borrow_and_update().clone()?)));
        let club = match &found {
            Some((id, facts)) if facts.is_in_a_club() => {
                let place = Place::Night(*id);
                queries!(casino.store.read, db => shut_out(&mut db, player, place).await).await?
            }
            _ => None,
        };
        let Some((night, facts)) = found.filter(|_| club.is_none()) else {
            let refusal = ServerMessage::NoNight { night: self.named.clone(), club };
            return Ok(Vec::from_iter(self.unless_told(refusal)));
        };
        let view = facts.view_for(Asker { player, banned, in_game });
        let mut news = Vec::from_iter(self.unless_told(ServerMessage::Night(view.into())));
        let chat = facts.chat_for(player, self.chat_told.unwrap_or_default());
        if !chat.is_empty() || self.chat_told.is_none() {
            self.chat_told = Some(chat.last().map(|line| line.id).unwrap_or_default());
            news.push(ServerMessage::NightChat { night, chat });
        }
        Ok(news)
    }

    fn unless_told(&mut self, message: ServerMessage) -> Option<ServerMessage> {
        (self.told.as_ref() != Some(&message)).then(|| self.told.insert(message).clone())
    }
}
