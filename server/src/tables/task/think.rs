//! Sends a bot's question to the pool, and makes a step of the answer when it comes back as mail.

use pete_bots::Question;

use super::{Mail, Task, decide::TRIES};
use crate::{
    store::StoreError,
    tables::{
        Tables,
        step::{Step, Thought},
    },
};

impl Task {
    /// Does nothing unless the table waits for a thought that this task has not asked for.
    pub(super) fn start_thinking(&mut self) {
        let Some(state) = self.latest.as_ref().and_then(|table| table.thinking()) else { return };
        let decision = state.decision;
        if self.thinking_about.replace(decision) == Some(decision) {
            return;
        }
        let (question, seed) = (Question::at(&state.engine), self.runtime.world.seed());
        let answer = self.runtime.thinkers.try_run(move || question?.answer(&mut seed.rng()));
        let (tables, id) = (Tables(self.runtime.clone()), self.id);
        tokio::spawn(async move {
            let play = match answer {
                Some(answer) => answer.await,
                None => None,
            };
            tables.nudge(id, Mail::Thought(Box::new(Thought { decision, play }))).await;
        });
    }

    /// A thought that cannot be committed is dropped, and the bot moves when its time is up.
    pub(super) async fn act_on(&mut self, thought: &Thought) -> Result<(), StoreError> {
        for attempt in 0..TRIES {
            if attempt > 0 || self.unsure || self.latest.is_none() {
                self.catch_up().await?;
            }
            match self.step_unasked(&[], |state, at| Step::after_thought(state, thought, at)).await
            {
                Err(StoreError::Stale) => {}
                outcome => return outcome,
            }
        }
        Ok(())
    }
}
