//! All that is read of a tournament at one moment, once for everyone who is watching it.

use std::{sync::Arc, time::Duration};

use pete_shared::{
    ids::{ChatId, TournamentId},
    protocol::{ChatLine, Payment},
    time::Timestamp,
    tournament::Standings,
};

use super::{Tournament, rights::Scene};
use crate::{
    model::{PlayerId, Said},
    nights::payments,
    store::{Db, StoreError, Talk},
};

/// In a field of a thousand, every hand changes every rank, so viewers are told every two seconds.
const PACE_FOR_EACH_ENTRY: Duration = Duration::from_millis(2);
/// Up to this many are told of each change at once.
const UNPACED: u32 = 100;

pub struct Facts {
    version: i64,
    pub(super) scene: Scene,
    pub(super) standings: Standings,
    pub(super) owner: String,
    pub(super) payments: Vec<Payment>,
    chat: Vec<Said>,
}

/// The latest facts. It differs from the one before only when viewers are to be told of them.
#[derive(Clone)]
pub struct Paced {
    pub facts: Arc<Facts>,
    /// The version that they were last told of, and when.
    told: (i64, Timestamp),
}

impl PartialEq for Paced {
    fn eq(&self, other: &Self) -> bool {
        self.told == other.told
    }
}

impl Paced {
    /// Call in a snapshot. It reads only the version if nothing has changed since `known`.
    pub(super) async fn read(
        db: &mut Db<'_, '_>,
        id: TournamentId,
        known: Option<Self>,
        now: Timestamp,
    ) -> Result<Option<Self>, StoreError> {
        let Some(version) = db.tournament_version(id).await? else { return Ok(None) };
        let facts = match &known {
            Some(known) if known.facts.version == version => known.facts.clone(),
            _ => Arc::new(Facts::read(db, id, version).await?),
        };
        let left = facts.standings.left;
        let pace = if left > UNPACED { PACE_FOR_EACH_ENTRY * left } else { Duration::ZERO };
        let told = known.map(|known| known.told);
        let told = told.filter(|(told, at)| *told == version || now.since(*at) < pace);
        Ok(Some(Self { facts, told: told.unwrap_or((version, now)) }))
    }
}

impl Facts {
    async fn read(db: &mut Db<'_, '_>, id: TournamentId, version: i64) -> Result<Self, StoreError> {
        let tournament = Tournament::read(db, id).await?;
        let (standings, terms) = (tournament.director.standings(), &tournament.details.terms);
        let is_owed = terms.has_own_chips() && !tournament.director.status().is_live();
        let owner = db.member(tournament.details.owner).await?;
        Ok(Self {
            version,
            payments: if is_owed { payments(&standings.nets(terms.buyin)) } else { Vec::new() },
            standings,
            owner: owner.map(|owner| owner.player.name).unwrap_or_default(),
            chat: db.recent_chat(Talk::Tournament(id)).await?,
            scene: Scene::read(db, tournament).await?,
        })
    }

    pub fn is_in_a_club(&self) -> bool {
        self.scene.club.is_some()
    }

    /// The latest lines that came after `after`, oldest first.
    pub fn chat_for(&self, player: Option<PlayerId>, after: ChatId) -> Vec<ChatLine> {
        self.chat.iter().filter(|said| said.id > after).map(|said| said.line_for(player)).collect()
    }
}
