//! Commands that the server has not answered yet. Each keeps its id however often it is sent.

use std::time::Duration;

use pete_shared::{
    ids::CommandId,
    protocol::{ApiError, Command, ErrorCode},
};

use crate::dial_schedule::Transport;

const RESEND_AFTER: Duration = Duration::from_secs(4);
const UNAVAILABLE_WAIT: Duration = Duration::from_secs(1);
/// After this the player has moved on, and would be surprised to have the command carried out.
const GIVE_UP_AFTER: Duration = Duration::from_secs(60);

struct Pending<R> {
    command: Command,
    asked: Duration,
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
    pub fn push(&mut self, command: Command, reply: R, now: Duration) {
        self.0.push(Pending { command, asked: now, due: Duration::ZERO, reply });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives up on the commands that have waited too long, and gives back who to tell.
    pub fn expired(&mut self, now: Duration) -> Vec<R> {
        let expired = self.0.extract_if(.., |pending| pending.asked + GIVE_UP_AFTER <= now);
        expired.map(|pending| pending.reply).collect()
    }

    /// The commands to send now, oldest first. Requests can overtake one another, so off the socket
    /// each waits for the one before.
    pub fn due(&mut self, transport: Transport, now: Duration) -> Vec<Command> {
        let at_once = if transport == Transport::Socket { usize::MAX } else { 1 };
        let due = self.0.iter_mut().take(at_once).filter(|pending| pending.due <= now);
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
            Some(error) if error.code == ErrorCode::Unavailable => {
                self.0.get_mut(place)?.due = now + UNAVAILABLE_WAIT;
                None
            }
            _ => Some(self.0.remove(place).reply),
        }
    }
}

#[cfg(test)]
mod tests {
    use pete_shared::protocol::Action;

    use super::{Transport::*, *};

    fn at(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    fn id(name: &str) -> CommandId {
        CommandId(name.into())
    }

    fn command(name: &str) -> Command {
        Command { id: Some(id(name)), action: Action::Refill }
    }

    fn holding(names: &[&'static str]) -> Outbox<&'static str> {
        let mut outbox = Outbox::default();
        names.iter().for_each(|name| outbox.push(command(name), *name, at(0)));
        outbox
    }

    #[test]
    fn a_command_is_sent_unchanged_until_it_has_a_lasting_answer() {
        let (mut outbox, sent) = (holding(&["one"]), [command("one")]);
        assert_eq!(outbox.due(Socket, at(0)), sent);
        assert_eq!(outbox.due(Socket, at(1)), []);

        outbox.new_link();
        assert_eq!(outbox.due(Socket, at(1)), sent);

        let busy = ErrorCode::Unavailable.because("The disk is full.");
        assert_eq!(outbox.answered(&id("one"), Some(&busy), at(1)), None);
        assert_eq!(outbox.due(Socket, at(2)), sent);

        assert_eq!(outbox.answered(&id("one"), None, at(2)), Some("one"));
        assert_eq!(outbox.due(Socket, at(59)), []);
    }

    #[test]
    fn a_command_that_was_one_too_many_is_reported_and_never_sent_again() {
        let mut outbox = holding(&["one"]);
        let limited = ApiError { retry_after: Some(2), ..ErrorCode::RateLimited.because("Wait.") };
        assert_eq!(outbox.answered(&id("one"), Some(&limited), at(0)), Some("one"));
        assert_eq!(outbox.due(Socket, at(3)), []);
    }

    #[test]
    fn a_command_is_given_up_after_a_minute() {
        let mut outbox = holding(&["one"]);
        assert!(outbox.expired(at(59)).is_empty());
        assert_eq!(outbox.expired(at(60)), ["one"]);
        assert_eq!(outbox.due(Socket, at(60)), []);
    }

    #[test]
    fn commands_keep_their_order_on_every_transport() {
        assert_eq!(holding(&["one", "two"]).due(Socket, at(0)), ["one", "two"].map(command));
        let mut outbox = holding(&["one", "two"]);
        assert_eq!(outbox.due(Poll, at(0)), [command("one")]);
        assert_eq!(outbox.due(Poll, at(1)), []);
        outbox.answered(&id("one"), None, at(1));
        assert_eq!(outbox.due(Poll, at(1)), [command("two")]);
    }
}
