//! A tournament's whole state, but for its tables and its pool.

use pete_shared::{
    ids::{ChatId, ClubId, NoSuchTournament, TournamentId},
    protocol::{TournamentStatus, TournamentTerms},
    stored::Format,
    time::Timestamp,
    tournament::Director,
};
use serde::{Deserialize, Serialize};

use crate::{
    model::PlayerId,
    store::{Db, StoreError, StoredTournament, TournamentListing},
};

pub struct Tournament {
    pub id: TournamentId,
    pub details: Details,
    pub director: Director,
    /// While its clock runs: when a server was last known to be up.
    pub(super) ticked_at: Option<Timestamp>,
}

/// What is no business of the director's. It is stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Details {
    pub(super) club: Option<ClubId>,
    pub(super) name: String,
    pub(super) owner: PlayerId,
    pub(super) private: bool,
    /// As the host gave them.
    pub terms: TournamentTerms,
    pub(super) quiet: bool,
    pub(super) muted: Vec<PlayerId>,
    pub(super) last_chat: ChatId,
    /// How many entries it has posted to the ledger.
    pub(super) postings: u32,
}

impl Tournament {
    /// That of its details. A field may be added within a format if it has a default.
    pub const FORMAT: Format = Format(1);

    pub fn load(stored: &StoredTournament) -> Result<Self, StoreError> {
        let StoredTournament { id, ticked_at, .. } = *stored;
        let details =
            serde_json::from_str(&stored.state).ok().filter(|_| stored.format == Self::FORMAT);
        match (details, Director::load(stored.director_format, &stored.director)) {
            (Some(details), Ok(director)) => Ok(Self { id, details, director, ticked_at }),
            _ => Err(StoreError::failed(&format!("tournament {id} will not load"))),
        }
    }

    pub async fn read(db: &mut Db<'_, '_>, id: TournamentId) -> Result<Self, StoreError> {
        let stored = db.tournament(id).await?;
        Self::load(&stored.ok_or_else(|| StoreError::Refused(NoSuchTournament.into()))?)
    }

    pub(super) fn listing(&self, now: Timestamp) -> TournamentListing {
        let (director, status) = (&self.director, self.director.status());
        let standings = (status == TournamentStatus::Finished).then(|| director.standings());
        let entry_count = director.entry_count();
        TournamentListing {
            status,
            starts_at: director.starts_at(),
            ended_at: director.ended_at(),
            entry_count,
            left: director.left(),
            level: director.level(),
            registration_open: director.is_registration_open(),
            prize_pool: director.structure().prize_pool(entry_count),
            winner: standings.and_then(|all| match all.lines.as_slice() {
                [(_, first), (_, second), ..] if first.place == second.place => None,
                lines => Some(lines.first()?.1.name.clone()),
            }),
            wake_at: director.wake_at(),
            ticked_at: director.is_ticking().then_some(now),
            state: (Self::FORMAT, serde_json::json!(self.details).to_string()),
            director: director.save(),
        }
    }
}
