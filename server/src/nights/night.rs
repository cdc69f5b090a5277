//! A night's whole state, but for its tables and its ledger. It is stored as JSON.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    ids::{ChatId, ClubId, NightId, NoSuchNight, RequestNo, Seat, TableId},
    protocol::{Net, NightStatus, NightTerms, Role},
    stored::Format,
    table::Level,
    time::Timestamp,
};
use serde::{Deserialize, Serialize};

use super::weekly::Weekly;
use crate::{
    model::PlayerId,
    store::{Db, MemberRow, NightListing, StoreError, StoredNight},
};

const UNTOUCHED_FOR: Duration = Duration::from_hours(12);
/// A night with no time set has no start to count from, so it waits longer for one.
const UNSCHEDULED_FOR: Duration = Duration::from_hours(30 * 24);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Night {
    pub id: NightId,
    pub(super) club: Option<ClubId>,
    pub name: String,
    pub(super) owner: PlayerId,
    pub status: NightStatus,
    pub(super) paused: bool,
    /// The status that it takes once its tables are empty.
    pub(super) closing: Option<NightStatus>,
    pub starts_at: Option<Timestamp>,
    pub ended_at: Option<Timestamp>,
    /// The last command, or step at one of its tables, that it knows of.
    pub(super) touched_at: Timestamp,
    pub(super) time_zone: Option<String>,
    pub(super) weekly: Option<Weekly>,
    pub(super) next: Option<NightId>,
    /// A buy-in that the host left out stays out, so that it follows the blinds.
    pub terms: NightTerms,
    pub(super) quiet: bool,
    /// In the order that they came.
    pub(super) guests: Vec<Attendee>,
    /// In the order that they sat down. A change of tables keeps one's place.
    pub(super) seated: Vec<PlayerId>,
    pub(super) requests: Vec<Request>,
    pub(super) waiting: Vec<Wish>,
    pub(super) moves: Vec<TableChange>,
    /// The id of a table that a host has added, until someone reaches it.
    pub(super) opening: Option<TableId>,
    pub(super) last_request: RequestNo,
    pub(super) last_chat: ChatId,
    pub(super) results: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attendee {
    pub player: PlayerId,
    pub coming: Option<bool>,
    pub host: bool,
    /// They are a host only for as long as they are one of its club.
    pub by_club: bool,
    pub muted: bool,
    pub barred: bool,
    pub declined: bool,
}

/// Chips that someone asks for, and where they would like to sit with them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Wish {
    pub player: PlayerId,
    pub amount: Chips,
    pub table: Option<TableId>,
    pub seat: Option<Seat>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Request {
    pub number: RequestNo,
    pub rebuy: bool,
    pub wish: Wish,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TableChange {
    pub player: PlayerId,
    pub to: TableId,
}

/// What a list says of a night that is over.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub players: u32,
    pub winner: Option<(PlayerId, Net)>,
}

impl Attendee {
    pub fn new(player: PlayerId, host: bool) -> Self {
        Self {
            player,
            coming: None,
            host,
            by_club: false,
            muted: false,
            barred: false,
            declined: false,
        }
    }
}

impl Night {
    /// A field may be added within a format if it has a default. Any other change needs the next.
    pub const FORMAT: Format = Format(1);

    pub fn load(stored: &StoredNight) -> Result<Self, StoreError> {
        let read =
            serde_json::from_str(&stored.state).ok().filter(|_| stored.format == Self::FORMAT);
        read.ok_or_else(|| StoreError::failed(&format!("night {} will not load", stored.id)))
    }

    pub async fn read(db: &mut Db<'_, '_>, id: NightId) -> Result<Self, StoreError> {
        let stored = db.night(id).await?;
        Self::load(&stored.ok_or_else(|| StoreError::Refused(NoSuchNight.into()))?)
    }

    pub(super) fn guest(&self, player: PlayerId) -> Option<&Attendee> {
        self.guests.iter().find(|guest| guest.player == player)
    }

    pub(super) fn guests_who(&self, is: impl Fn(&Attendee) -> bool) -> Vec<PlayerId> {
        self.guests.iter().filter(|guest| is(guest)).map(|guest| guest.player).collect()
    }

    /// Makes its club's hosts its own, and no longer those who were. Answers any who are new to it.
    pub(super) fn take_club_hosts(&mut self, members: &[MemberRow]) -> Vec<PlayerId> {
        let hosts = members.iter().filter(|member| member.role >= Role::Host);
        let hosts: Vec<PlayerId> = hosts.map(|member| member.player_id).collect();
        let new: Vec<PlayerId> =
            hosts.iter().copied().filter(|host| self.guest(*host).is_none()).collect();
        self.guests.extend(new.iter().map(|host| Attendee::new(*host, false)));
        for guest in &mut self.guests {
            let is_club_host = hosts.contains(&guest.player);
            if is_club_host && !guest.host {
                (guest.host, guest.by_club, guest.barred) = (true, true, false);
            } else if guest.by_club && !is_club_host {
                (guest.host, guest.by_club) = (false, false);
            }
        }
        new
    }

    pub(super) fn approves(&self) -> bool {
        self.terms.approve == Some(true)
    }

    /// Whether it still takes buy-ins and orders.
    pub(super) fn is_open(&self) -> bool {
        self.status.is_live() && self.closing.is_none()
    }

    pub(super) fn has_request(&self, player: PlayerId) -> bool {
        self.requests.iter().any(|request| request.wish.player == player)
    }

    pub(super) fn is_waiting(&self, player: PlayerId) -> bool {
        self.waiting.iter().any(|wish| wish.player == player)
    }

    pub(super) fn destination(&self, player: PlayerId) -> Option<TableId> {
        self.moves.iter().find(|change| change.player == player).map(|change| change.to)
    }

    /// Drops whatever they are waiting for.
    pub(super) fn withdraw(&mut self, player: PlayerId) {
        self.requests.retain(|request| request.wish.player != player);
        self.waiting.retain(|wish| wish.player != player);
        self.moves.retain(|change| change.player != player);
    }

    /// When it ends by itself, unless it is touched.
    pub(super) fn expires_at(&self) -> Timestamp {
        match self.starts_at {
            Some(start) => start.max(self.touched_at) + UNTOUCHED_FOR,
            None => self.touched_at + UNSCHEDULED_FOR,
        }
    }

    fn wake_at(&self, now: Timestamp) -> Option<Timestamp> {
        /// Someone on the waiting list who is in another game has no other way to be noticed.
        const RECHECK: Duration = Duration::from_secs(15);
        let due = match self.status {
            NightStatus::Ended | NightStatus::Cancelled => return None,
            _ if self.closing.is_some() => now + UNTOUCHED_FOR,
            NightStatus::Planned => self.starts_at.unwrap_or(self.expires_at()),
            NightStatus::Running => self.expires_at(),
        };
        Some(if self.waiting.is_empty() { due } else { due.min(now + RECHECK) })
    }

    pub(super) fn listing(&self, now: Timestamp) -> NightListing {
        let coming = self.guests_who(|guest| guest.coming == Some(true)).len();
        NightListing {
            name: self.name.clone(),
            game: self.terms.game,
            tier: self.terms.level().map_or_else(|_| self.terms.tier.clone(), Level::key),
            status: self.status,
            starts_at: self.starts_at,
            ended_at: self.ended_at,
            weekly: self.weekly.is_some(),
            headcount: self.results.map_or(coming.try_into().unwrap_or(0), |over| over.players),
            winner: self.results.and_then(|over| over.winner),
            wake_at: self.wake_at(now),
            format: Self::FORMAT,
            state: serde_json::json!(self).to_string(),
        }
    }
}
