//! For code that treats both of poker's doors alike.

use super::{
    Engine, Game, GameEvent, GameMove, GameRecord, GameView,
    holdem::{Holdem, Move, PublicEvent, Story, Variant, View},
};

impl Game {
    /// What a door to poker deals by default. Any other game has none.
    pub fn poker(self) -> Option<Variant> {
        match self {
            Self::Holdem => Some(Variant::HOLDEM),
            Self::Omaha => Some(Variant::OMAHA),
            _ => None,
        }
    }

    /// A poker move, as this door takes it.
    pub fn poker_move(self, play: Move) -> GameMove {
        if self == Self::Omaha { GameMove::Omaha(play) } else { GameMove::Holdem(play) }
    }
}

impl Engine {
    pub fn poker(&self) -> Option<&Holdem> {
        match self {
            Self::Holdem(table) => Some(table),
            Self::Omaha(table) => Some(&table.0),
            _ => None,
        }
    }

    pub fn poker_mut(&mut self) -> Option<&mut Holdem> {
        match self {
            Self::Holdem(table) => Some(table),
            Self::Omaha(table) => Some(&mut table.0),
            _ => None,
        }
    }
}

impl GameView {
    pub fn poker(&self) -> Option<&View> {
        if let Self::Holdem(view) | Self::Omaha(view) = self { Some(view) } else { None }
    }
}

impl GameEvent {
    pub fn poker(&self) -> Option<&PublicEvent> {
        if let Self::Holdem(event) | Self::Omaha(event) = self { Some(event) } else { None }
    }
}

impl GameRecord {
    pub fn poker(&self) -> Option<&Story> {
        if let Self::Holdem(story) | Self::Omaha(story) = self { Some(story) } else { None }
    }
}
