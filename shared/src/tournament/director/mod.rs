//! Runs one tournament. Tell it what has happened, and then ask it to [`direct`](Director::direct).

mod ending;
mod hands;
mod reading;
mod refusal;
mod registration;
mod seating;
mod standings;

use std::time::Duration;

use bincode::{Decode, Encode};
pub use refusal::Refusal;
pub use standings::Standings;

use super::{Cue, EntryNo, MoveReason, Order, Structure, clock::Clock};
use crate::{
    chips::Chips,
    codec,
    ids::TableId,
    protocol::{PlayerRef, TournamentStatus},
    seed::GameRng,
    stored::{Format, Stored, Unreadable},
    stored_as,
    time::Timestamp,
};

/// One with no time set is cancelled if it has not started after this long.
const LONGEST_WAIT: Duration = Duration::from_hours(30 * 24);
/// Then play goes on, so that a host who has gone cannot keep the pool for ever.
const LONGEST_PAUSE: Duration = Duration::from_hours(12);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Director {
    structure: Structure,
    status: TournamentStatus,
    planned_at: Timestamp,
    starts_at: Option<Timestamp>,
    ended_at: Option<Timestamp>,
    clock: Clock,
    entries: Vec<Entry>,
    /// By their numbers.
    tables: Vec<Table>,
    /// Who has gone out since places were last given, with what they began their last hand with.
    fallen: Vec<(EntryNo, Chips)>,
    /// Until then it does not end for want of players, since somebody may enter again.
    reentry_until: Option<Timestamp>,
    /// Everyone has accepted a deal.
    agreed: bool,
    /// Whether it has ever had more than one table.
    has_spread: bool,
    /// Empty whenever [`direct`](Self::direct) has just answered.
    orders: Unsent,
}

stored_as!(Director = 1);

/// Orders are carried out in the transaction that makes them, so none is ever stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Unsent(Vec<Order>);

impl Encode for Unsent {
    fn encode<E: bincode::enc::Encoder>(
        &self,
        _: &mut E,
    ) -> Result<(), bincode::error::EncodeError> {
        Ok(())
    }
}

impl<C> Decode<C> for Unsent {
    fn decode<D: bincode::de::Decoder>(_: &mut D) -> Result<Self, bincode::error::DecodeError> {
        Ok(Self::default())
    }
}

bincode::impl_borrow_decode!(Unsent);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Entry {
    /// `None` for a bot.
    pub player: Option<PlayerRef>,
    pub name: String,
    /// As of its last hand's end. It is 0 exactly when the entry is out.
    pub stack: Chips,
    pub table: Option<TableId>,
    pub bounties: Chips,
    pub accepts_deal: bool,
    /// Why it was last moved, and how many hands it has played since.
    moved: Option<(MoveReason, u8)>,
    finish: Option<Finish>,
    /// Once its place is final and it has been paid.
    prize: Option<Chips>,
}

/// Counted from the bottom, so that a late entry changes nothing here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
struct Finish {
    /// How many entries finished lower.
    outlasted: u32,
    /// How many share the place, and which of them this is.
    tied: u32,
    nth: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
struct Table {
    id: TableId,
    number: u32,
    /// While it has stopped, from the next to post the big blind.
    entries: Vec<EntryNo>,
    /// As the table has it.
    cue: Cue,
    stopped: bool,
    frozen: bool,
}

impl Entry {
    pub fn is_in(&self) -> bool {
        !self.stack.is_zero() && self.finish.is_none()
    }

    /// Whether it has had all that it will be paid.
    pub fn is_paid(&self) -> bool {
        self.prize.is_some()
    }

    /// For its first two hands at a new table.
    pub fn moved_because(&self) -> Option<MoveReason> {
        self.moved.filter(|(_, hands)| *hands < 2).map(|(why, _)| why)
    }
}

impl Director {
    pub fn load(format: Format, bytes: &[u8]) -> Result<Self, Unreadable> {
        Self::read(format, bytes)
    }

    pub fn save(&self) -> (Format, Vec<u8>) {
        (Self::FORMAT, codec::encode(self))
    }

    /// Decides whatever the time and all that it has been told call for. Carry the orders out, tell
    /// it what the tables answer, and ask again until there are none.
    pub fn direct(&mut self, now: Timestamp, rng: &mut GameRng) -> Vec<Order> {
        if self.status == TournamentStatus::Registering {
            self.start_if_due(now);
        }
        if self.status == TournamentStatus::Running {
            if self.clock.paused_at.is_some_and(|at| at + LONGEST_PAUSE <= now) {
                self.clock.resume(now);
            }
            self.clock.run(&self.structure, now);
            self.place_the_fallen_in_time();
            self.end_if_decided(now);
        }
        if self.status == TournamentStatus::Running {
            self.arrange_tables(rng);
        }
        self.pay_final_places();
        std::mem::take(&mut self.orders.0)
    }

    /// When it must next be asked to direct, if it hears nothing before. It has such a time until
    /// it is over.
    pub fn wake_at(&self) -> Option<Timestamp> {
        match self.status {
            TournamentStatus::Registering => {
                self.starts_at.or(Some(self.planned_at + LONGEST_WAIT))
            }
            TournamentStatus::Running => {
                let clock =
                    self.clock.paused_at.map_or(self.clock.ends_at, |at| at + LONGEST_PAUSE);
                Some(self.reentry_until.map_or(clock, |until| until.min(clock)))
            }
            TournamentStatus::Finished | TournamentStatus::Cancelled => None,
        }
    }

    /// Nobody could play for this long, so it does not count.
    pub fn skip(&mut self, downtime: Duration) {
        if self.is_ticking() {
            self.clock.ends_at = self.clock.ends_at + downtime;
            self.reentry_until = self.reentry_until.map(|until| until + downtime);
        }
    }

    pub fn may_pause(&self, paused: bool) -> Result<(), Refusal> {
        self.check_running()?;
        match (paused, self.is_paused()) {
            (true, true) => Err(Refusal::Paused),
            (false, false) => Err(Refusal::NotPaused),
            _ => Ok(()),
        }
    }

    pub fn pause(&mut self, paused: bool, now: Timestamp) -> Result<(), Refusal> {
        self.may_pause(paused)?;
        self.clock.run(&self.structure, now);
        self.clock.resume(now);
        self.clock.paused_at = paused.then_some(now);
        Ok(())
    }

    pub fn check_live(&self) -> Result<(), Refusal> {
        match self.status {
            TournamentStatus::Finished => Err(Refusal::Over),
            TournamentStatus::Cancelled => Err(Refusal::Cancelled),
            TournamentStatus::Registering | TournamentStatus::Running => Ok(()),
        }
    }

    fn check_running(&self) -> Result<(), Refusal> {
        self.check_live()?;
        (self.status == TournamentStatus::Running).then_some(()).ok_or(Refusal::NotStarted)
    }

    fn order(&mut self, order: Order) {
        self.orders.0.push(order);
    }

    fn entry_mut(&mut self, EntryNo(number): EntryNo) -> Option<&mut Entry> {
        self.entries.get_mut(number as usize)
    }

    fn numbered(&self) -> impl Iterator<Item = (EntryNo, &Entry)> {
        (0..).map(EntryNo).zip(&self.entries)
    }
}
