//! A table's whole state: its game, its people and its clock.

mod answered;
mod bots;
mod night;
mod person;
mod stored;
mod tournament;
mod v1;
mod v2;
mod v3;
mod v4;
mod v5;

use std::time::Duration;

pub(super) use answered::Answered;
use bincode::{Decode, Encode};
use bots::Bots;
pub use night::Brief;
pub(super) use night::{AtNight, Broke};
pub(super) use person::{Absence, Person};
use pete_shared::{
    chips::Chips,
    games::Engine,
    ids::{ChatId, Decision, Seat},
    protocol::{ApiError, Changes, ErrorCode, Hold, LeftBecause, Status},
    seed::Seed,
    table::{ChairRefusal, Level},
    time::Timestamp,
};
pub use stored::Unloadable;
pub(super) use tournament::AtTournament;
pub use tournament::{Competitor, Mover};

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
    /// Exactly when its funding is a night.
    pub(super) night: Option<AtNight>,
    /// Exactly when its funding is a tournament.
    pub(super) tournament: Option<AtTournament>,
    /// When the move that is being held back for a race will be made.
    pub(super) head_start_ends: Option<Timestamp>,
    pub(super) bots: Bots,
}

/// What the table's hosts have ordered. It goes by account, so getting up undoes none of it.
#[derive(Clone, Debug, Default, Encode, Decode)]
pub struct Hosting {
    /// Who the table was handed to. Otherwise the host is whoever has been seated longest.
    pub appointed: Option<PlayerId>,
    /// These apply when the running hand ends.
    pub changes: Option<Changes>,
    pub quiet: bool,
    pub muted: Vec<PlayerId>,
    pub barred: Vec<PlayerId>,
    /// Until then only the host may end a pause. Each of their commands puts it off.
    pub pause_held_until: Option<Timestamp>,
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
            night: None,
            tournament: None,
            head_start_ends: None,
            bots: Bots::default(),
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

    pub(super) fn person_at_mut(&mut self, seat: Seat) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| !person.waiting && person.seat == seat)
    }

    /// Someone who is banned can give no orders, so they are host only for want of anyone else.
    /// A night's table has one only while a host of the night is seated at it, and a
    /// tournament's has none.
    pub(super) fn host(&self) -> Option<&Person> {
        if let Some(night) = self.brief() {
            return self.seated().find(|who| night.hosts.contains(&who.player));
        }
        let candidates = self.seated().filter(|_| self.tournament.is_none());
        candidates.min_by_key(|who| (who.banned, Some(who.player) != self.hosting.appointed))
    }

    pub(super) fn is_paused(&self) -> bool {
        match &self.tournament {
            Some(tournament) => tournament.cue.hold == Some(Hold::Paused),
            None => self.engine.chairs().may_deal().is_err(),
        }
    }

    /// Whether the table is paused, with its host away or long silent.
    pub(super) fn is_left_paused(&self) -> bool {
        let is_away = self.host().is_none_or(|host| self.engine.chairs().is_away(host.seat));
        self.is_paused() && (is_away || self.hosting.pause_held_until.is_none())
    }

    /// A game that seats no bots is played against a dealer.
    pub(super) fn has_dealer(&self) -> bool {
        self.engine.game().offer().max_bots == 0
    }

    /// Whether the daily limit applies to the next hand. A bot whose chair somebody is waiting for
    /// has played its last.
    pub(super) fn next_hand_is_limited(&self) -> bool {
        self.limits_a_hand_with(self.free_bots())
    }

    /// The same for a newcomer, who could take the last bot's chair.
    pub(super) fn newcomer_is_limited(&self) -> bool {
        self.limits_a_hand_with(self.free_bots().saturating_sub(1))
    }

    fn free_bots(&self) -> usize {
        self.free_seats().filter(|&seat| self.engine.chairs().is_bot(seat)).count()
    }

    fn limits_a_hand_with(&self, bots: usize) -> bool {
        self.funding.has_daily_limit() && (self.has_dealer() || bots > 0)
    }

    /// What a top-up may add to those that are already waiting for the hand's end.
    pub(super) fn room_to_queue(&self, person: &Person) -> Chips {
        if person.waiting || !self.engine.dealt_in(person.seat) {
            return Chips::ZERO;
        }
        self.engine.chairs().max_top_up(person.seat).above(person.queued)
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
    pub fn chips(&self) -> Chips {
        let held: Chips = self.people.iter().map(Person::held).sum();
        self.engine.chairs().total() + self.engine.in_play() + held
    }

    /// The next moment at which something is due. Every live table has one.
    pub(super) fn wake_at(&self) -> Option<Timestamp> {
        let staying = self.people.iter().filter(|person| person.leaving != Some(LeftBecause::Idle));
        let chair_wanted = self.night.as_ref().and_then(|night| night.chair_wanted_by);
        let others =
            [self.deadline, self.head_start_ends, self.hosting.pause_held_until, chair_wanted]
                .into_iter()
                .flatten()
                .chain(self.bots.thought_due);
        staying.map(|person| person.idle_at).chain(others).chain(self.tournament_deadline()).min()
    }
}
