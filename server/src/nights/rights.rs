//! Who may do what at a night. Every command and every `can_` field asks here.

use pete_shared::{
    ids::TableId,
    protocol::{ApiError, ErrorCode, NightStatus},
};

use super::{night::Attendee, scene::Scene};
use crate::model::PlayerId;

const MOST_TABLES: usize = 20;

/// Who is asking, or who a view is for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Asker {
    pub player: Option<PlayerId>,
    pub banned: bool,
    /// Whether they are in a game anywhere.
    pub in_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Right {
    Sit,
    Rsvp,
    Withdraw,
    Rebuy,
    ChangeTo(TableId),
    Talk,
    Host,
    Mute,
    NameHosts,
    Start,
    Pause,
    Resume,
    AddTable,
    EvenOut,
    Break(TableId),
    End,
    Cancel,
}

fn conflict(why: &str) -> Result<(), ApiError> {
    Err(ErrorCode::Conflict.because(why))
}

fn forbidden(why: &str) -> Result<(), ApiError> {
    Err(ErrorCode::Forbidden.because(why))
}

impl Scene {
    pub(super) fn permit(&self, who: Asker, right: Right) -> Result<(), ApiError> {
        self.check_person(who, right)?;
        match (right, self.night.status) {
            (Right::Talk | Right::Mute, _) => Ok(()),
            (_, NightStatus::Ended) => conflict("This night has ended."),
            (_, NightStatus::Cancelled) => conflict("This night was cancelled."),
            _ if !self.night.is_open() => conflict("This night is ending."),
            _ => self.check_moment(who, right),
        }
    }

    fn check_person(&self, who: Asker, right: Right) -> Result<(), ApiError> {
        let guest = who.player.and_then(|player| self.night.guest(player));
        let is = |what: fn(&Attendee) -> bool| guest.is_some_and(what);
        let is_host = is(|guest| guest.host);
        match right {
            Right::Withdraw => Ok(()),
            _ if who.banned => forbidden("An admin has banned you. You can still watch."),
            _ if is(|guest| guest.barred) => forbidden("A host has barred you from this night."),
            Right::NameHosts if who.player != Some(self.night.owner) => {
                forbidden("Only the night's owner can name its hosts.")
            }
            _ if is_host => Ok(()),
            Right::Talk if is(|guest| guest.muted) => forbidden("A host has muted you."),
            Right::Talk if self.night.quiet => forbidden("A host has muted the chat."),
            Right::Sit | Right::Rsvp | Right::Rebuy | Right::ChangeTo(_) | Right::Talk => Ok(()),
            Right::Start | Right::Resume | Right::End
                if who.player.is_some() && who.player == self.stand_in() =>
            {
                Ok(())
            }
            _ => forbidden("Only a host of the night can do that."),
        }
    }

    fn check_moment(&self, who: Asker, right: Right) -> Result<(), ApiError> {
        let night = &self.night;
        let own = |has: &dyn Fn(PlayerId) -> bool| who.player.is_some_and(has);
        let is_seated = own(&|player| self.table_of(player).is_some());
        let has_asked = own(&|player| night.has_request(player));
        let is_waiting = own(&|player| night.is_waiting(player));
        let is_moving = own(&|player| night.destination(player).is_some());
        let is_planned = night.status == NightStatus::Planned;
        let people = self.tables.iter().map(|table| table.people.len()).sum::<usize>();
        match right {
            Right::Sit if is_seated => conflict("You have a seat at this night already."),
            Right::Sit if is_waiting => conflict("You are on the waiting list already."),
            Right::Sit | Right::Rebuy if has_asked => {
                conflict("Your request is waiting for a host. Withdraw it to make another.")
            }
            Right::Sit if who.in_game => {
                conflict("You are in a game already. Finish it or get up first.")
            }
            Right::Withdraw if !(has_asked || is_waiting || is_moving) => {
                conflict("You are not waiting for anything here.")
            }
            Right::Rebuy | Right::ChangeTo(_) if !is_seated => conflict("Take a seat first."),
            Right::ChangeTo(table) => {
                who.player.map_or(Ok(()), |player| self.may_move(player, table))
            }
            Right::Start if !is_planned => conflict("The night has started already."),
            Right::Pause | Right::Resume if is_planned => {
                conflict("The night has not started. Start it to play.")
            }
            Right::Pause if night.paused => conflict("The night is paused already."),
            Right::Resume if !night.paused => conflict("The night is not paused."),
            Right::AddTable if night.opening.is_some() => {
                conflict("A new table opens when the running hand ends.")
            }
            Right::AddTable if self.tables.len() >= MOST_TABLES => {
                conflict(&format!("A night has at most {MOST_TABLES} tables."))
            }
            Right::AddTable if people + night.waiting.len() <= self.tables.len() => {
                conflict("There is nobody to seat at another table.")
            }
            Right::EvenOut if self.uneven().is_none() => conflict("The tables are even already."),
            Right::Break(table) => self.may_break(table),
            Right::Cancel if self.has_dealt() => conflict("Play has begun. End the night instead."),
            _ => Ok(()),
        }
    }

    pub(super) fn may_move(&self, player: PlayerId, to: TableId) -> Result<(), ApiError> {
        match self.seat_of(player) {
            None => conflict("They have no seat at this night."),
            Some(_) if self.table(to).is_none() => {
                Err(ErrorCode::NotFound.because("This night has no such table."))
            }
            Some((from, _)) if from.frozen => conflict("Nobody can leave a frozen table."),
            Some((from, _)) if from.id == to || self.night.destination(player) == Some(to) => {
                conflict("That is the same table. Choose another.")
            }
            Some(_) if self.room_at(to) == 0 => conflict("That table is full."),
            Some(_) => Ok(()),
        }
    }

    fn may_break(&self, table: TableId) -> Result<(), ApiError> {
        let others = self.open_tables().into_iter().filter(|other| *other != table);
        let room: usize = others.map(|other| self.room_at(other)).sum();
        match self.table(table) {
            None => Err(ErrorCode::NotFound.because("This night has no such table.")),
            Some(table) if table.frozen => conflict("Nobody can leave a frozen table."),
            Some(_) if room < self.bound_for(table).len() => {
                conflict("The other tables have too few free chairs.")
            }
            Some(_) => Ok(()),
        }
    }
}
