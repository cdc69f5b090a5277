//! Making a tournament from a host's plan.

use std::time::Duration;

use pete_shared::{
    ids::{ChatId, CommandId, TournamentId},
    protocol::{ApiError, ErrorCode, TournamentPlan},
    seed::Seed,
    text::TOURNAMENT_NAME,
    time::Timestamp,
    tournament::Director,
};

use super::tournament::{Details, Tournament};
use crate::{
    auth::hosting,
    model::Player,
    store::{Db, NewTournament, StoreError},
};

const MOST_LIVE: u32 = 20;
const FURTHEST_AHEAD: Duration = Duration::from_hours(365 * 24);

/// Answers the name that the host gave, if any.
fn check(plan: &TournamentPlan, now: Timestamp) -> Result<Option<String>, ApiError> {
    plan.terms.check()?;
    plan.terms.open(Seed::new([0; 32]))?;
    if plan.starts_at_ms.is_some_and(|at| at <= now || at > now + FURTHEST_AHEAD) {
        let why = "`starts_at_ms` is in milliseconds, and is a time in the year to come.";
        return Err(ErrorCode::Invalid.because(why));
    }
    let name = plan.name.as_deref().filter(|name| !name.trim().is_empty());
    Ok(name.map(|name| TOURNAMENT_NAME.clean(name)).transpose()?)
}

impl Tournament {
    /// Adds its row, which its first update then fills in.
    pub(super) async fn plan(
        db: &mut Db<'_, '_>,
        (id, command_id): (TournamentId, Option<CommandId>),
        (owner, plan): (&Player, TournamentPlan),
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        let name = check(&plan, now)?;
        let club = plan.club.map(|club| club.id()).transpose().map_err(ApiError::from)?;
        let usual_name = match club {
            Some(club) => hosting(db, (club, owner.id), "tournaments").await?.0,
            None => format!("{}'s tournament", owner.name),
        };
        if db.live_tournaments_owned(owner.id).await? >= MOST_LIVE {
            let why =
                format!("You are hosting {MOST_LIVE} tournaments. Cancel one, or let it end.");
            return Err(ErrorCode::Conflict.because(why).into());
        }
        let (terms, name) = (plan.terms, name.unwrap_or(usual_name));
        let (owner, private) = (owner.id, plan.private == Some(true));
        let new = NewTournament {
            club,
            owner,
            command_id,
            name: name.clone(),
            private,
            game: terms.game(),
            buy_in: terms.buyin,
            own_chips: terms.has_own_chips(),
            entrants: terms.entrants,
            now,
        };
        db.insert_tournament(id, &new).await?;
        let director = Director::new(&terms, plan.starts_at_ms, now);
        let (muted, last_chat) = (Vec::new(), ChatId::default());
        let details = Details {
            club,
            name,
            owner,
            private,
            terms,
            quiet: false,
            muted,
            last_chat,
            postings: 0,
        };
        Ok(Self { id, details, director, ticked_at: None })
    }
}
