//! Klondike solitaire. The stake buys the deck, and each card on a foundation pays.

mod forecast;
mod layout;
pub mod odds;
mod progress;
mod terms;
pub(super) mod v1;
mod view;

use bincode::{Decode, Encode};
pub use forecast::Forecast;
pub use layout::{COLUMNS, Column, Layout, Pile, Shift};
use serde::{Deserialize, Serialize};
pub use terms::{Terms, pays};
pub use view::View;

use super::{
    HostedRound, Payout, Phase, RoundGame,
    skill::{BadBet, Ending, Start},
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
    #[error("This game is over.")]
    Over,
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
    moves: Vec<Move>,
    /// How many of the last moves turned no card up.
    undoable: usize,
    over: bool,
    /// The tier's price when this round was dealt.
    per_card: u64,
    max_payout: Option<Chips>,
    ending: Option<Ending>,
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
            moves: Vec::new(),
            undoable: 0,
            over: false,
            per_card: Terms::of(start.tier).per_card,
            max_payout: None,
            ending: None,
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
        self.layout.can_draw(Terms::of(self.start.tier), self.pass)
    }

    fn draw(&mut self) -> Result<(), Refusal> {
        if !self.can_draw() {
            return Err(Refusal::NoPasses);
        }
        self.pass += u8::from(self.stock.is_empty());
        self.layout.turn_stock(&mut self.stock, Terms::of(self.start.tier).draw);
        self.moves.push(Move::Draw);
        self.undoable = 0;
        Ok(())
    }

    fn shift(&mut self, shift: Shift) {
        self.layout.carry(shift);
        self.moves.push(shift.into());
        self.undoable += 1;
        if self.layout.is_all_home() {
            self.end(Ending::Completed);
        }
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let last = self.undoable_shifts().pop().ok_or(Refusal::NoUndo)?;
        self.layout.carry(last.back());
        self.moves.pop();
        self.undoable -= 1;
        Ok(())
    }

    /// The last moves that turned no card up, which are all shifts.
    fn undoable_shifts(&self) -> Vec<Shift> {
        let last = self.moves.iter().skip(self.moves.len().saturating_sub(self.undoable));
        let shift = |play: &Move| match *play {
            Move::Shift { from, to, count } => Some(Shift { from, to, count: count? }),
            _ => None,
        };
        last.filter_map(shift).collect()
    }

    fn end(&mut self, why: Ending) {
        (self.over, self.ending) = (true, Some(why));
    }

    fn pays(&self, cards: u64) -> Payout {
        let bet = self.start.bet;
        terms::pays_at(self.per_card, bet, cards, self.rake).at_most(bet, self.max_payout)
    }
}

stored_as!(Solitaire = 2, 1 => v1::Solitaire);

impl HostedRound for Solitaire {
    fn legal(view: &View) -> Vec<&'static str> {
        let kinds = [
            ("draw", view.can_draw),
            ("move", view.layout.shifts().next().is_some()),
            ("undo", view.can_undo),
            ("finish", view.can_finish),
            ("cashout", true),
        ];
        kinds.into_iter().filter_map(|(kind, allowed)| allowed.then_some(kind)).collect()
    }

    fn winds_up(play: &Move) -> bool {
        matches!(play, Move::Finish | Move::Cashout)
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

    fn limit_payout(&mut self, most: Chips) {
        self.max_payout = (self.pays(Card::all().count() as u64).paid > most).then_some(most);
    }

    fn apply(&mut self, play: &Move, _: Timestamp) -> Result<(), Refusal> {
        match *play {
            Move::Cashout => self.end(Ending::CashedOut),
            Move::Undo => self.undo()?,
            _ if self.moves.len() >= MOST_MOVES => return Err(Refusal::TooLong),
            Move::Draw => self.draw()?,
            Move::Shift { from, to, count } => {
                let shift = self.layout.asked(from, to, count);
                self.shift(shift.ok_or(Refusal::DoesNotFit)?);
            }
            Move::Finish if !self.layout.can_finish() => return Err(Refusal::CannotFinish),
            Move::Finish => {
                while let Some(shift) = self.layout.next_card_home() {
                    self.shift(shift);
                }
            }
        }
        self.turn_up();
        Ok(())
    }

    fn abandon(&mut self) {
        self.end(Ending::CashedOut);
    }

    fn idle_out(&mut self) {
        self.end(Ending::Idle);
    }

    fn payout(&self) -> Option<Payout> {
        self.over.then(|| self.pays(self.layout.home()))
    }

    fn view(&self) -> View {
        let playing = !self.over;
        View {
            phase: if playing { Phase::Playing } else { Phase::Done },
            bet: self.start.bet,
            tier: self.start.tier,
            rake_bps: self.rake,
            payout: self.pays(self.layout.home()).paid,
            layout: self.layout.clone(),
            pass: self.pass,
            can_draw: playing && self.can_draw(),
            can_undo: playing && self.undoable > 0,
            can_finish: playing && self.layout.can_finish(),
            stuck: playing && self.layout.is_stuck(Terms::of(self.start.tier), self.pass),
            moves: if playing { Vec::new() } else { self.moves.clone() },
            per_card: Some(self.per_card),
            undoable: if playing { self.undoable_shifts() } else { Vec::new() },
            max_payout: self.max_payout,
            ending: self.ending,
        }
    }
}
