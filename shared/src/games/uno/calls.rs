//! Catching a seat that went down to one card in silence.

use rand::Rng;

use super::{
    Cause, PublicEvent,
    hand::{Dealer, Hand},
};
use crate::{ids::Seat, seed::GameRng};

const FORFEIT: u16 = 2;

impl Hand {
    pub fn is_silent(&self, seat: Seat) -> bool {
        self.piles.hand(seat).len() == 1 && self.player(seat).is_some_and(|player| !player.called)
    }

    /// A catch of such a seat, once it is no longer silent, is late and not wrong.
    pub fn missed_call(&self, seat: Seat) -> bool {
        self.player(seat).is_some_and(|player| player.missed_call)
    }

    /// The seat that anyone may catch now. The next move ends that, so there is one at most.
    pub fn open_to_catch(&self) -> Option<Seat> {
        let any_time = self.terms.house.catch_any_time;
        self.still_in().find(|&seat| any_time && self.is_silent(seat))
    }

    /// The first bot to notice a silent seat. Each has one chance in two.
    pub fn bot_to_notice(&self, seat: Seat, mut rng: GameRng) -> Option<Seat> {
        let is_other_bot = |other: &Seat| *other != seat && self.is_bot(*other);
        self.round_from(seat).filter(is_other_bot).find(|_| rng.random())
    }
}

impl Dealer<'_> {
    /// The bots have their one chance at once, unless they must race people for it.
    pub(super) fn let_bots_notice(&mut self, seat: Seat) {
        if self.hand.terms.house.catch_any_time {
            return;
        }
        let rng = self.hand.chance.fresh();
        if let Some(bot) = self.hand.bot_to_notice(seat, rng) {
            self.accuse(seat, bot);
        }
    }

    pub(super) fn let_the_silent_escape(&mut self) {
        if let Some(seat) = self.hand.open_to_catch() {
            self.hand.change(seat, |player| player.called = true);
            self.tell(PublicEvent::Escaped { seat });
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
