//! What can be read of a tournament.

use super::{Director, Entry, Table};
use crate::{
    protocol::{LevelClock, TournamentStatus, TournamentTable},
    time::Timestamp,
    tournament::{EntryNo, Structure, count},
};

impl Director {
    pub fn structure(&self) -> &Structure {
        &self.structure
    }

    pub fn status(&self) -> TournamentStatus {
        self.status
    }

    pub fn starts_at(&self) -> Option<Timestamp> {
        self.starts_at
    }

    pub fn ended_at(&self) -> Option<Timestamp> {
        self.ended_at
    }

    /// 0 unless it has started.
    pub fn level(&self) -> u32 {
        self.clock.level
    }

    pub fn is_paused(&self) -> bool {
        self.status == TournamentStatus::Running && self.clock.paused_at.is_some()
    }

    pub fn is_ticking(&self) -> bool {
        self.status == TournamentStatus::Running && self.clock.paused_at.is_none()
    }

    pub fn clock(&self) -> Option<LevelClock> {
        let shown = || self.clock.shown(&self.structure, self.is_registration_open());
        (self.status == TournamentStatus::Running).then(shown)
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, EntryNo(number): EntryNo) -> Option<&Entry> {
        self.entries.get(number as usize)
    }

    pub fn entry_count(&self) -> u32 {
        count(self.entries.len())
    }

    pub fn left(&self) -> u32 {
        count(self.entries.iter().filter(|entry| entry.is_in()).count())
    }

    pub fn tables(&self) -> Vec<TournamentTable> {
        let shown = |table: &Table| TournamentTable {
            id: table.id,
            number: table.number,
            players: count(table.entries.len()),
        };
        self.tables.iter().map(shown).collect()
    }

    /// Whether several tables have come down to one.
    pub fn is_at_final_table(&self) -> bool {
        self.has_spread && self.tables.len() == 1
    }
}
