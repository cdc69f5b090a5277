//! What a table knows of the night that it belongs to.

use std::time::Duration;

use bincode::{Decode, Encode};
use pete_shared::{
    protocol::{ApiError, ErrorCode, Felt, TableNight},
    table::BuyIn,
    time::Timestamp,
};

use super::TableState;
use crate::model::PlayerId;

/// Longer than any night can be held or tournament can last. Each has its own deadline.
const IDLE_WHILE_HELD: Duration = Duration::from_hours(20 * 365 * 24);

/// The night's word to a table. It is given again in the transaction of each change to it.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Brief {
    pub felt: Option<Felt>,
    pub hosts: Vec<PlayerId>,
    pub started: bool,
    pub paused: bool,
    pub ending: bool,
    pub approve: bool,
    pub buy_in: BuyIn,
    /// Whether anyone is on the waiting list.
    pub others_wait: bool,
    /// Who goes to another table before the next deal.
    pub moving: Vec<PlayerId>,
    /// Whose rebuy is waiting for a host.
    pub rebuying: Vec<PlayerId>,
    pub quiet: bool,
    pub muted: Vec<PlayerId>,
    pub barred: Vec<PlayerId>,
}

impl Brief {
    /// Nothing is dealt, and nobody is sent home.
    pub fn is_held(&self) -> bool {
        !self.started || self.paused
    }
}

/// Someone whose stack does not cover a hand.
#[derive(Clone, Copy, Debug, Encode, Decode)]
pub struct Broke {
    pub player: PlayerId,
    /// How many have been played without them.
    pub hands: u8,
}

#[derive(Clone, Debug, Encode, Decode)]
pub struct AtNight {
    pub number: u8,
    pub brief: Brief,
    /// In the order that they ran out.
    pub broke: Vec<Broke>,
    /// When the first who is in the way loses their chair.
    pub chair_wanted_by: Option<Timestamp>,
}

impl AtNight {
    pub fn new(number: u8, brief: Brief) -> Self {
        Self { number, brief, broke: Vec::new(), chair_wanted_by: None }
    }

    /// Those who hold a chair that others wait for, with no chips and none asked for.
    pub fn in_the_way(&self) -> impl Iterator<Item = &Broke> {
        let Brief { others_wait, rebuying, .. } = &self.brief;
        let is_wanted = *others_wait && !self.brief.is_held();
        self.broke.iter().filter(move |who| is_wanted && !rebuying.contains(&who.player))
    }
}

impl TableState {
    pub(in crate::tables) fn brief(&self) -> Option<&Brief> {
        self.night.as_ref().map(|night| &night.brief)
    }

    pub(in crate::tables) fn take_brief(&mut self, brief: Brief) {
        self.engine.chairs_mut().set_paused(brief.is_held());
        self.hosting.quiet = brief.quiet;
        self.hosting.muted.clone_from(&brief.muted);
        self.hosting.barred.clone_from(&brief.barred);
        if let Some(night) = &mut self.night {
            night.brief = brief;
        }
    }

    /// How long someone may be silent, where `usual` is the casino's `idle_seconds`.
    pub(in crate::tables) fn idle_span(&self, usual: Duration) -> Duration {
        if self.tournament.is_some() || self.brief().is_some_and(Brief::is_held) {
            IDLE_WHILE_HELD
        } else {
            usual
        }
    }

    pub(in crate::tables) fn is_rebuying(&self, player: PlayerId) -> bool {
        self.brief().is_some_and(|night| night.rebuying.contains(&player))
    }

    pub(in crate::tables) fn night_lets_deal(&self) -> Result<(), ApiError> {
        match self.brief() {
            Some(night) if !night.started => {
                Err(ErrorCode::Invalid.because("Nothing is dealt until the night starts."))
            }
            Some(night) if !night.moving.is_empty() && !self.in_hand() => {
                Err(ErrorCode::Conflict
                    .because("Someone is changing tables. Deal again in a moment."))
            }
            _ => Ok(()),
        }
    }

    pub(in crate::tables) fn night_for(&self, player: Option<PlayerId>) -> Option<TableNight> {
        let AtNight { number, brief, .. } = self.night.as_ref()?;
        Some(TableNight {
            id: self.funding.night()?,
            number: *number,
            started: brief.started,
            ending: brief.ending,
            approve: brief.approve,
            can_host: player.is_some_and(|player| brief.hosts.contains(&player)),
        })
    }
}
