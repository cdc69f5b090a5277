//! A room as the database holds it.

use bincode::Decode;
use pete_shared::{codec, time::Timestamp};

use super::Room;
use crate::store::{Listing, NewTable, Progress, SeatRow, StoredTable};

/// Numbers the layout of a stored room, round and script. Changing one, or any engine's state, needs
/// a new number, a way to read the old one, and a golden file for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Format(pub i64);

impl Format {
    pub const CURRENT: Self = Self(1);

    pub fn read<T: Decode<()>>(self, state: &[u8]) -> Result<T, Unloadable> {
        match self {
            Self::CURRENT => codec::decode(state).map_err(|_| Unloadable::Damaged),
            _ if self > Self::CURRENT => Err(Unloadable::Newer(self)),
            _ => Err(Unloadable::Damaged),
        }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Unloadable {
    /// Not damage: a newer release on the same database can still play it.
    #[error("its state is in format {}, from a newer release", .0.0)]
    Newer(Format),
    #[error("its state will not load")]
    Damaged,
    #[error("it has {counted} chips, and its account has {posted}")]
    Miscounted { counted: i64, posted: i64 },
    #[error("its people differ from its stored seats and checkpoints")]
    WrongSeats,
}

impl Room {
    pub fn load(stored: &StoredTable) -> Result<Self, Unloadable> {
        let mut room: Self = stored.format.read(&stored.state)?;
        if (room.status, room.engine.game()) != (stored.status, stored.game) {
            return Err(Unloadable::Damaged);
        }
        if let Some(until) = stored.grace_until {
            room.put_off_until(until);
        }
        Ok(room)
    }

    fn put_off_until(&mut self, until: Timestamp) {
        let idle = self.people.iter_mut().map(|person| &mut person.idle_at);
        for deadline in idle.chain(&mut self.deadline) {
            *deadline = until.max(*deadline);
        }
    }

    /// Checks the room against what is kept outside it: its account's balance, and its seats.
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
            && in_chairs == self.seated().count()
            && self.seated().all(|person| chairs.is_person(person.seat));
        if agreed { Ok(()) } else { Err(Unloadable::WrongSeats) }
    }

    pub(in crate::tables) fn new_table(&self) -> NewTable {
        NewTable { game: self.engine.game(), name: self.name.clone(), private: self.private }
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
        Progress { phase, wake_at: self.wake_at(), state: codec::encode(self) }
    }
}
