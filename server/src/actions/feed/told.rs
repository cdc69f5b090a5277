//! What a connection was last told of a night's or a tournament's page, so that only changes are sent.

use pete_shared::{
    ids::ChatId,
    protocol::{ChatLine, ServerMessage},
};

#[derive(Default)]
pub(super) struct Told {
    /// The last view or refusal.
    message: Option<ServerMessage>,
    chat: Option<ChatId>,
}

impl Told {
    pub fn unless_told(&mut self, message: ServerMessage) -> Option<ServerMessage> {
        (self.message.as_ref() != Some(&message)).then(|| self.message.insert(message).clone())
    }

    /// The first time, it answers even with no lines.
    pub fn new_lines(
        &mut self,
        after: impl FnOnce(ChatId) -> Vec<ChatLine>,
    ) -> Option<Vec<ChatLine>> {
        let lines = after(self.chat.unwrap_or_default());
        (!lines.is_empty() || self.chat.is_none()).then(|| {
            self.chat = Some(lines.last().map(|line| line.id).unwrap_or_default());
            lines
        })
    }
}
