//! Solitaire as `pete.v1.bincode` and stored format 1 lay it out.

use bincode::{Decode, Encode};

use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    released::{Known, Upgrade, wire_types},
    round::v1_common::{Difficulty, Phase, Start},
};

wire_types! {
    pub enum Pile = super::Pile { Waste, Tableau(u8), Foundation(u8) };
    pub struct Column = super::Column { face_down: u8, cards: Vec<Card> };
    pub struct Layout = super::Layout {
        stock: u8, waste: Vec<Card>, foundations: [Vec<Card>; 4], tableau: [Column; 7],
    };
    pub enum Move = super::Move {
        Draw,
        Shift { from: Pile, to: Pile, count: Option<u8> },
        Undo, Finish, Cashout,
    };
    pub struct View = super::View {
        phase: Phase, bet: Chips, tier: Difficulty, rake_bps: BasisPoints, payout: Chips,
        layout: Layout, pass: u8, can_draw: bool, can_undo: bool, can_finish: bool, stuck: bool,
        moves: Known<Move>,
    } + { per_card: None, undoable: Vec::new(), max_payout: None, ending: None };
}

#[derive(Encode, Decode)]
pub struct Solitaire {
    start: Start,
    rake: BasisPoints,
    layout: Layout,
    stock: Vec<Card>,
    face_down: [Vec<Card>; 7],
    pass: u8,
    pass_helped: bool,
    moves: Vec<Move>,
    undoable: usize,
    over: bool,
}

/// Written out, because the price depends on the tier and a field has gone.
impl Upgrade for Solitaire {
    type Current = super::Solitaire;

    fn upgrade(self) -> super::Solitaire {
        let start = self.start.upgrade();
        super::Solitaire {
            start,
            rake: self.rake,
            layout: self.layout.upgrade(),
            stock: self.stock,
            face_down: self.face_down,
            pass: self.pass,
            moves: self.moves.upgrade(),
            undoable: self.undoable,
            over: self.over,
            per_card: super::terms::first_price(start.tier),
            max_payout: None,
            ending: None,
        }
    }
}
