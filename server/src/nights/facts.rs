//! All that is read of a night at one moment, once for everyone who is watching it.

use std::{cmp::Reverse, sync::Arc};

use pete_shared::{
    games::{Game, GameRecord},
    ids::{ChatId, NightId},
    protocol::ChatLine,
};

use super::{Night, scene::Scene};
use crate::{
    model::{PlayerId, Said},
    store::{Db, NightResult, Pot, StoreError, Talk},
    tables::sketches,
};

pub struct Facts {
    edition: (i64, i64),
    pub(super) scene: Scene,
    /// The biggest winner first.
    pub(super) results: Vec<NightResult>,
    pub(super) biggest_pot: Option<Pot>,
    pub(super) can_replay_pot: bool,
    chat: Vec<Said>,
}

impl PartialEq for Facts {
    fn eq(&self, other: &Self) -> bool {
        self.edition == other.edition
    }
}

impl Facts {
    /// Call in a snapshot. It answers `known` again if nothing has changed since.
    pub async fn read(
        db: &mut Db<'_, '_>,
        id: NightId,
        known: Option<Arc<Self>>,
    ) -> Result<Option<Arc<Self>>, StoreError> {
        let Some(edition) = db.night_edition(id).await? else { return Ok(None) };
        if let Some(known) = known.filter(|known| known.edition == edition) {
            return Ok(Some(known));
        }
        let (night, tables) = (Night::read(db, id).await?, sketches(db, id).await?);
        let mut results = db.night_results(id).await?;
        results.sort_by_key(|result| Reverse(result.merit()));
        let biggest_pot = db.biggest_pot(id).await?;
        let can_replay_pot = match (night.terms.game, &biggest_pot) {
            (Game::Uno, Some(pot)) => {
                let hand = db.hand((pot.table_id, pot.hand_no), None).await?;
                let record = hand.and_then(|hand| hand.read().ok());
                matches!(record, Some(GameRecord::Uno(deal)) if deal.can_be_retold())
            }
            (game, _) => game.poker().is_some(),
        };
        Ok(Some(Arc::new(Self {
            edition,
            scene: Scene::read(db, night, tables).await?,
            results,
            biggest_pot,
            can_replay_pot,
            chat: db.recent_chat(Talk::Night(id)).await?,
        })))
    }

    pub fn is_in_a_club(&self) -> bool {
        self.scene.club.is_some()
    }

    /// The latest lines that came after `after`, oldest first.
    pub fn chat_for(&self, player: Option<PlayerId>, after: ChatId) -> Vec<ChatLine> {
        self.chat.iter().filter(|said| said.id > after).map(|said| said.line_for(player)).collect()
    }
}
