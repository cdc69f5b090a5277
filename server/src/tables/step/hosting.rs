//! A host's orders. None of them can touch a hand that is running.

use std::time::Duration;

use pete_shared::{
    ids::Seat,
    protocol::{ApiError, ErrorCode, HostOrder, TableEvent},
};

use super::Step;
use crate::{
    model::PlayerId,
    tables::{
        rights::not_at_table,
        state::{Absence, Person},
    },
};

/// How long the host of a paused table may be silent before anyone seated can resume it.
const PAUSE_HOLD: Duration = Duration::from_secs(120);

impl Step<'_> {
    pub(super) fn obey_host(&mut self, host: PlayerId, order: &HostOrder) -> Result<(), ApiError> {
        match *order {
            HostOrder::Change(ref changes) => self.change_terms(changes.clone())?,
            HostOrder::Bomb => self.order_bomb()?,
            HostOrder::Gentle { on } => self.make_bots_gentle(on)?,
            HostOrder::Pause => self.pause(true),
            HostOrder::Resume => self.pause(false),
            HostOrder::Remove { seat, bar } => self.remove(host, seat, bar.unwrap_or(false))?,
            HostOrder::Mute { seat } => self.mute(host, seat, true)?,
            HostOrder::Unmute { seat } => self.mute(host, seat, false)?,
            HostOrder::HandOver { seat } => {
                let heir = self.guest(host, seat)?;
                if heir.waiting || heir.banned || heir.going().is_some() {
                    let why = "The next host must be seated, and staying.";
                    return Err(ErrorCode::Conflict.because(why));
                }
                let heir = heir.player;
                self.state.hosting.muted.retain(|muted| *muted != heir);
                self.state.hosting.appointed = Some(heir);
            }
        }
        Ok(())
    }

    /// Keeps a pause the host's own while they show signs of life. `by` gave this step's order.
    pub(super) fn mind_pause(&mut self, by: Option<PlayerId>) {
        // A night decides for itself who may end its pause.
        let (now, paused) = (self.at.now, self.state.is_paused() && self.state.night.is_none());
        let heard = self.state.host().is_some_and(|host| Some(host.player) == by);
        let held = &mut self.state.hosting.pause_held_until;
        *held = if heard { Some(now + PAUSE_HOLD) } else { *held };
        held.take_if(|until| !paused || *until <= now);
    }

    /// A banned player can make no move, so nobody waits for theirs.
    pub(super) fn note_ban(&mut self, player: PlayerId, banned: bool) -> Result<(), ApiError> {
        let person = self.state.person_mut(player).ok_or_else(not_at_table)?;
        person.banned = banned;
        let seat = person.seat;
        if banned && !person.waiting {
            self.mark_away(seat, Absence::SatOut);
        }
        Ok(())
    }

    /// Someone other than the host who has this seat, or is waiting for it.
    fn guest(&mut self, host: PlayerId, seat: Seat) -> Result<&mut Person, ApiError> {
        match self.state.people.iter_mut().find(|person| person.seat == seat) {
            Some(person) if person.player != host => Ok(person),
            Some(_) => Err(ErrorCode::Invalid.because("That is your own seat.")),
            None => Err(ErrorCode::Conflict.because("No person has that seat.")),
        }
    }

    fn pause(&mut self, paused: bool) {
        let chairs = self.state.engine.chairs_mut();
        if chairs.may_deal().is_ok() == paused {
            chairs.set_paused(paused);
            self.announce(if paused { TableEvent::Paused } else { TableEvent::Resumed });
        }
    }

    /// They play out a hand that they are in, or a host could fold a rival's cards.
    fn remove(&mut self, host: PlayerId, seat: Seat, bar: bool) -> Result<(), ApiError> {
        let player = self.guest(host, seat)?.player;
        if bar && !self.state.hosting.barred.contains(&player) {
            self.state.hosting.barred.push(player);
        }
        self.see_off(player);
        Ok(())
    }

    pub(super) fn see_off(&mut self, player: PlayerId) {
        self.state.person_mut(player).into_iter().for_each(|person| person.removed = true);
        self.let_leavers_go();
        if let Some(seat) = self.state.person(player).map(|person| person.seat) {
            self.announce(TableEvent::Removing { seat });
        }
    }

    fn mute(&mut self, host: PlayerId, seat: Option<Seat>, muted: bool) -> Result<(), ApiError> {
        let name = match seat {
            Some(seat) => {
                let Person { player, name, .. } = self.guest(host, seat)?.clone();
                self.state.hosting.muted.retain(|other| *other != player);
                self.state.hosting.muted.extend(muted.then_some(player));
                Some(name)
            }
            None => {
                self.state.hosting.quiet = muted;
                None
            }
        };
        self.announce(TableEvent::Muted { seat, muted, name });
        Ok(())
    }
}
