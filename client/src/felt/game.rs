//! All that the felt asks of a game. `games` fills these in, so that nothing here names one.

use leptos::prelude::*;
use pete_shared::{
    games::{Game, GameEvent, GameView},
    ids::HandNo,
};

use super::{options::OptionForm, scene::Scene};
use crate::chunks::Draw;

/// How to read any game's views and events. These are needed before the game's chunk has come.
#[derive(Clone, Copy)]
pub struct GameHooks {
    pub scene: fn(&GameView) -> Scene,
    pub sound: fn(&GameEvent, &Scene),
    pub hand_dealt: fn(&GameEvent) -> Option<HandNo>,
}

/// What one game draws of its table, from its own chunk.
#[derive(Clone, Copy)]
pub struct Drawings {
    pub felt: Draw,
    pub moves: Draw,
    pub in_advance: Draw,
    pub afterwards: Draw,
    pub beside: Draw,
}

/// What one game adds to a table's page.
#[derive(Clone, Copy)]
pub struct Parts {
    /// Nothing until the game's chunk has come.
    pub drawings: RwSignal<Option<Drawings>>,
    /// Its bubbles and moments.
    pub life: fn(Game) -> AnyView,
    pub choices: fn(Game) -> AnyView,
    pub rules: fn(Game) -> AnyView,
    pub options: fn(Game, OptionForm) -> AnyView,
    pub has_replays: bool,
}

impl Parts {
    /// One of the drawings, as soon as there are any.
    pub fn draw(self, pick: fn(Drawings) -> Draw) -> AnyView {
        (move || self.drawings.get().map(|drawings| untrack(pick(drawings)))).into_any()
    }
}
