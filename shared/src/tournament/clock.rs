//! The clock of levels and breaks.

use std::time::Duration;

use bincode::{Decode, Encode};

use super::Structure;
use crate::{protocol::LevelClock, time::Timestamp};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Clock {
    /// 0 before the start.
    pub level: u32,
    pub on_break: bool,
    /// When the level or the break ends, if nothing stops the clock.
    pub ends_at: Timestamp,
    pub paused_at: Option<Timestamp>,
}

fn span(seconds: u32) -> Duration {
    Duration::from_secs(seconds.into())
}

impl Clock {
    pub fn start(structure: &Structure, now: Timestamp) -> Self {
        Self { level: 1, ends_at: now + span(structure.level_seconds), ..Self::default() }
    }

    pub fn run(&mut self, structure: &Structure, now: Timestamp) {
        while self.paused_at.is_none() && self.ends_at <= now {
            self.move_on(structure);
        }
    }

    fn move_on(&mut self, structure: &Structure) {
        self.on_break = !self.on_break && structure.has_break_after(self.level);
        self.level += u32::from(!self.on_break);
        let seconds = if self.on_break { structure.break_seconds } else { structure.level_seconds };
        self.ends_at = self.ends_at + span(seconds.max(1));
    }

    pub fn resume(&mut self, now: Timestamp) {
        if let Some(paused_at) = self.paused_at.take() {
            self.ends_at = self.ends_at + now.since(paused_at);
        }
    }

    /// When the clock first shows what is `awaited`, which it must in the end.
    fn when(mut self, structure: &Structure, awaited: impl Fn(&Self) -> bool) -> Option<Timestamp> {
        while self.paused_at.is_none() {
            let begins = self.ends_at;
            self.move_on(structure);
            if awaited(&self) {
                return Some(begins);
            }
        }
        None
    }

    pub fn shown(self, structure: &Structure, registration_open: bool) -> LevelClock {
        let when = |asked: bool, awaited: &dyn Fn(&Self) -> bool| {
            asked.then(|| self.when(structure, awaited)).flatten()
        };
        let left = self.paused_at.map(|at| self.ends_at.since(at).as_millis().div_ceil(1000));
        LevelClock {
            level: self.level,
            blinds: structure.level(self.level),
            next: structure.level(self.level + 1),
            on_break: self.on_break,
            ends_ms: self.paused_at.is_none().then_some(self.ends_at),
            paused_seconds: left.map(|seconds| seconds.try_into().unwrap_or(u32::MAX)),
            next_break_ms: when(structure.break_every > 0, &|clock| clock.on_break),
            late_until_ms: when(registration_open, &|clock| clock.level > structure.late_levels),
        }
    }
}
