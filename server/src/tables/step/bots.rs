//! A bot's move: made at once, or held back while the bot thinks somewhere else.

use std::time::Duration;

use pete_bots::Question;
use pete_shared::{
    games::GameMove,
    ids::{Decision, Seat},
    protocol::ApiError,
    seed::GameRng,
    time::Timestamp,
};

use super::{Context, Step, StepError};
use crate::tables::TableState;

/// How long a hand waits for a thought that may have been lost with its process.
pub(in crate::tables) const PATIENCE: Duration = Duration::from_secs(4);

/// What came of thinking about a decision.
pub(in crate::tables) struct Thought {
    pub decision: Decision,
    /// Absent if there was no room to think.
    pub play: Option<GameMove>,
}

impl<'a> Step<'a> {
    /// Answers `None` if the table is no longer waiting for it.
    pub fn after_thought(
        state: &TableState,
        thought: &Thought,
        at: Context<'a>,
    ) -> Result<Option<Self>, StepError> {
        let is_awaited = state.bots.thought_due.is_some() && state.decision == thought.decision;
        let Some(seat) = state.engine.awaited().filter(|_| is_awaited) else { return Ok(None) };
        let mut step = Self::begin(state, at);
        match &thought.play {
            Some(play) => step.play_for(seat, play)?,
            None => step.state.bots.thought_due = Some(at.now),
        }
        step.finish().map(Some)
    }

    pub(super) fn make_bots_gentle(&mut self, gentle: bool) -> Result<(), ApiError> {
        if gentle {
            self.state.lets_bots_be_gentle(self.at.bank)?;
        }
        self.state.bots.will_be_gentle = gentle;
        Ok(())
    }

    fn bots_are_gentle(&self) -> bool {
        self.state.bots.are_gentle && self.state.lets_bots_be_gentle(self.at.bank).is_ok()
    }

    /// The time by which the awaited bot must have thought, if it has reason to and time left.
    pub(super) fn time_to_think(&self) -> Option<Timestamp> {
        let state = &self.state;
        let running = state.bots.thought_due.filter(|_| state.decision == self.decision_before);
        let due = running.unwrap_or(self.at.now + PATIENCE);
        let may_think = due > self.at.now && !self.bots_are_gentle();
        (may_think && Question::at(&state.engine).is_some()).then_some(due)
    }

    pub(super) fn quick_move(&self, seat: Seat, rng: &mut GameRng) -> GameMove {
        let choose = match self.state.tournament {
            Some(_) => pete_bots::choose_in_tournament,
            None if self.bots_are_gentle() => pete_bots::choose_gently,
            None => pete_bots::choose,
        };
        choose(&self.state.engine, seat, rng)
    }
}
