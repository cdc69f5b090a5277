//! Roulette as `pete.v1.bincode` and stored format 1 lay it out.

use bincode::{Decode, Encode};

use super::Pocket;
use crate::{
    chips::Chips,
    released::{Upgrade, wire_types},
    round::v1_common::Phase,
    unchanging,
};

unchanging!(Pocket);

wire_types! {
    pub enum Kind = super::Kind {
        Straight, Split, Street, Trio, Corner, FirstFour, Line, Dozen, Column, Red, Black, Odd,
        Even, Low, High,
    };
    pub struct Bet = super::Bet { kind: Kind, numbers: Option<Vec<Pocket>>, amount: Chips };
    pub struct Start = super::Start { bets: Vec<Bet> };
    pub struct Settled = super::Settled {
        kind: Kind, numbers: Vec<Pocket>, amount: Chips, payout: Chips,
    };
    pub struct View = super::View {
        phase: Phase, payout: Chips, winning: Pocket, bets: Vec<Settled>, recent: Vec<Pocket>,
    };
}

#[derive(Encode, Decode)]
pub struct Roulette(View);

impl Upgrade for Roulette {
    type Current = super::Roulette;

    fn upgrade(self) -> super::Roulette {
        super::Roulette(self.0.upgrade())
    }
}
