//! The queue into the connection's task, which pages, timers and links all write to.

use futures::channel::{mpsc, oneshot};
use pete_shared::{
    ids::{CommandId, TableId},
    protocol::{ApiError, Command, Watch},
};

use super::{event::LinkEvent, json::Json};

/// A command's end: the caller's table after it, or why it was refused.
pub type Outcome = Result<Option<TableId>, ApiError>;

pub enum Input {
    Tick,
    Wake,
    Ping,
    NewAccount,
    /// The code for the lesser transports has come.
    Json(Json),
    /// That code is gone, with the rest of this build.
    BuildGone,
    Watch(Watch),
    Send(Command, oneshot::Sender<Outcome>),
    LinkEvent(LinkId, LinkEvent),
    /// The answer to a command that went by REST.
    Answer(Option<CommandId>, Outcome),
}

#[derive(Clone)]
pub struct InputSender(pub mpsc::UnboundedSender<Input>);

impl InputSender {
    pub fn send(&self, input: Input) {
        // The connection's task only ends with the page.
        let _ = self.0.unbounded_send(input);
    }
}

/// Tells a link's reports from those of one that has been dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LinkId(pub u32);

/// Where one link sends its events.
#[derive(Clone)]
pub struct Reporter {
    pub inputs: InputSender,
    pub id: LinkId,
}

impl Reporter {
    pub fn report(&self, event: LinkEvent) {
        self.inputs.send(Input::LinkEvent(self.id, event));
    }
}
