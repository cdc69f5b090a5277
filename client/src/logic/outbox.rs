//! Commands that the server has not answered yet. Each keeps its id however often it is sent.

use std::time::Duration;

use pete_shared::{
    ids::CommandId,
    protocol::{ApiError, Command},
};

const RESEND_AFTER: Duration = Duration::from_secs(4);

struct Pending<R> {
    command: Command,
    due: Duration,
    reply: R,
}

/// `R` is whoever waits for the answer.
pub struct Outbox<R>(Vec<Pending<R>>);

impl<R> Default for Outbox<R> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R> Outbox<R> {
    pub fn push(&mut self, command: Command, reply: R) {
        self.0.push(Pending { command, due: Duration::ZERO, reply });
    }

    /// The commands to send now, oldest first.
    pub fn due(&mut self, now: Duration) -> Vec<Command> {
        let due = self.0.iter_mut().filter(|pending| pending.due <= now);
        due.map(|pending| {
            pending.due = now + RESEND_AFTER;
            pending.command.clone()
        })
        .collect()
    }

    /// What went down the old link may never have arrived.
    pub fn new_link(&mut self) {
        self.0.iter_mut().for_each(|pending| pending.due = Duration::ZERO);
    }

    /// Gives back who to tell, unless the command is unknown or worth sending again.
    pub fn answered(
        &mut self,
        id: &CommandId,
        error: Option<&ApiError>,
        now: Duration,
    ) -> Option<R> {
        let place = self.0.iter().position(|pending| pending.command.id.as_ref() == Some(id))?;
        match error {
            Some(error) if error.code.is_temporary() => {
                let wait = Duration::from_secs(error.retry_after.unwrap_or(1).into());
                self.0.get_mut(place)?.due = now + wait;
                None
            }
            _ => Some(self.0.remove(place).reply),
        }
    }
}

#[cfg(test)]
mod tests {
    use pete_shared::protocol::{Action, ErrorCode};

    use super::*;

    #[test]
    fn a_command_is_sent_unchanged_until_it_has_a_lasting_answer() {
        let at = Duration::from_secs;
        let id = CommandId("one".into());
        let sent = [Command { id: Some(id.clone()), action: Action::Refill }];
        let mut outbox = Outbox::default();
        outbox.push(sent[0].clone(), "Ana");
        assert_eq!(outbox.due(at(0)), sent);
        assert_eq!(outbox.due(at(1)), []);

        outbox.new_link();
        assert_eq!(outbox.due(at(1)), sent);

        let busy = ErrorCode::Unavailable.because("The disk is full.");
        assert_eq!(outbox.answered(&id, Some(&busy), at(1)), None);
        assert_eq!(outbox.due(at(2)), sent);

        assert_eq!(outbox.answered(&id, None, at(2)), Some("Ana"));
        assert_eq!(outbox.due(at(60)), []);
    }
}
