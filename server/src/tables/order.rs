//! What an action can ask of a table.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::{Engine, Game},
    ids::{Decision, Seat},
    protocol::{Changes, HostOrder, Move, Status, TableMove},
    table::{Aside, Level},
    tournament::{Cue, Entrant, EntryNo},
};

use super::{Brief, Right, Subject, TableState, state::Mover};
use crate::model::{Funding, PlayerId, ProfileChange, Said};

pub struct Opening {
    /// With its bots seated, and nobody else yet.
    pub engine: Engine,
    pub level: Level,
    pub funding: Funding,
    pub name: Option<String>,
    pub private: bool,
    pub auto_deal: bool,
    pub turn: Duration,
    pub time_bank: Duration,
    pub host_name: String,
    pub buy_in: Chips,
}

/// Someone whom a night sends to one of its tables, with chips that it has accepted.
pub struct Arrival {
    pub player: PlayerId,
    pub name: String,
    /// The chair that they would like.
    pub seat: Option<Seat>,
    pub chips: Chips,
    /// Whether they bring a stack from another of its tables, which is no buy-in.
    pub is_moving: bool,
}

/// What a night or a tournament asks of one of its tables. It has already decided who may ask.
pub enum Errand {
    Brief(Brief),
    Seat(Arrival),
    /// Gets someone who is in no hand up, to be seated at another table.
    Lift(PlayerId),
    TopUp(PlayerId, Chips),
    Remove(PlayerId),
    Change(Changes),
    Bomb,
    Hear(Said),
    Tournament(Direction),
}

/// What a tournament's director asks of one of its tables.
pub enum Direction {
    Cue(Cue),
    /// A late entrant, to any empty chair. They are at it if the flag is set, and else blinded off.
    Enter(Entrant, bool),
    /// Takes an entry that is in no hand off the table, to be seated at another.
    Send(EntryNo),
    Receive(Box<Mover>),
    /// Someone who was being blinded off takes their chair.
    Come(PlayerId),
    /// Any running hand is void, and this empty game takes its place.
    Close(Engine),
}

pub enum Order {
    Open(Box<Opening>),
    Join {
        game: Game,
        name: String,
        seat: Option<Seat>,
        buy_in: Chips,
    },
    Move {
        game: Game,
        decision: Option<Decision>,
        play: Move,
        names_table: bool,
        next_seed: Option<ClientSeed>,
    },
    GetUp {
        game: Game,
    },
    Leave,
    Close,
    Say {
        game: Game,
        body: String,
    },
    Host(HostOrder),
    Seed(ClientSeed),
    /// Changes the sender's account too.
    Profile(ProfileChange),
    /// An admin has banned someone who is at the table, or lifted the ban.
    Ban {
        player: PlayerId,
        banned: bool,
    },
    Impound,
    Settle,
}

impl Order {
    /// What its sender needs. Whoever is alone at an `open` table gets up by closing it.
    pub(super) fn needs(&self, player: PlayerId, subject: Subject<'_>) -> Right {
        let is_alone = |table: &TableState| {
            table.status == Status::Open
                && table.funding == Funding::Wallet
                && table.people.iter().all(|who| who.player == player)
        };
        match self {
            Self::Open(_) => Right::Join(None),
            Self::Join { seat, .. } => Right::Join(*seat),
            Self::Move { play: Move::Table(TableMove::FoldAndLeave), .. } => Right::Leave,
            Self::Move { .. } => Right::Play,
            Self::GetUp { .. } if matches!(subject, Subject::State(table) if is_alone(table)) => {
                Right::Close
            }
            Self::GetUp { .. } | Self::Leave => Right::Leave,
            Self::Close => Right::Close,
            Self::Say { .. } => Right::Talk,
            Self::Host(HostOrder::Resume) => Right::Resume,
            Self::Host(_) => Right::Host,
            Self::Ban { .. } => Right::Ban,
            Self::Seed(_) => Right::Seed,
            Self::Profile(_) => Right::Profile,
            Self::Impound => Right::Impound,
            Self::Settle => Right::Settle,
        }
    }

    /// Whether it is a move that can be made at one moment only.
    pub(super) fn names_its_decision(&self) -> bool {
        let is_checked = |play: &Move| match play {
            Move::Game(play) => play.aside() != Some(Aside::Choice),
            Move::Table(play) => *play == TableMove::Deal,
        };
        matches!(self, Self::Move { decision: Some(_), play, names_table: true, .. } if is_checked(play))
    }

    /// The game that the caller believes the table plays.
    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Join { game, .. }
            | Self::Move { game, .. }
            | Self::GetUp { game }
            | Self::Say { game, .. } => Some(*game),
            Self::Host(_) | Self::Seed(_) | Self::Profile(_) | Self::Ban { .. } => None,
            Self::Open(_) | Self::Leave | Self::Close | Self::Impound | Self::Settle => None,
        }
    }
}
