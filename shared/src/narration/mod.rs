//! Events in plain words, for the browser's commentary and the terminal's. Each game's own are in
//! its folder.

mod table;

pub use table::terms;

use crate::{
    games::{GameEvent, GameView},
    protocol::TableEvent,
};
pub use crate::{
    games::{blackjack::narration as blackjack, uno::narration as uno},
    table::Cast,
};

impl<'a> Cast<'a> {
    pub fn of(view: &'a GameView) -> Self {
        view.cast()
    }

    pub fn narrate_table(&self, event: &TableEvent) -> Option<String> {
        table::narrate(self, event)
    }

    pub fn narrate(&self, event: &GameEvent) -> Option<String> {
        event.narrate(self)
    }
}
