//! A table's whole state: its game, its people and its clock.

mod answered;
mod stored;
mod v1;

use std::time::Duration;

pub(super) use answered::Answered;
use bincode::{Decode, Encode};
use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::Engine,
    ids::{ChatId, Decision, Seat},
    protocol::{ApiError, Changes, ErrorCode, LeftBecause, Status},
    seed::Seed,
    table::{ChairRefusal, Level},
    time::Timestamp,
};
pub use stored::Unloadable;

use super::Opening;
use crate::model::{Funding, PlayerId};

/// It has no `Debug`, so that its cards cannot reach a log.
#[derive(Clone, Encode, Decode)]
pub struct TableState {
    pub(super) funding: Funding,
    pub(super) tier: String,
    pub(super) name: Option<String>,
    pub(super) private: bool,
    pub(super) auto_deal: bool,
    pub(super) turn: Duration,
    /// A full time bank. Zero is none.
    pub(super) time_bank: Duration,
    /// Whose time bank `deadline` is the end of.
    pub(super) on_time_bank: Option<PlayerId>,
    pub(super) hosting: Hosting,
    /// The next deal's. It is drawn before any player gives theirs.
    pub(super) next_seed: Seed,
    pub(super) status: Status,
    pub(super) decision: Decision,
    /// In a hand, the end of the turn. Between hands, the automatic deal.
    pub(super) deadline: Option<Timestamp>,
    /// In the order they came.
    pub(super) people: Vec<Person>,
    pub(super) last_chat: ChatId,
    pub(super) answered: Answered,
    pub(super) engine: Engine,
}

/// What the table's hosts have ordered. It goes by account, so getting up undoes none of it.
#[derive(Clone, Debug, Default, Encode, Decode)]
pub(super) struct Hosting {
    /// Who the table was handed to. Otherwise the host is whoever has been seated longest.
    pub appointed: Option<PlayerId>,
    /// These apply when the running hand ends.
    pub changes: Option<Changes>,
    pub quiet: bool,
    pub muted: Vec<PlayerId>,
    pub barred: Vec<PlayerId>,
}

#[derive(Clone, Debug, Encode, Decode)]
pub(super) struct Person {
    pub player: PlayerId,
    pub name: String,
    pub seat: Seat,
    /// They take the chair when the hand ends. Until then `checkpoint` is their buy-in.
    pub waiting: bool,
    /// Their chips as of the last hand's end, sit or top-up.
    pub checkpoint: Chips,
    /// They get up when the hand ends.
    pub leaving: Option<LeftBecause>,
    /// When they will be sent home. Only their own commands put it off.
    pub idle_at: Timestamp,
    /// The host has sent them home, whatever `leaving` says.
    pub removed: bool,
    pub time_bank: Duration,
    /// Their share of the next deal's randomness.
    pub client_seed: Option<ClientSeed>,
}

impl Person {
    /// Why they get up when the hand ends, if they do.
    pub fn going(&self) -> Option<LeftBecause> {
        self.removed.then_some(LeftBecause::Removed).or(self.leaving)
    }
}

impl TableState {
    /// A table with its bots seated and nobody else yet.
    pub(super) fn new(opening: &Opening, next_seed: Seed) -> Self {
        Self {
            funding: opening.funding,
            tier: opening.level.key(),
            name: opening.name.clone(),
            private: opening.private,
            auto_deal: opening.auto_deal,
            turn: opening.turn,
            time_bank: opening.time_bank,
            on_time_bank: None,
            hosting: Hosting::default(),
            next_seed,
            status: Status::Open,
            decision: Decision::default(),
            deadline: None,
            people: Vec::new(),
            last_chat: ChatId::default(),
            answered: Default::default(),
            engine: opening.engine.clone(),
        }
    }

    pub(super) fn set_level(&mut self, level: Level) {
        if self.tier != level.key() {
            self.tier = level.key();
            self.engine.set_level(level);
        }
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    pub(super) fn in_hand(&self) -> bool {
        self.engine.awaited().is_some()
    }

    pub(super) fn person(&self, player: PlayerId) -> Option<&Person> {
        self.people.iter().find(|person| person.player == player)
    }

    pub(super) fn person_mut(&mut self, player: PlayerId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.player == player)
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| !person.waiting)
    }

    pub(super) fn host(&self) -> Option<&Person> {
        let appointed = self.seated().find(|who| Some(who.player) == self.hosting.appointed);
        appointed.or_else(|| self.seated().next())
    }

    /// Empty chairs and bots' chairs that nobody is waiting for, and that the next hand will have.
    pub(super) fn free_seats(&self) -> impl Iterator<Item = Seat> {
        let claimed = |seat: Seat| self.people.iter().any(|person| person.seat == seat);
        let staying = self.hosting.changes.as_ref().and_then(|changes| changes.seats);
        self.engine
            .chairs()
            .seats()
            .take(staying.unwrap_or(u8::MAX).into())
            .filter(move |seat| !claimed(*seat))
    }

    /// The chair that a newcomer would get: an empty one before a bot's.
    pub(super) fn chair_for(&self, wanted: Option<Seat>) -> Result<Seat, ApiError> {
        let chairs = self.engine.chairs();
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

    /// What the table's ledger account must hold.
    pub(super) fn chips(&self) -> Chips {
        let waiting = self.people.iter().filter(|person| person.waiting);
        let held: Chips = waiting.map(|person| person.checkpoint).sum();
        self.engine.chairs().total() + self.engine.in_play() + held
    }

    /// The next moment at which something is due. Every live table has one.
    pub(super) fn wake_at(&self) -> Option<Timestamp> {
        let staying = self.people.iter().filter(|person| person.leaving != Some(LeftBecause::Idle));
        staying.map(|person| person.idle_at).chain(self.deadline).min()
    }
}
