//! What the players and viewers witnessed, to hold against the database afterwards.

use pete_server::model::PlayerId;
use pete_shared::{
    ids::{TableId, Version},
    protocol::{Action, ApiError, Frame},
};

use super::Tally;

/// One command's answer, from each copy of it that got one.
pub struct Answered {
    pub player: PlayerId,
    pub action: Action,
    pub outcomes: Vec<Result<Option<(TableId, Version)>, ApiError>>,
}

impl Answered {
    pub fn succeeded(&self) -> bool {
        self.outcomes[0].is_ok()
    }
}

#[derive(Default)]
pub struct Journal {
    pub commands: Vec<Answered>,
    /// Every frame that was sent, and to whom.
    pub frames: Vec<(Option<PlayerId>, Frame)>,
    pub tally: Tally,
}

impl Journal {
    pub fn count(&mut self, what: impl Into<String>) {
        *self.tally.entry(what.into()).or_default() += 1;
    }
}
