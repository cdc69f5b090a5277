//! Drawing cards, reshuffling, and the mercy rule.

use rand::seq::SliceRandom;

use super::{
    Card, Cause, Event, MERCY_LIMIT, PublicEvent,
    hand::{Dealer, Hand},
    proof::Trail,
};
use crate::ids::Seat;

impl Dealer<'_> {
    pub(super) fn draw_for_turn(&mut self, seat: Seat) {
        let house = self.hand.terms.house;
        let just_one = !house.no_mercy && !house.draw_to_match;
        match self.draw_until(seat, Cause::Turn, |hand, card, _| just_one || hand.matches(card)) {
            Some(card) if self.hand.is_in(seat) && self.hand.matches(card) => {
                self.hand.drawn = Some(card);
            }
            Some(_) => self.end_turn(seat),
            None => {
                self.hand.quiet_turns += 1;
                self.end_turn(seat);
            }
        }
    }

    pub(super) fn take_bill(&mut self, seat: Seat) {
        let bill = std::mem::take(&mut self.hand.bill);
        self.hand.doubt = None;
        self.draw_count(seat, bill, Cause::Penalty);
        self.end_turn(seat);
    }

    pub(super) fn draw_count(&mut self, seat: Seat, count: u16, because: Cause) {
        self.draw_until(seat, because, |_, _, drawn| drawn >= count);
    }

    /// Draws until `enough` says so, the cards run out or the seat is knocked out. Answers with
    /// the last card drawn.
    pub(super) fn draw_until(
        &mut self,
        seat: Seat,
        because: Cause,
        enough: impl Fn(&Hand, Card, u16) -> bool,
    ) -> Option<Card> {
        let (mut count, mut last) = (0, None);
        while let Some(card) = self.draw_one(seat) {
            (count, last) = (count + 1, Some(card));
            if self.is_buried(seat) || enough(self.hand, card, count) {
                break;
            }
        }
        self.tell(PublicEvent::Took { seat, count, because });
        if self.is_buried(seat) {
            self.knock_out(seat);
        }
        last
    }

    fn draw_one(&mut self, seat: Seat) -> Option<Card> {
        if self.hand.piles.deck.is_empty() && !self.hand.piles.under.is_empty() {
            let discards = std::mem::take(&mut self.hand.piles.under);
            self.shuffle_in(discards);
            self.tell(PublicEvent::Reshuffled { deck: self.hand.piles.deck.len() });
        }
        let card = self.hand.piles.draw(seat)?;
        self.hand.trail.iter_mut().for_each(|trail| trail.drew(seat));
        self.hand.quiet_turns = 0;
        self.hand.change(seat, |player| player.called = false);
        self.events.push(Event::Drew { seat, card });
        Some(card)
    }

    fn is_buried(&self, seat: Seat) -> bool {
        self.hand.terms.house.no_mercy && self.hand.piles.hand(seat).len() >= MERCY_LIMIT
    }

    fn knock_out(&mut self, seat: Seat) {
        let cards = self.hand.piles.take_hand(seat);
        self.shuffle_in(cards);
        self.hand.change(seat, |player| player.out = true);
        self.tell(PublicEvent::KnockedOut { seat });
    }

    fn shuffle_in(&mut self, cards: Vec<Card>) {
        self.hand.trail.iter_mut().for_each(Trail::end);
        self.hand.piles.deck.extend(cards);
        self.hand.piles.deck.shuffle(&mut self.hand.chance.fresh());
    }
}
