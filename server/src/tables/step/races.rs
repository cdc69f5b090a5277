//! Holds back the moves of bots and absent players, while people may answer a move out of turn.

use std::time::Duration;

use pete_shared::ids::Seat;

use super::Step;

impl Step<'_> {
    /// The start that people still have at this decision.
    pub(super) fn head_start(&self) -> Option<Duration> {
        self.state.engine.head_start().filter(|_| self.raced != Some(self.state.decision))
    }

    /// No head start outlasts a turn.
    pub(super) fn end_head_start_in_time(&mut self) {
        let ends = [self.state.head_start_ends, self.state.deadline];
        if ends.into_iter().flatten().any(|due| due <= self.at.now) {
            self.raced = Some(self.state.decision);
        }
    }

    /// It needs a deadline only if some move waits for it. That is told to nobody, since it could
    /// give away a bot's card.
    pub(super) fn time_head_start(&mut self) {
        let (state, engine) = (&self.state, &self.state.engine);
        let is_automatic =
            |seat: Seat| engine.chairs().is_bot(seat) || engine.chairs().is_away(seat);
        let holds_a_move =
            || engine.awaited().is_some_and(is_automatic) || engine.bot_out_of_turn().is_some();
        let running = state.head_start_ends.filter(|_| state.decision == self.decision_before);
        let ends = self
            .head_start()
            .filter(|_| holds_a_move())
            .map(|span| running.unwrap_or_else(|| self.at.now + self.report.playing_time() + span));
        self.state.head_start_ends = ends;
    }
}
