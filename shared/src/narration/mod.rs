//! Events in plain words, for the browser's commentary and the terminal's.

pub mod blackjack;
mod holdem;
mod table;
pub mod uno;

pub use table::terms;

use crate::{
    games::{self, Game, GameEvent, GameView},
    ids::Seat,
    protocol::TableEvent,
};

/// Who sits where, and which of them is reading.
pub struct Cast<'a> {
    game: Game,
    in_hand: bool,
    your_seat: Option<Seat>,
    names: Vec<&'a str>,
}

impl<'a> Cast<'a> {
    pub fn of(view: &'a GameView) -> Self {
        macro_rules! cast {
            ($view:ident, $game:ident, $module:ident) => {
                Self {
                    game: Game::$game,
                    in_hand: $view.phase != games::$module::Phase::Handover,
                    your_seat: $view.your_seat,
                    names: $view.seats.iter().map(|seat| seat.name.as_str()).collect(),
                }
            };
        }
        match view {
            GameView::Holdem(view) => cast!(view, Holdem, holdem),
            GameView::Uno(view) => cast!(view, Uno, uno),
            GameView::Blackjack(view) => cast!(view, Blackjack, blackjack),
        }
    }

    fn name(&self, seat: Seat) -> &'a str {
        self.names.get(seat.index()).filter(|name| !name.is_empty()).unwrap_or(&"Someone")
    }

    /// Starts a sentence about a seat: "You fold", or "Ana folds".
    fn says(&self, seat: Seat, you_do: &str, they_do: &str) -> String {
        if self.your_seat == Some(seat) {
            format!("You {you_do}")
        } else {
            format!("{} {they_do}", self.name(seat))
        }
    }

    pub fn narrate_table(&self, event: &TableEvent) -> Option<String> {
        table::narrate(self, event)
    }

    pub fn narrate(&self, event: &GameEvent) -> Option<String> {
        match event {
            GameEvent::Holdem(event) => holdem::narrate(self, event),
            GameEvent::Uno(event) => uno::narrate(self, event),
            GameEvent::Blackjack(event) => blackjack::narrate(self, event),
        }
    }
}
