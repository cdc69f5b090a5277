//! Which shifts get a game anywhere, and whether any still can.

use std::collections::{HashSet, VecDeque};

use super::{Layout, Pile, Shift, Terms};
use crate::cards::Card;

/// A search that meets more layouts than this gives the game the benefit of the doubt.
const MOST_SEARCHED: usize = 300;

#[derive(PartialEq, Eq)]
pub(super) enum Search {
    Found(Vec<Shift>),
    TooWide,
    Exhausted,
}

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

    fn can_progress(&self, to_come: &[Card]) -> bool {
        self.best_shift().is_some()
            || self.shortest_line(to_come, MOST_SEARCHED) != Search::Exhausted
    }

    /// The fewest shifts that turn a card up, bring one more home, play the waste's top card, or
    /// make a place for one `to_come`.
    pub(super) fn shortest_line(&self, to_come: &[Card], most_layouts: usize) -> Search {
        let mut seen = HashSet::from([self.shape()]);
        let mut open = VecDeque::from([(self.clone(), Vec::new())]);
        while let Some((mut layout, line)) = open.pop_front() {
            if to_come.iter().any(|card| Pile::all().any(|pile| layout.takes(pile, *card))) {
                return Search::Found(line);
            }
            if seen.len() > most_layouts {
                return Search::TooWide;
            }
            for shift in Vec::from_iter(layout.shifts()) {
                let longer = || [&line[..], &[shift]].concat();
                layout.carry(shift);
                if shift.from == Pile::Waste
                    || layout.is_bare(shift.from)
                    || layout.home() > self.home()
                {
                    return Search::Found(longer());
                }
                if seen.insert(layout.shape()) {
                    open.push_back((layout.clone(), longer()));
                }
                layout.carry(shift.back());
            }
        }
        Search::Exhausted
    }

    /// Tells apart the layouts of one search, in which the order of the columns makes no difference.
    fn shape(&self) -> Vec<Option<Card>> {
        let mut columns = self.tableau.each_ref().map(|column| &column.cards);
        columns.sort_unstable_by_key(|cards| cards.first());
        columns.iter().flat_map(|cards| cards.iter().copied().map(Some).chain([None])).collect()
    }
}
