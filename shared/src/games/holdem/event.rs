//! What happens in a hand of hold'em, and what each viewer is told of it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Act, Award, Bounty, HandRules, Hole, Position, Rabbit, Street};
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
    Straddle,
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
    /// Follows `dealt` in any hand but no-limit hold'em with blinds and one board.
    Rules {
        rules: HandRules,
    },
    /// It goes straight to the pot. `for_table` marks a big-blind ante.
    Anted {
        seat: Seat,
        amount: Chips,
        for_table: bool,
        all_in: bool,
    },
    /// Everyone still in agrees. The second board starts as a copy of the first.
    RunTwice,
    /// New cards of a second board or run.
    SecondBoard {
        street: Street,
        cards: Vec<Card>,
    },
    Bounty(Bounty),
    Rabbit(Rabbit),
    /// The next hand is a bomb pot, or another game than this one.
    NextHand {
        rules: HandRules,
    },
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
    /// As `Dealt`, with four or five cards each.
    DealtOmaha {
        hand_no: HandNo,
        button: Seat,
        players: Vec<(Entrant, Hole)>,
    },
}

impl Event {
    pub(super) fn dealt(
        hand_no: HandNo,
        button: Seat,
        players: impl Iterator<Item = (Entrant, Hole)> + Clone,
    ) -> Self {
        let pair = |(entrant, hole): (Entrant, Hole)| Some((entrant, (*hole).try_into().ok()?));
        match players.clone().map(pair).collect() {
            Some(players) => Self::Dealt { hand_no, button, players },
            None => Self::DealtOmaha { hand_no, button, players: players.collect() },
        }
    }

    /// Who a deal gave which cards. Any other event gives none.
    pub(super) fn holes(&self) -> impl Iterator<Item = (Entrant, &[Card])> + Clone {
        let (pairs, more): (&[_], &[_]) = match self {
            Self::Dealt { players, .. } => (players, &[]),
            Self::DealtOmaha { players, .. } => (&[], players),
            Self::Open(_) => (&[], &[]),
        };
        let pairs = pairs.iter().map(|(entrant, hole)| (*entrant, &hole[..]));
        pairs.chain(more.iter().map(|(entrant, hole)| (*entrant, &hole[..])))
    }

    pub(super) fn told_to(&self, viewer: Viewer) -> PublicEvent {
        match *self {
            Self::Open(ref event) => event.clone(),
            Self::Dealt { hand_no, button, .. } | Self::DealtOmaha { hand_no, button, .. } => {
                let own = self.holes().find(|(entrant, _)| viewer == Viewer::Seat(entrant.seat));
                PublicEvent::Dealt {
                    hand_no,
                    button,
                    players: self.holes().map(|(entrant, _)| entrant).collect(),
                    cards: own.map(|(_, hole)| hole.to_vec()).unwrap_or_default(),
                }
            }
        }
    }
}
