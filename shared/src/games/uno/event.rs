//! What happens in a hand of UNO, and what each viewer is told of it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Card, Color, Outcome, ScoreLine};
use crate::{
    chips::Chips,
    ids::{HandNo, Seat},
    table::{Score, Viewer},
};

/// A seat that is dealt in, with its stack after the ante.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoEntrant"))]
pub struct Entrant {
    pub seat: Seat,
    pub stack: Chips,
}

/// Why a seat drew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Turn,
    /// A draw card or a bill. Like the roulette, it also costs the turn.
    Penalty,
    Roulette,
    /// A missed call or a wrong catch.
    Forfeit,
}

/// `cards`, and a `card` that is optional, are only ever the viewer's own, or those that they have
/// challenged.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoPublicEvent"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PublicEvent {
    Dealt {
        hand_no: HandNo,
        players: Vec<Entrant>,
        top: Card,
        deck: usize,
        cards: Vec<Card>,
    },
    Played {
        seat: Seat,
        card: Card,
        color: Color,
    },
    /// One card goes beneath the Discard All that is played next.
    Shed {
        seat: Seat,
        card: Option<Card>,
    },
    /// One card is drawn. `Took` follows the last of them.
    Drew {
        seat: Seat,
        card: Option<Card>,
    },
    Took {
        seat: Seat,
        count: u16,
        because: Cause,
    },
    Passed {
        seat: Seat,
    },
    Skipped {
        seat: Seat,
    },
    Reversed,
    /// The bill has grown to `pending`, and `seat` faces it.
    Billed {
        seat: Seat,
        pending: u16,
    },
    Called {
        seat: Seat,
    },
    Caught {
        seat: Seat,
        by: Seat,
    },
    WronglyAccused {
        seat: Seat,
        by: Seat,
    },
    /// A 7 swaps `with` one seat, and a 0 moves every hand. `counts` has one entry for each chair.
    Swapped {
        seat: Seat,
        with: Option<Seat>,
        counts: Vec<usize>,
        cards: Vec<Card>,
    },
    Reshuffled {
        deck: usize,
    },
    KnockedOut {
        seat: Seat,
    },
    Ended {
        outcome: Outcome,
        winner: Option<Seat>,
        name: Option<String>,
        pot: Chips,
        rake: Chips,
    },
    /// The card that is played next is played out of turn.
    Jumped {
        seat: Seat,
    },
    /// `by` challenges the +4 that `seat` played, and alone is shown what else `seat` held.
    Challenged {
        seat: Seat,
        by: Seat,
        guilty: bool,
        cards: Vec<Card>,
    },
    /// Play has gone on, so the seat's missed call can no longer be caught.
    Escaped {
        seat: Seat,
    },
    /// The count, which follows the end of a hand for points.
    Scored {
        winner: Option<Seat>,
        scored: Score,
        sheet: Vec<ScoreLine>,
        game_over: bool,
    },
}

/// An event as the server keeps it. It has no `Debug`, so that no log line can print a hand.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub enum Event {
    Dealt {
        hand_no: HandNo,
        players: Vec<Entrant>,
        top: Card,
        deck: usize,
        hands: Vec<Vec<Card>>,
    },
    Shed {
        seat: Seat,
        card: Card,
    },
    Drew {
        seat: Seat,
        card: Card,
    },
    Swapped {
        seat: Seat,
        with: Option<Seat>,
        hands: Vec<Vec<Card>>,
    },
    /// Something that the whole room sees.
    Open(PublicEvent),
    Challenged {
        seat: Seat,
        by: Seat,
        guilty: bool,
        cards: Vec<Card>,
    },
}

impl Event {
    pub(super) fn told_to(&self, viewer: Viewer) -> PublicEvent {
        let own_hand = |hands: &[Vec<Card>]| {
            viewer.seat().and_then(|seat| hands.get(seat.index())).cloned().unwrap_or_default()
        };
        let if_own = |seat, card| (viewer == Viewer::Seat(seat)).then_some(card);
        match *self {
            Self::Open(ref event) => event.clone(),
            Self::Dealt { hand_no, ref players, top, deck, ref hands } => {
                let (players, cards) = (players.clone(), own_hand(hands));
                PublicEvent::Dealt { hand_no, players, top, deck, cards }
            }
            Self::Shed { seat, card } => PublicEvent::Shed { seat, card: if_own(seat, card) },
            Self::Drew { seat, card } => PublicEvent::Drew { seat, card: if_own(seat, card) },
            Self::Challenged { seat, by, guilty, ref cards } => {
                let cards = if viewer == Viewer::Seat(by) { cards.clone() } else { Vec::new() };
                PublicEvent::Challenged { seat, by, guilty, cards }
            }
            Self::Swapped { seat, with, ref hands } => {
                let counts = hands.iter().map(Vec::len).collect();
                PublicEvent::Swapped { seat, with, counts, cards: own_hand(hands) }
            }
        }
    }
}
