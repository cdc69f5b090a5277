//! The games' events as a step's report lays them out in stored format 2.

use super::{
    blackjack::v1::{Drawn, MoveKind, Outcome, ShoeView},
    holdem::v1 as holdem,
    uno::v1 as uno,
};
use crate::{
    chips::Chips,
    ids::{HandNo, Seat},
    stored_types,
};

stored_types! {
    pub enum SecretEvent = super::SecretEvent {
        Holdem(holdem::Event), Uno(uno::Event), Blackjack(BlackjackEvent),
    };
    pub enum BlackjackEvent = super::blackjack::Event {
        Bet { seat: Seat, amount: Chips },
        Shoe(ShoeView),
        Dealt { hand_no: HandNo, seats: Vec<Seat> },
        Card { seat: Seat, hand: usize, drawn: Drawn },
        DealerCard { drawn: Drawn },
        HoleDealt,
        HoleShown { drawn: Drawn },
        Insured { seat: Seat, amount: Chips },
        Acted { seat: Seat, hand: usize, act: MoveKind },
        Paid {
            seat: Seat, outcomes: Vec<Outcome>, staked: Chips, paid: Chips, rake: Chips,
            insurance: Chips,
        },
        Ended,
    };
}
