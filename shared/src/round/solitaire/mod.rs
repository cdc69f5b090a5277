//! Klondike solitaire. The stake buys the deck, and each card on a foundation pays.

mod layout;
pub mod odds;
mod terms;
pub(super) mod v1;

use bincode::{Decode, Encode};
pub use layout::{COLUMNS, Column, Layout, Pile, Shift};
use serde::{Deserialize, Serialize};
pub use terms::{Terms, pays};

use super::{
    HostedRound, Payout, Phase, RoundGame,
    skill::{BadBet, Difficulty, Start},
};
use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    fair::Dice,
    stored_as,
    time::Timestamp,
};

/// Keeps a round's record small. A whole game takes a tenth of this.
const MOST_MOVES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "SolitaireMove"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Move {
    /// Turns cards from the stock, or turns the waste over for another pass.
    Draw,
    /// With no `count`, as many cards as fit.
    #[serde(rename = "move")]
    Shift {
        from: Pile,
        to: Pile,
        count: Option<u8>,
    },
    Undo,
    Finish,
    Cashout,
}

impl From<Shift> for Move {
    fn from(Shift { from, to, count }: Shift) -> Self {
        Self::Shift { from, to, count: Some(count) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Bet(#[from] BadBet),
    #[error(
        "That does not go there. Columns build down in alternating colours, from a king, and foundations up by suit, from an ace."
    )]
    DoesNotFit,
    #[error("You have had every pass through the stock.")]
    NoPasses,
    #[error("There is no undoing past a card that was turned up.")]
    NoUndo,
    #[error("Finishing needs every card face up, and the stock and waste empty.")]
    CannotFinish,
    #[error("This game has had {MOST_MOVES} moves. Cash out.")]
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "SolitaireView"))]
pub struct View {
    pub phase: Phase,
    pub bet: Chips,
    pub tier: Difficulty,
    pub rake_bps: BasisPoints,
    /// What cashing out would pay now, or did pay.
    pub payout: Chips,
    #[serde(flatten)]
    pub layout: Layout,
    /// Counted from 1.
    pub pass: u8,
    pub can_draw: bool,
    pub can_undo: bool,
    pub can_finish: bool,
    /// No shift gains anything, and the stock is spent or has gone round without helping.
    pub stuck: bool,
    /// Every move that stands, once the round is over, for checking the deal.
    pub moves: Vec<Move>,
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Solitaire {
    start: Start,
    rake: BasisPoints,
    layout: Layout,
    /// Each pile's last card is the next to be turned.
    stock: Vec<Card>,
    face_down: [Vec<Card>; COLUMNS as usize],
    pass: u8,
    /// Whether any card has moved, or could usefully have, on this pass through the stock.
    pass_helped: bool,
    moves: Vec<Move>,
    /// How many of the last moves turned no card up.
    undoable: usize,
    over: bool,
}

impl Solitaire {
    pub fn deal(start: Start, rake: BasisPoints, dice: &mut Dice) -> Result<Self, Refusal> {
        let mut deck: Vec<Card> = Card::all().collect();
        dice.shuffle(&mut deck);
        Self::deal_from(start, rake, deck)
    }

    /// Deals each column in turn from the front of `deck`. The rest is the stock, drawn from the back.
    pub fn deal_from(
        start: Start,
        rake: BasisPoints,
        mut deck: Vec<Card>,
    ) -> Result<Self, Refusal> {
        let face_down =
            std::array::from_fn(|column| deck.drain(..deck.len().min(column + 1)).collect());
        let mut game = Self {
            start: start.check()?,
            rake,
            layout: Layout::default(),
            stock: deck,
            face_down,
            pass: 1,
            pass_helped: false,
            moves: Vec::new(),
            undoable: 0,
            over: false,
        };
        game.turn_up();
        Ok(game)
    }

    /// Every card, seen or not.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let seen = Pile::all().flat_map(|pile| self.layout.cards(pile));
        seen.chain(&self.stock).chain(self.face_down.iter().flatten()).copied()
    }

    /// Turns up any column's bare top card, and brings the layout's counts up to date.
    fn turn_up(&mut self) {
        for (column, hidden) in self.layout.tableau.iter_mut().zip(&mut self.face_down) {
            if column.cards.is_empty() && !hidden.is_empty() {
                column.cards.extend(hidden.pop());
                self.undoable = 0;
            }
            column.face_down = hidden.len() as u8;
        }
        self.layout.stock = self.stock.len() as u8;
    }

    fn can_draw(&self) -> bool {
        !self.stock.is_empty()
            || (!self.layout.waste.is_empty() && self.pass < Terms::of(self.start.tier).passes)
    }

    fn draw(&mut self) -> Result<(), Refusal> {
        if !self.can_draw() {
            return Err(Refusal::NoPasses);
        }
        self.pass_helped |= self.layout.best_shift().is_some();
        if self.stock.is_empty() {
            self.stock.extend(self.layout.waste.drain(..).rev());
            (self.pass, self.pass_helped) = (self.pass + 1, false);
        } else {
            let kept = self.stock.len().saturating_sub(Terms::of(self.start.tier).draw.into());
            self.layout.waste.extend(self.stock.drain(kept..).rev());
        }
        self.moves.push(Move::Draw);
        self.undoable = 0;
        Ok(())
    }

    fn shift(&mut self, shift: Shift) {
        self.layout.carry(shift);
        self.moves.push(shift.into());
        self.undoable += 1;
        self.pass_helped = true;
        self.over = self.layout.home() == Card::all().count() as u64;
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let Some(&Move::Shift { from, to, count: Some(count) }) =
            self.moves.last().filter(|_| self.undoable > 0)
        else {
            return Err(Refusal::NoUndo);
        };
        self.layout.carry(Shift { from: to, to: from, count });
        self.moves.pop();
        self.undoable -= 1;
        Ok(())
    }

    fn next_card_home(&self) -> Option<Shift> {
        self.layout.shifts().find(|shift| matches!(shift.to, Pile::Foundation(_)))
    }

    fn worth(&self) -> Payout {
        pays(self.start, self.layout.home(), self.rake)
    }
}

impl View {
    /// Whether these dice and the recorded moves give this very layout and payout.
    pub fn follows_from(&self, dice: &mut Dice) -> bool {
        let start = Start { bet: self.bet, tier: self.tier };
        Solitaire::deal(start, self.rake_bps, dice).is_ok_and(|mut game| {
            let replayed =
                self.moves.iter().all(|play| game.apply(play, Timestamp::default()).is_ok());
            replayed && (&game.layout, game.worth().paid) == (&self.layout, self.payout)
        })
    }
}

stored_as!(Solitaire = 1, 1 => v1::Solitaire);

impl HostedRound for Solitaire {
    fn legal(view: &View) -> Vec<&'static str> {
        let kinds = [
            ("draw", view.can_draw),
            ("move", !view.moves.is_empty()),
            ("undo", view.can_undo),
            ("finish", view.can_finish),
            ("cashout", true),
        ];
        kinds.into_iter().filter_map(|(kind, allowed)| allowed.then_some(kind)).collect()
    }
}

impl RoundGame for Solitaire {
    type Start = Start;
    type Move = Move;
    type View = View;
    type Refusal = Refusal;

    const TITLE: &'static str = "Solitaire";
    const BEATABLE: bool = true;

    fn stake(&self) -> Chips {
        self.start.bet
    }

    fn apply(&mut self, play: &Move, _: Timestamp) -> Result<(), Refusal> {
        match *play {
            Move::Cashout => self.over = true,
            Move::Undo => self.undo()?,
            _ if self.moves.len() >= MOST_MOVES => return Err(Refusal::TooLong),
            Move::Draw => self.draw()?,
            Move::Shift { from, to, count } => {
                let shift = self
                    .layout
                    .between(from, to)
                    .filter(|shift| count.is_none_or(|count| count == shift.count));
                self.shift(shift.ok_or(Refusal::DoesNotFit)?);
            }
            Move::Finish if !self.layout.can_finish() => return Err(Refusal::CannotFinish),
            Move::Finish => {
                while let Some(shift) = self.next_card_home() {
                    self.shift(shift);
                }
            }
        }
        self.turn_up();
        Ok(())
    }

    fn abandon(&mut self) {
        self.over = true;
    }

    fn payout(&self) -> Option<Payout> {
        self.over.then(|| self.worth())
    }

    fn view(&self) -> View {
        let playing = !self.over;
        let stock_is_spent = !self.can_draw() || (self.stock.is_empty() && !self.pass_helped);
        View {
            phase: if playing { Phase::Playing } else { Phase::Done },
            bet: self.start.bet,
            tier: self.start.tier,
            rake_bps: self.rake,
            payout: self.worth().paid,
            layout: self.layout.clone(),
            pass: self.pass,
            can_draw: playing && self.can_draw(),
            can_undo: playing && self.undoable > 0,
            can_finish: playing && self.layout.can_finish(),
            stuck: playing && stock_is_spent && !self.layout.has_useful_shift(),
            moves: if playing { Vec::new() } else { self.moves.clone() },
        }
    }
}
