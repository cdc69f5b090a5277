//! Slots as `pete.v1.bincode` and stored format 1 lay it out.

use crate::{chips::Chips, released::wire_types, round::v1_common::Phase, stored_types};

wire_types! {
    pub struct Start = super::Start { bet: Chips };
    pub enum Symbol = super::Symbol { Cherry, Lemon, Plum, Bell, Horseshoe, Diamond, Seven, Wild };
    pub struct WinLine = super::WinLine {
        line: usize, symbol: Symbol, count: usize, payout: Chips,
    };
    pub struct View = super::View {
        phase: Phase, bet: Chips, payout: Chips, stops: [usize; 5], reels: [[Symbol; 3]; 5],
        win_lines: Vec<WinLine>, win_cells: Vec<[usize; 2]>,
    };
}

stored_types! {
    pub struct Slots = super::Slots { bet: Chips, stops: [usize; 5] };
}
