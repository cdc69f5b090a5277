//! What an action can ask of a table.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::Game,
    ids::{Decision, Seat},
    protocol::{HostOrder, Move, TableMove},
    table::{Level, Setup},
};

#[derive(Clone, Debug)]
pub struct Opening {
    pub game: Game,
    pub setup: Setup,
    /// The setup's tier, or the blinds that replace it.
    pub level: Level,
    pub name: Option<String>,
    pub private: bool,
    pub auto_deal: bool,
    pub turn: Duration,
    pub time_bank: Duration,
    pub host_name: String,
    pub buy_in: Chips,
}

#[derive(Clone, Debug)]
pub enum Order {
    Open(Box<Opening>),
    Join { game: Game, name: String, seat: Option<Seat>, buy_in: Chips },
    Move { game: Game, decision: Option<Decision>, play: Move, names_table: bool },
    GetUp { game: Game },
    Leave,
    Close,
    Say { game: Game, body: String },
    Host(HostOrder),
    Seed(ClientSeed),
    Impound,
    Settle,
}

impl Order {
    /// Whether it is a move that can be made at one moment only.
    pub(super) fn names_its_decision(&self) -> bool {
        let is_checked = |play: &Move| matches!(play, Move::Game(_) | Move::Table(TableMove::Deal));
        matches!(self, Self::Move { decision: Some(_), play, names_table: true, .. } if is_checked(play))
    }

    /// The game that the caller believes the table plays.
    pub(super) fn game(&self) -> Option<Game> {
        match self {
            Self::Join { game, .. }
            | Self::Move { game, .. }
            | Self::GetUp { game }
            | Self::Say { game, .. } => Some(*game),
            Self::Host(_) | Self::Seed(_) => None,
            Self::Open(_) | Self::Leave | Self::Close | Self::Impound | Self::Settle => None,
        }
    }
}
