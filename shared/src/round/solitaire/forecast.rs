//! A view with moves made on it that the server has not answered yet.

use super::{Move, Pile, Refusal, Shift, Terms, View};
use crate::round::{Phase, skill::Ending};

/// A card that a move turns up stays unknown: its column has no `cards` and its old `face_down`,
/// and takes part in no shift. Only the server says `stuck`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub view: View,
    /// How many cards have been drawn, and lie unknown on top of the view's waste.
    pub unseen: u8,
}

impl From<View> for Forecast {
    fn from(view: View) -> Self {
        Self { view, unseen: 0 }
    }
}

impl Forecast {
    /// It refuses what the server would, and what depends on a card that is not known yet.
    pub fn after(mut self, play: Move) -> Result<Self, Refusal> {
        match play {
            _ if self.view.phase == Phase::Done => return Err(Refusal::Over),
            Move::Cashout => self.view.ending = Some(Ending::CashedOut),
            Move::Draw => self.draw()?,
            Move::Undo => {
                let last = self.view.undoable.pop().ok_or(Refusal::NoUndo)?;
                self.view.layout.carry(last.back());
            }
            Move::Shift { from, to, count } => {
                let is_known = from != Pile::Waste || self.unseen == 0;
                let shift = self.view.layout.asked(from, to, count).filter(|_| is_known);
                self.shift(shift.ok_or(Refusal::DoesNotFit)?);
            }
            Move::Finish if !self.view.can_finish => return Err(Refusal::CannotFinish),
            Move::Finish => {
                while let Some(shift) = self.view.layout.next_card_home() {
                    self.shift(shift);
                }
            }
        }
        self.sum_up();
        Ok(self)
    }

    fn wasted(&self) -> u8 {
        self.unseen.saturating_add(self.view.layout.waste.len() as u8)
    }

    fn draw(&mut self) -> Result<(), Refusal> {
        if !self.view.can_draw {
            return Err(Refusal::NoPasses);
        }
        if self.view.layout.stock == 0 {
            (self.view.layout.stock, self.unseen) = (self.wasted(), 0);
            self.view.layout.waste.clear();
            self.view.pass = self.view.pass.saturating_add(1);
        } else {
            let drawn = self.view.layout.stock.min(Terms::of(self.view.tier).draw);
            self.view.layout.stock -= drawn;
            self.unseen += drawn;
        }
        self.view.undoable.clear();
        Ok(())
    }

    fn shift(&mut self, shift: Shift) {
        let View { layout, undoable, ending, .. } = &mut self.view;
        layout.carry(shift);
        if layout.is_bare(shift.from) {
            undoable.clear();
        } else {
            undoable.push(shift);
        }
        *ending = layout.is_all_home().then_some(Ending::Completed);
    }

    /// Brings what follows from the cards up to date.
    fn sum_up(&mut self) {
        let (wasted, view) = (self.wasted(), &mut self.view);
        let playing = view.ending.is_none();
        if !playing {
            view.phase = Phase::Done;
            view.undoable.clear();
        }
        view.payout = view.worth_at(view.price());
        view.can_draw =
            playing && Terms::of(view.tier).can_draw(view.layout.stock, wasted, view.pass);
        view.can_undo = !view.undoable.is_empty();
        view.can_finish = playing && wasted == 0 && view.layout.can_finish();
        view.stuck = false;
    }
}
