//! What happens in a hand of hold'em, and what each viewer is told of it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::view::{Act, Award, Position, Street};
use crate::{
    cards::Card,
    chips::Chips,
    ids::{HandNo, Seat},
    table::Viewer,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Blind {
    Small,
    Big,
}

/// A seat that is dealt in, with its stack before the blinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "HoldemEntrant"))]
pub struct Entrant {
    pub seat: Seat,
    pub stack: Chips,
    pub pos: Position,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "HoldemPublicEvent"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PublicEvent {
    /// `cards` are the viewer's own, if they are dealt in.
    Dealt {
        hand_no: HandNo,
        button: Seat,
        players: Vec<Entrant>,
        cards: Vec<Card>,
    },
    Posted {
        seat: Seat,
        blind: Blind,
        amount: Chips,
        all_in: bool,
    },
    /// `paid` left the stack, and `bet` is the seat's whole bet on this street.
    Acted {
        seat: Seat,
        act: Act,
        paid: Chips,
        bet: Chips,
        all_in: bool,
    },
    /// Chips that nobody called go back.
    Returned {
        seat: Seat,
        amount: Chips,
    },
    /// The street's bets are swept in, making these pots, main pot first.
    Gathered {
        pots: Vec<Chips>,
    },
    /// `cards` are the new ones only.
    Board {
        street: Street,
        cards: Vec<Card>,
    },
    Shown {
        seat: Seat,
        cards: Vec<Card>,
    },
    Won(Award),
    Ended,
}

/// An event as the server keeps it. It has no `Debug`, so that no log line can print a hand.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub enum Event {
    Dealt {
        hand_no: HandNo,
        button: Seat,
        players: Vec<(Entrant, [Card; 2])>,
    },
    /// Something that the whole room sees.
    Open(PublicEvent),
}

impl Event {
    pub(super) fn told_to(&self, viewer: Viewer) -> PublicEvent {
        match self {
            Self::Open(event) => event.clone(),
            Self::Dealt { hand_no, button, players } => PublicEvent::Dealt {
                hand_no: *hand_no,
                button: *button,
                players: players.iter().map(|(entrant, _)| *entrant).collect(),
                cards: players
                    .iter()
                    .filter(|(entrant, _)| viewer == Viewer::Seat(entrant.seat))
                    .flat_map(|(_, hole)| *hole)
                    .collect(),
            },
        }
    }
}
