//! What each card does when it is played.

use super::{
    Cause, Event, Face, PublicEvent, challenge::Doubt, hand::Dealer, legal::CheckedPlay,
    proof::Trail,
};
use crate::ids::Seat;

impl Dealer<'_> {
    pub(super) fn play(&mut self, seat: Seat, play: CheckedPlay) {
        let CheckedPlay { card, color, called, swap_with } = play;
        if seat != self.hand.turn {
            self.tell(PublicEvent::Jumped { seat });
        }
        let hand = &mut *self.hand;
        let shed = hand.piles.discard(seat, card);
        let is_doubtful = hand.terms.house.challenge && card.face == Face::DrawFour;
        hand.doubt = is_doubtful.then(|| Doubt {
            seat,
            color: hand.color,
            cards: hand.piles.hand(seat).to_vec(),
        });
        hand.showing.take_if(|showing| showing.to == seat);
        (hand.color, hand.played_by, hand.drawn, hand.quiet_turns) = (color, Some(seat), None, 0);
        hand.plays += 1;
        hand.change(seat, |player| player.called = called);
        self.events.extend(shed.into_iter().map(|card| Event::Shed { seat, card }));
        self.tell(PublicEvent::Played { seat, card, color });
        if self.hand.piles.hand(seat).is_empty() {
            return self.pay_for_last_card(seat, card.face);
        }
        if self.hand.terms.moves_hands(card) {
            self.move_hands(seat, swap_with);
        } else if called {
            self.hand.change(seat, |player| player.missed_call = false);
            self.tell(PublicEvent::Called { seat });
        } else if self.hand.is_silent(seat) {
            self.hand.change(seat, |player| player.missed_call = true);
            self.let_bots_notice(seat);
        }
        self.take_effect(seat, card.face);
    }

    /// For points, a last card's penalty is drawn before the count, so nobody can answer it.
    fn pay_for_last_card(&mut self, seat: Seat, face: Face) {
        let owed = std::mem::take(&mut self.hand.bill).saturating_add(face.penalty());
        let draws = owed > 0 || face == Face::Roulette;
        if !self.hand.terms.is_for_points() || !draws || self.turn_round(face) {
            return;
        }
        match self.hand.after(seat) {
            next if face == Face::Roulette => self.spin_roulette(next),
            next => self.draw_count(next, owed, Cause::Penalty),
        }
    }

    /// Reverses play if the card does. Answers whether that brings it back to the card's player.
    fn turn_round(&mut self, face: Face) -> bool {
        let reverses = matches!(face, Face::Reverse | Face::ReverseFour);
        if reverses {
            self.hand.dir = self.hand.dir.reversed();
            self.tell(PublicEvent::Reversed);
        }
        reverses && self.hand.still_in().count() == 2
    }

    fn spin_roulette(&mut self, seat: Seat) {
        let color = self.hand.color;
        self.draw_until(seat, Cause::Roulette, |_, card, _| card.color == color);
    }

    fn take_effect(&mut self, seat: Seat, face: Face) {
        let comes_back = self.turn_round(face);
        let (next, penalty) = (self.hand.after(seat), face.penalty());
        let can_answer = self.hand.terms.house.stacks() || self.hand.doubt.is_some();
        match face {
            _ if penalty > 0 && can_answer => {
                self.hand.bill = self.hand.bill.saturating_add(penalty);
                self.hand.turn = if comes_back { seat } else { next };
                self.tell(PublicEvent::Billed { seat: self.hand.turn, pending: self.hand.bill });
            }
            _ if penalty > 0 => {
                self.draw_count(next, penalty, Cause::Penalty);
                self.end_turn(next);
            }
            Face::Roulette => {
                self.spin_roulette(next);
                self.end_turn(next);
            }
            _ if face == Face::Skip || comes_back => {
                self.tell(PublicEvent::Skipped { seat: next });
                self.end_turn(next);
            }
            Face::SkipEveryone => self.hand.turn = seat,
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
