//! A host's orders. None of them can touch a hand that is running.

use pete_shared::{
    ids::Seat,
    protocol::{ApiError, ErrorCode, HostOrder, TableEvent},
};

use super::Step;
use crate::{model::PlayerId, tables::state::Person};

impl Step<'_> {
    pub(super) fn obey_host(&mut self, host: PlayerId, order: &HostOrder) -> Result<(), ApiError> {
        match *order {
            HostOrder::Change(ref changes) => self.change_terms(changes.clone())?,
            HostOrder::Pause => self.pause(true),
            HostOrder::Resume => self.pause(false),
            HostOrder::Remove { seat, bar } => self.remove(host, seat, bar.unwrap_or(false))?,
            HostOrder::Mute { seat } => self.mute(host, seat, true)?,
            HostOrder::Unmute { seat } => self.mute(host, seat, false)?,
            HostOrder::HandOver { seat } => {
                let heir = self.guest(host, seat)?;
                if heir.waiting || heir.going().is_some() {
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
        let person = self.guest(host, seat)?;
        person.removed = true;
        let player = person.player;
        if bar && !self.state.hosting.barred.contains(&player) {
            self.state.hosting.barred.push(player);
        }
        self.let_leavers_go();
        if self.state.person(player).is_some() {
            self.announce(TableEvent::Removing { seat });
        }
        Ok(())
    }

    fn mute(&mut self, host: PlayerId, seat: Option<Seat>, muted: bool) -> Result<(), ApiError> {
        match seat {
            Some(seat) => {
                let player = self.guest(host, seat)?.player;
                self.state.hosting.muted.retain(|other| *other != player);
                self.state.hosting.muted.extend(muted.then_some(player));
            }
            None => self.state.hosting.quiet = muted,
        }
        self.announce(TableEvent::Muted { seat, muted });
        Ok(())
    }
}
