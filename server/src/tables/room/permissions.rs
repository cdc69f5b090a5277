//! Who may join, leave, close, talk and host. The steps and the buttons on the page ask these same questions.

use pete_shared::{
    ids::Seat,
    protocol::{ApiError, ErrorCode, Status},
    table::ChairRefusal,
};

use super::Room;
use crate::{auth::PlayerId, tables::Onlooker};

pub fn not_at_table() -> ApiError {
    ErrorCode::Conflict.because("You are not at this table.")
}

pub fn over() -> ApiError {
    ErrorCode::Conflict.because("This table is over.")
}

pub fn frozen() -> ApiError {
    ErrorCode::Conflict
        .because("This table is frozen. Your chips are safe until an admin settles it.")
}

impl Room {
    /// Answers the chair that the newcomer would get: an empty one before a bot's.
    pub(in crate::tables) fn can_join(
        &self,
        who: Onlooker,
        wanted: Option<Seat>,
    ) -> Result<Seat, ApiError> {
        let chairs = self.engine.chairs();
        if !self.status.is_live() {
            return Err(over());
        }
        if who.player.is_some_and(|player| self.person(player).is_some()) {
            return Err(ErrorCode::Conflict.because("You are at this table already."));
        }
        if who.player.is_some_and(|player| self.hosting.barred.contains(&player)) {
            return Err(ErrorCode::Forbidden.because("The host has barred you from this table."));
        }
        match wanted {
            Some(seat) if seat.index() >= chairs.count() => Err(ChairRefusal::NoSuchSeat.into()),
            Some(seat) if self.free_seats().any(|free| free == seat) => Ok(seat),
            Some(_) => Err(ChairRefusal::Taken.into()),
            None => {
                let best = self.free_seats().min_by_key(|seat| chairs.is_bot(*seat));
                best.ok_or_else(|| ErrorCode::Conflict.because("This table is full."))
            }
        }
    }

    pub(in crate::tables) fn can_leave(&self, who: Onlooker) -> Result<PlayerId, ApiError> {
        let person = who.player.and_then(|player| self.person(player)).ok_or_else(not_at_table)?;
        if self.status == Status::Open && self.is_host(who) {
            return Err(
                ErrorCode::Conflict.because("A host closes the table instead of leaving it.")
            );
        }
        Ok(person.player)
    }

    pub(in crate::tables) fn can_close(&self, who: Onlooker) -> Result<(), ApiError> {
        if !self.status.is_live() {
            Err(over())
        } else if !who.admin && !self.is_host(who) {
            Err(ErrorCode::Forbidden.because("Only the host can close this table."))
        } else if self.status != Status::Open {
            Err(ErrorCode::Conflict
                .because("Play has begun, so the table ends when the last person leaves."))
        } else {
            Ok(())
        }
    }

    pub(in crate::tables) fn can_host(&self, who: Onlooker) -> Result<(), ApiError> {
        let refusal = || ErrorCode::Forbidden.because("Only the host can do that.");
        self.is_host(who).then_some(()).ok_or_else(refusal)
    }

    pub(in crate::tables) fn can_talk(&self, who: Onlooker) -> Result<(), ApiError> {
        let person = who.player.and_then(|player| self.person(player)).ok_or_else(not_at_table)?;
        if self.is_host(who) {
            Ok(())
        } else if self.hosting.muted.contains(&person.player) {
            Err(ErrorCode::Forbidden.because("The host has muted you."))
        } else if self.hosting.quiet {
            Err(ErrorCode::Forbidden.because("The host has muted the chat."))
        } else {
            Ok(())
        }
    }

    fn is_host(&self, who: Onlooker) -> bool {
        self.host().is_some_and(|host| Some(host.player) == who.player)
    }
}
