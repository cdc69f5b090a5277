//! Catching a seat that went down to one card in silence.

use rand::Rng;

use super::{
    Cause, PublicEvent,
    hand::{Dealer, Hand},
};
use crate::ids::Seat;

const FORFEIT: u16 = 2;

impl Hand {
    pub fn is_silent(&self, seat: Seat) -> bool {
        self.piles.hand(seat).len() == 1 && self.player(seat).is_some_and(|player| !player.called)
    }
}

impl Dealer<'_> {
    /// Each other bot has one chance in two, at once. After that only a person can catch the seat.
    pub(super) fn let_bots_notice(&mut self, seat: Seat) {
        if !self.hand.is_silent(seat) {
            return;
        }
        let mut rng = self.hand.chance.fresh();
        let is_other_bot = |other: &Seat| *other != seat && self.chairs.is_bot(*other);
        let noticed = self.hand.round_from(seat).filter(is_other_bot).find(|_| rng.random());
        if let Some(bot) = noticed {
            self.accuse(seat, bot);
        }
    }

    pub(super) fn accuse(&mut self, seat: Seat, by: Seat) {
        if self.hand.is_silent(seat) {
            self.tell(PublicEvent::Caught { seat, by });
            // This stands only if there is nothing to draw, so that one silence is caught once.
            self.hand.change(seat, |player| player.called = true);
            self.draw_count(seat, FORFEIT, Cause::Forfeit);
        } else {
            self.tell(PublicEvent::WronglyAccused { seat, by });
            self.draw_count(by, FORFEIT, Cause::Forfeit);
            if !self.hand.is_in(by) {
                self.end_turn(by);
            }
        }
    }
}
