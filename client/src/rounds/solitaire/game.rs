//! The game as the player sees it: the server's, with their moves since then already made.

use leptos::prelude::*;
use pete_shared::round::{
    Phase, RoundMove, RoundView,
    solitaire::{Forecast, Layout, Move, View},
};

use crate::rounds::state::{RoundState, round_state};

#[derive(Clone, Copy)]
pub struct Game {
    state: RoundState,
    /// After every move that has been made.
    ahead: Memo<Option<Forecast>>,
    /// The same, except that only the server may end the round.
    shown: Memo<Option<Forecast>>,
    pub layout: Memo<Layout>,
}

impl Game {
    pub fn new() -> Self {
        let state = round_state();
        let forecast = move |counts: fn(&Forecast) -> bool| {
            Memo::new(move |_| {
                let RoundView::Solitaire(view) = state.round.get()?.view else { return None };
                let made = |forecast: Forecast, play: RoundMove| match play {
                    RoundMove::Solitaire(play) => {
                        forecast.clone().after(play).ok().filter(counts).unwrap_or(forecast)
                    }
                    _ => forecast,
                };
                Some(state.pending().into_iter().fold(Forecast::from(view), made))
            })
        };
        let (ahead, shown) =
            (forecast(|_| true), forecast(|next| next.view.phase == Phase::Playing));
        let layout =
            Memo::new(move |_| shown.get().map(|shown| shown.view.layout).unwrap_or_default());
        Self { state, ahead, shown, layout }
    }

    pub fn read<T>(self, read: impl FnOnce(&View) -> T) -> Option<T> {
        self.shown.read().as_ref().map(|shown| read(&shown.view))
    }

    pub fn is(self, test: fn(&View) -> bool) -> bool {
        self.read(test) == Some(true)
    }

    /// How many cards have been drawn onto the waste that the server has not yet shown.
    pub fn unseen(self) -> u8 {
        self.shown.read().as_ref().map_or(0, |shown| shown.unseen)
    }

    pub fn allows(self, play: Move) -> bool {
        self.ahead.get().is_some_and(|ahead| ahead.after(play).is_ok())
    }

    /// Answers whether the move was allowed.
    pub fn make(self, play: Move) -> bool {
        let allowed = self.allows(play);
        if allowed {
            self.state.queue(RoundMove::Solitaire(play));
        }
        allowed
    }
}
