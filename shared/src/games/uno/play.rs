//! What each card does when it is played.

use super::{
    Cause, Event, Face, PublicEvent, Rules, hand::Dealer, legal::CheckedPlay, proof::Trail,
};
use crate::ids::Seat;

impl Dealer<'_> {
    pub(super) fn play(&mut self, seat: Seat, play: CheckedPlay) {
        let CheckedPlay { card, color, called, swap_with } = play;
        let hand = &mut *self.hand;
        let shed = hand.piles.discard(seat, card);
        (hand.color, hand.played_by, hand.drawn, hand.quiet_turns) = (color, Some(seat), None, 0);
        hand.plays += 1;
        hand.change(seat, |player| player.called = called);
        self.events.extend(shed.into_iter().map(|card| Event::Shed { seat, card }));
        self.tell(PublicEvent::Played { seat, card, color });
        if self.hand.piles.hand(seat).is_empty() {
            return;
        }
        if self.hand.terms.moves_hands(card) {
            self.move_hands(seat, swap_with);
        } else if called {
            self.tell(PublicEvent::Called { seat });
        } else {
            self.let_bots_notice(seat);
        }
        self.take_effect(seat, card.face);
    }

    fn take_effect(&mut self, seat: Seat, face: Face) {
        let reverses = matches!(face, Face::Reverse | Face::ReverseFour);
        if reverses {
            self.hand.dir = self.hand.dir.reversed();
            self.tell(PublicEvent::Reversed);
        }
        let comes_back = reverses && self.hand.still_in().count() == 2;
        let (next, penalty) = (self.hand.after(seat), face.penalty());
        match face {
            _ if penalty > 0 && self.hand.terms.rules == Rules::NoMercy => {
                self.hand.bill = self.hand.bill.saturating_add(penalty);
                self.hand.turn = if comes_back { seat } else { next };
                self.tell(PublicEvent::Billed { seat: self.hand.turn, pending: self.hand.bill });
            }
            _ if penalty > 0 => {
                self.draw_count(next, penalty, Cause::Penalty);
                self.end_turn(next);
            }
            Face::Roulette => {
                let color = self.hand.color;
                self.draw_until(next, Cause::Roulette, |_, card, _| card.color == color);
                self.end_turn(next);
            }
            _ if face == Face::Skip || comes_back => {
                self.tell(PublicEvent::Skipped { seat: next });
                self.end_turn(next);
            }
            Face::SkipEveryone => {}
            _ => self.end_turn(seat),
        }
    }

    /// Swaps two hands, or with no partner passes every hand on to the next seat.
    fn move_hands(&mut self, seat: Seat, with: Option<Seat>) {
        let hand = &mut *self.hand;
        hand.trail.iter_mut().for_each(Trail::end);
        let ring: Vec<Seat> =
            with.map_or_else(|| hand.round_from(seat).collect(), |with| vec![with, seat]);
        let mut passed = hand.piles.take_hand(seat);
        for taker in ring {
            // Nobody can be caught for a card that they were handed.
            hand.change(taker, |player| player.called = passed.len() == 1);
            let theirs = hand.piles.take_hand(taker);
            hand.piles.give_hand(taker, std::mem::replace(&mut passed, theirs));
        }
        self.events.push(Event::Swapped { seat, with, hands: hand.piles.hands.clone() });
    }
}
