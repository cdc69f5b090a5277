//! Where in the deck each card of a hand came from, for proving it.

use super::{Event, PublicEvent};
use crate::{cards::Card, fair::Sighting, ids::Seat, table::Viewer};

/// How a hand's deck was cut.
struct Layout {
    seats: Vec<Seat>,
    hole_cards: usize,
}

impl Layout {
    fn hole(&self, seat: Seat) -> usize {
        self.hole_cards * self.seats.iter().filter(|&&other| other < seat).count()
    }

    /// Each card that the event turns up for everyone, with its place.
    fn turned_up<'a>(
        &self,
        event: &'a PublicEvent,
    ) -> impl Iterator<Item = (usize, &'a Card)> + use<'a> {
        let board = self.hole_cards * self.seats.len();
        let run = |from: usize, cards: &'a [Card]| (from..).zip(cards);
        let ending = |end: usize, cards: &'a [Card]| run(end.saturating_sub(cards.len()), cards);
        let none = run(0, &[]);
        match event {
            PublicEvent::Shown { seat, cards } => run(self.hole(*seat), cards).chain(none),
            PublicEvent::Board { street, cards } => {
                ending(board + street.places().end, cards).chain(none)
            }
            PublicEvent::SecondBoard { street, cards } => {
                ending(board + 5 + street.places().end, cards).chain(none)
            }
            PublicEvent::Rabbit(rest) => {
                ending(board + 5, &rest.cards).chain(ending(board + 10, &rest.second))
            }
            _ => none.clone().chain(none),
        }
    }
}

/// The place in the deal of each card in one hand's events.
pub fn sightings<'a>(
    events: impl IntoIterator<Item = &'a PublicEvent>,
    viewer: Viewer,
) -> Vec<Sighting> {
    let (mut seen, mut layout) = (Vec::new(), Layout { seats: Vec::new(), hole_cards: 2 });
    let sighting = |(from, card): (usize, &Card)| Sighting { from, cards: vec![card.to_string()] };
    for event in events {
        match event {
            PublicEvent::Dealt { players, cards, .. } => {
                let seats = players.iter().map(|entrant| entrant.seat).collect();
                layout = Layout { seats, hole_cards: cards.len().max(2) };
                let own = viewer.seat().map(|seat| (layout.hole(seat)..).zip(cards));
                seen.extend(own.into_iter().flatten().map(sighting));
            }
            PublicEvent::Rules { rules } => layout.hole_cards = rules.game.hole_cards(),
            _ => seen.extend(layout.turned_up(event).map(sighting)),
        }
    }
    seen
}

/// Each place that was dealt, with the seat whose secret it stayed.
pub(super) fn owners(events: &[Event]) -> Vec<(usize, Option<Seat>)> {
    let holes = events.first().into_iter().flat_map(Event::holes);
    let mut layout = Layout {
        seats: holes.clone().map(|(entrant, _)| entrant.seat).collect(),
        hole_cards: holes.map(|(_, hole)| hole.len()).max().unwrap_or_default(),
    };
    layout.seats.sort_unstable();
    let secret = |&seat: &Seat| std::iter::repeat_n(Some(seat), layout.hole_cards);
    let mut owners: Vec<_> = layout.seats.iter().flat_map(secret).enumerate().collect();
    for event in events {
        let Event::Open(event) = event else { continue };
        for (place, _) in layout.turned_up(event) {
            match owners.binary_search_by_key(&place, |(place, _)| *place) {
                Ok(at) => owners[at].1 = None,
                Err(at) => owners.insert(at, (place, None)),
            }
        }
    }
    owners
}
