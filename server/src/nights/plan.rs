//! Making a night: from a host's plan, or from the weekly one before it.

use pete_shared::{
    ids::{CommandId, NightId},
    protocol::{ApiError, ErrorCode, NightPlan, NightStatus, NightTerms},
    seed::Seed,
    text::NIGHT_NAME,
    time::Timestamp,
};

use super::{Night, night::Attendee, weekly::Weekly};
use crate::{
    auth::hosting,
    model::{Player, PlayerId},
    store::{Db, NewNight, StoreError},
};

const MOST_LIVE_NIGHTS: u32 = 20;
/// A weekly night that nobody has come to for this many weeks is not planned again.
const MOST_UNPLAYED: u8 = 8;

/// Checks the terms, and fills in their defaults.
pub(super) fn filled(terms: NightTerms) -> Result<NightTerms, ApiError> {
    terms.open(Seed::new([0; 32]))?;
    Ok(NightTerms {
        tier: terms.named_level()?.key(),
        seats: Some(terms.seats()),
        bots: terms.bots.or(Some(0)),
        approve: terms.approve.or(Some(false)),
        auto_deal: terms.auto_deal.or(Some(true)),
        time_bank_seconds: terms.time_bank_seconds.or(Some(0)),
        ..terms
    })
}

impl Night {
    fn new(id: NightId, name: String, owner: PlayerId, terms: NightTerms, now: Timestamp) -> Self {
        Self {
            id,
            club: None,
            name,
            owner,
            status: NightStatus::Planned,
            paused: false,
            closing: None,
            starts_at: None,
            ended_at: None,
            touched_at: now,
            time_zone: None,
            weekly: None,
            next: None,
            terms,
            quiet: false,
            guests: vec![Attendee::new(owner, true)],
            seated: Vec::new(),
            requests: Vec::new(),
            waiting: Vec::new(),
            moves: Vec::new(),
            opening: None,
            last_request: Default::default(),
            last_chat: Default::default(),
            results: None,
        }
    }

    /// A club's hosts are its co-hosts, and its terms become the club's usual ones.
    pub(super) async fn plan(
        db: &mut Db<'_, '_>,
        (id, owner): (NightId, &Player),
        plan: NightPlan,
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        let club = plan.club.map(|club| club.id()).transpose().map_err(ApiError::from)?;
        let (usual_name, members) = match club {
            Some(club) => hosting(db, (club, owner.id), "nights").await?,
            None => (format!("{}'s night", owner.name), Vec::new()),
        };
        let name = plan.name.filter(|name| !name.trim().is_empty());
        let name = name.map(|name| NIGHT_NAME.clean(&name)).transpose().map_err(ApiError::from)?;
        let terms = filled(plan.terms)?;
        let mut night =
            Self { club, ..Self::new(id, name.unwrap_or(usual_name), owner.id, terms, now) };
        night.schedule((plan.starts_at_ms, plan.weekly, plan.time_zone.as_deref()), now)?;
        if night.starts_at.is_some_and(|start| start <= now) {
            night.status = NightStatus::Running;
        }
        night.take_club_hosts(&members);
        if db.live_nights_owned(owner.id).await? >= MOST_LIVE_NIGHTS {
            let why =
                format!("You have {MOST_LIVE_NIGHTS} nights planned. End or cancel one first.");
            return Err(ErrorCode::Conflict.because(why).into());
        }
        if let Some(club) = club {
            db.set_usual(club, &night.terms).await?;
        }
        Ok(night)
    }

    /// Next week's, with the same terms, hosts and bars. A week that a host called off counts
    /// as played.
    pub(super) fn successor(&self, id: NightId, was_played: bool, now: Timestamp) -> Option<Self> {
        let (weekly, due) = (self.weekly?, self.later_weeks(now).next()?);
        let unplayed = if was_played { 0 } else { weekly.unplayed + 1 };
        let kept = self.guests.iter().filter(|guest| guest.host || guest.barred);
        let anew = |old: &Attendee| Attendee {
            barred: old.barred,
            by_club: old.by_club,
            ..Attendee::new(old.player, old.host)
        };
        (unplayed < MOST_UNPLAYED).then(|| Self {
            club: self.club,
            starts_at: Some(due),
            time_zone: self.time_zone.clone(),
            weekly: Some(Weekly { due, unplayed, ..weekly }),
            guests: kept.map(anew).collect(),
            ..Self::new(id, self.name.clone(), self.owner, self.terms.clone(), now)
        })
    }

    pub(super) async fn insert(
        &self,
        db: &mut Db<'_, '_>,
        command_id: Option<CommandId>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let new = NewNight { club: self.club, owner: self.owner, command_id, now };
        db.insert_night(self.id, &new, &self.listing(now)).await?;
        for guest in &self.guests {
            db.add_guest(self.id, guest.player).await?;
        }
        Ok(())
    }
}
