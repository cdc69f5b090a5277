//! Challenging a +4, which its player may use only when they lack the colour in play.

use bincode::{Decode, Encode};

use super::{Card, Cause, Color, Event, ShownHand, hand::Dealer};
use crate::ids::Seat;

/// What a challenge that fails adds to the four cards.
const FOR_DOUBTING: u16 = 2;

/// A +4 as it was played. Its player may have been caught, and drawn, since.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Doubt {
    pub seat: Seat,
    /// The colour that was in play.
    pub color: Color,
    /// The rest of their hand.
    pub cards: Vec<Card>,
}

/// What the last challenger was shown. They can look at it until they play a card.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Showing {
    pub to: Seat,
    pub hand: ShownHand,
}

impl Dealer<'_> {
    /// A challenger who is right keeps their turn.
    pub(super) fn challenge(&mut self, by: Seat) {
        let Some(Doubt { seat, color, cards }) = self.hand.doubt.take() else { return };
        let (guilty, bill) = (color.count_in(&cards) > 0, std::mem::take(&mut self.hand.bill));
        self.events.push(Event::Challenged { seat, by, guilty, cards: cards.clone() });
        self.hand.showing = Some(Showing { to: by, hand: ShownHand { seat, cards } });
        if guilty {
            self.draw_count(seat, bill, Cause::Forfeit);
        } else {
            self.draw_count(by, bill + FOR_DOUBTING, Cause::Penalty);
            self.end_turn(by);
        }
    }
}
