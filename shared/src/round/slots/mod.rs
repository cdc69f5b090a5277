//! Slots: five reels, three rows and five lines, settled at once.

mod machine;
pub(super) mod v1;

use bincode::{Decode, Encode};
pub use machine::{PAYLINES, PAYTABLE, REELS, ROWS, STRIP_LENGTH, Symbol, exact_return};
use serde::{Deserialize, Serialize};

use super::{HostedRound, NoMove, Payout, Phase, RoundGame};
use crate::{chips::Chips, fair::Dice, stored_as, time::Timestamp};

/// A bet is one chip or more on each line.
pub const BET_STEP: Chips = Chips::new(PAYLINES.len() as u64);
pub const MAX_BET: Chips = Chips::new(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "SlotsStart"))]
pub struct Start {
    pub bet: Chips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Bet a multiple of {BET_STEP}, up to {MAX_BET}.")]
pub struct BadBet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct WinLine {
    /// Its place in [`PAYLINES`].
    pub line: usize,
    pub symbol: Symbol,
    pub count: usize,
    pub payout: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "SlotsView"))]
pub struct View {
    pub phase: Phase,
    pub bet: Chips,
    pub payout: Chips,
    /// The place on each strip that is in the top row.
    pub stops: [usize; REELS],
    /// Reel by reel, from the top.
    pub reels: [[Symbol; ROWS]; REELS],
    pub win_lines: Vec<WinLine>,
    /// `[reel, row]` of each symbol that is part of a win.
    pub win_cells: Vec<[usize; 2]>,
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Slots {
    bet: Chips,
    stops: [usize; REELS],
}

impl Slots {
    pub fn spin(start: Start, dice: &mut Dice) -> Result<Self, BadBet> {
        Self::stopped_at(start, std::array::from_fn(|_| dice.place(STRIP_LENGTH)))
    }

    pub fn stopped_at(Start { bet }: Start, stops: [usize; REELS]) -> Result<Self, BadBet> {
        let allowed =
            (BET_STEP..=MAX_BET).contains(&bet) && bet.count().is_multiple_of(BET_STEP.count());
        allowed.then_some(Self { bet, stops: stops.map(|stop| stop % STRIP_LENGTH) }).ok_or(BadBet)
    }

    fn symbol(&self, reel: usize, row: usize) -> Symbol {
        Symbol::at(reel, self.stops[reel] + row)
    }

    fn wins(&self) -> impl Iterator<Item = WinLine> {
        PAYLINES.iter().enumerate().filter_map(|(line, rows)| {
            let symbols = std::array::from_fn(|reel| self.symbol(reel, rows[reel]));
            let (count, pays) = machine::line_pays(symbols);
            let payout = self.bet.fraction(pays, BET_STEP.count());
            (pays > 0).then_some(WinLine { line, symbol: symbols[0], count, payout })
        })
    }

    fn paid(&self) -> Chips {
        self.wins().map(|win| win.payout).sum()
    }
}

impl View {
    /// Whether these dice give this very spin and payout.
    pub fn follows_from(&self, dice: &mut Dice) -> bool {
        Slots::spin(Start { bet: self.bet }, dice).is_ok_and(|spin| spin.view() == *self)
    }
}

stored_as!(Slots = 1, 1 => v1::Slots);

impl HostedRound for Slots {
    fn legal(_: &View) -> Vec<&'static str> {
        Vec::new()
    }
}

impl RoundGame for Slots {
    type Start = Start;
    type Move = NoMove;
    type View = View;
    type Refusal = BadBet;

    const TITLE: &'static str = "Slots";

    fn stake(&self) -> Chips {
        self.bet
    }

    fn apply(&mut self, play: &NoMove, _: Timestamp) -> Result<(), BadBet> {
        match *play {}
    }

    fn payout(&self) -> Option<Payout> {
        Some(Payout::unraked(self.paid()))
    }

    fn view(&self) -> View {
        let win_lines: Vec<WinLine> = self.wins().collect();
        let cells = |win: &WinLine| PAYLINES[win.line].into_iter().enumerate().take(win.count);
        let mut win_cells: Vec<[usize; 2]> =
            win_lines.iter().flat_map(cells).map(Into::into).collect();
        win_cells.sort_unstable();
        win_cells.dedup();
        View {
            phase: Phase::Done,
            bet: self.bet,
            payout: self.paid(),
            stops: self.stops,
            reels: std::array::from_fn(|reel| std::array::from_fn(|row| self.symbol(reel, row))),
            win_lines,
            win_cells,
        }
    }
}
