//! Which shifts get a game anywhere, and whether any still can.

use std::collections::HashSet;

use super::{Layout, Pile, Shift, Terms};
use crate::cards::Card;

/// A search that meets more layouts than this gives the game the benefit of the doubt.
const MOST_SEARCHED: usize = 1000;

impl Layout {
    /// How much a shift gains, or `None` if it only shuffles cards about. Shifts that gain cannot
    /// go round in a circle.
    pub fn gain(&self, Shift { from, to, count }: Shift) -> Option<u8> {
        let left = self.cards(from).iter().rev().nth(count.into());
        let turns_up = left.is_none() && self.face_down(from) > 0;
        match (from, to) {
            (Pile::Foundation(_), _) => None,
            _ if turns_up => Some(10 + self.face_down(from)),
            (_, Pile::Foundation(_)) => Some(4),
            (Pile::Waste, _) => Some(2),
            _ => match left {
                Some(freed) => self.takes(Pile::foundation_of(freed.suit()), *freed).then_some(3),
                None => (!self.cards(to).is_empty()).then_some(1),
            },
        }
    }

    pub fn best_shift(&self) -> Option<Shift> {
        self.shifts()
            .filter_map(|shift| Some((self.gain(shift)?, shift)))
            .max_by_key(|(gain, _)| *gain)
            .map(|(_, shift)| shift)
    }

    /// Whether a shift gains, now or after any others.
    pub fn has_useful_shift(&self) -> bool {
        self.can_progress(&[])
    }

    /// Once the stock is empty, the waste shows exactly what another pass would offer.
    pub(super) fn is_stuck(&self, terms: Terms, pass: u8) -> bool {
        let turns = self.waste.chunks(terms.draw.into()).filter(|_| pass < terms.passes);
        let to_come: Vec<Card> = turns.filter_map(|turned| turned.last().copied()).collect();
        self.stock == 0 && !self.can_progress(&to_come)
    }

    /// Whether some line of shifts turns a card up, brings one more home, or makes a place for the
    /// waste's top card or one `to_come`.
    fn can_progress(&self, to_come: &[Card]) -> bool {
        if self.best_shift().is_some() {
            return true;
        }
        let (mut seen, mut open) = (HashSet::new(), vec![self.clone()]);
        while let Some(layout) = open.pop() {
            let has_place = |card: &Card| Pile::all().any(|pile| layout.takes(pile, *card));
            if to_come.iter().any(has_place) || seen.len() > MOST_SEARCHED {
                return true;
            }
            for shift in layout.shifts() {
                let mut next = layout.clone();
                next.carry(shift);
                if shift.from == Pile::Waste
                    || next.is_bare(shift.from)
                    || next.home() > self.home()
                {
                    return true;
                }
                // The order of the columns makes no difference.
                next.tableau.sort_by_key(|column| column.cards.first().copied());
                if seen.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
        false
    }
}
