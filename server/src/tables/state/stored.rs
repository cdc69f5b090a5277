//! A table's state as the database holds it.

use pete_shared::{
    codec,
    stored::{Stored, Unreadable},
    stored_as,
    time::Timestamp,
};

use super::{TableState, v1, v2, v3, v4, v5};
use crate::store::{Listing, NewTable, Progress, SeatRow, StoredTable};

stored_as!(
    TableState = 6,
    1 => v1::TableState, 2 => v2::TableState, 3 => v3::TableState, 4 => v4::TableState,
    5 => v5::TableState
);

#[derive(Clone, Debug, thiserror::Error)]
pub enum Unloadable {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("it has {counted} chips, and its account has {posted}")]
    Miscounted { counted: i64, posted: i64 },
    #[error("its people differ from its stored seats and checkpoints")]
    WrongSeats,
}

impl TableState {
    pub fn load(stored: &StoredTable) -> Result<Self, Unloadable> {
        let mut state = Self::read(stored.format, &stored.state)?;
        if (state.status, state.engine.game(), state.funding)
            != (stored.status, stored.game, stored.funding)
        {
            return Err(Unreadable::Damaged.into());
        }
        if let Some(until) = stored.grace_until {
            state.put_off_until(until);
        }
        Ok(state)
    }

    fn put_off_until(&mut self, until: Timestamp) {
        let idle = self.people.iter_mut().map(|person| &mut person.idle_at);
        for deadline in idle.chain(&mut self.deadline) {
            *deadline = until.max(*deadline);
        }
    }

    /// Checks the state against what is kept outside it: its account's balance, and its seats.
    pub fn agrees_with(&self, posted: i64, seats: &[SeatRow]) -> Result<(), Unloadable> {
        let counted = self.chips().signed();
        if counted != posted {
            return Err(Unloadable::Miscounted { counted, posted });
        }
        let is_here = |row: &SeatRow| {
            self.person(row.player_id).is_some_and(|person| {
                (person.seat, person.checkpoint) == (row.seat, row.checkpoint)
            })
        };
        let chairs = self.engine.chairs();
        let in_chairs = chairs.seats().filter(|seat| chairs.is_person(*seat)).count();
        let agreed = seats.len() == self.people.len()
            && seats.iter().all(is_here)
            && in_chairs == self.seated().count() + self.absentees()
            && self.seated().all(|person| chairs.is_person(person.seat));
        if agreed { Ok(()) } else { Err(Unloadable::WrongSeats) }
    }

    pub(in crate::tables) fn new_table(&self) -> NewTable {
        NewTable {
            game: self.engine.game(),
            funding: self.funding,
            name: self.name.clone(),
            private: self.private,
        }
    }

    pub(in crate::tables) fn listing(&self) -> Listing {
        Listing {
            tier: self.tier.clone(),
            seats: self.engine.chairs().count().try_into().unwrap_or(u8::MAX),
            status: self.status,
            humans: self.people.len().try_into().unwrap_or(u8::MAX),
            host_name: self.host().map(|host| host.name.clone()).unwrap_or_default(),
        }
    }

    pub(in crate::tables) fn progress(&self) -> Progress {
        let phase = self.engine.phase().to_owned();
        Progress {
            phase,
            paused: self.is_paused(),
            wake_at: self.wake_at(),
            format: Self::FORMAT,
            state: codec::encode(self),
        }
    }
}
