//! Who is dealt in, where the button goes, and who owes a big blind.

use std::collections::BTreeSet;

use bincode::{Decode, Encode};

use super::{Blind, Position, Refusal};
use crate::{chips::Chips, ids::Seat, table::Chairs};

/// The big blind's progress round the table. The small blind and the button follow from it,
/// which is what keeps anyone from skipping it or paying it twice as players come and go.
#[derive(Clone, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Rotation {
    pub last_big_blind: Option<Seat>,
    /// The people who have not joined, or been passed over, since they last paid one.
    pub paid_up: BTreeSet<Seat>,
}

/// One seat's place in the coming hand.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub seat: Seat,
    pub pos: Position,
    pub blind: Option<Blind>,
}

/// The seats that would be dealt in, in seat order.
pub(super) fn ready_seats(chairs: &Chairs) -> Result<Vec<Seat>, Refusal> {
    let ready: Vec<Seat> =
        chairs.seats().filter(|&seat| chairs.is_ready(seat, Chips::new(1))).collect();
    if ready.len() < 2 {
        Err(Refusal::TooFewPlayers)
    } else if ready.iter().all(|&seat| chairs.is_bot(seat)) {
        Err(Refusal::OnlyBots)
    } else {
        Ok(ready)
    }
}

impl Rotation {
    /// A full table, with nothing owed, whose next hand has the button at `button`.
    pub fn before_button(button: Seat, chairs: &Chairs) -> Self {
        let small_blind =
            if chairs.count() == 2 { Some(button) } else { chairs.clockwise_from(button).next() };
        Self { last_big_blind: small_blind, paid_up: chairs.seats().collect() }
    }

    /// If the big blind's chair has gone, the next one is the first seat's.
    pub fn fit(&mut self, chairs: &Chairs) {
        self.last_big_blind = self.last_big_blind.min(chairs.seats().last());
    }

    pub fn forget(&mut self, seat: Seat) {
        self.paid_up.remove(&seat);
    }

    /// Moves the big blind on. The places run clockwise from the button's left to the button.
    pub fn advance(&mut self, chairs: &Chairs, ready: &[Seat]) -> Vec<Place> {
        let big_blind = match self.last_big_blind {
            Some(last) => self.pass_on(last, chairs, ready),
            None => {
                // A new table's players all start level.
                self.paid_up.extend(ready.iter().filter(|&&seat| chairs.is_person(seat)));
                ready.first().copied().unwrap_or_default()
            }
        };
        self.last_big_blind = Some(big_blind);

        let heads_up = ready.len() == 2;
        let mut seats: Vec<Seat> =
            chairs.clockwise_from(big_blind).filter(|seat| ready.contains(seat)).collect();
        seats.rotate_right(if heads_up { 1 } else { 2 });
        let place = |(seat, &pos): (Seat, &Position)| {
            let owes = !heads_up && chairs.is_person(seat) && !self.paid_up.contains(&seat);
            let blind = if pos == Position::Bb || owes {
                self.paid_up.extend(chairs.is_person(seat).then_some(seat));
                Some(Blind::Big)
            } else {
                (heads_up || pos == Position::Sb).then_some(Blind::Small)
            };
            Place { seat, pos, blind }
        };
        seats.into_iter().zip(positions(ready.len())).map(place).collect()
    }

    fn pass_on(&mut self, last: Seat, chairs: &Chairs, ready: &[Seat]) -> Seat {
        for seat in chairs.clockwise_from(last) {
            if ready.contains(&seat) {
                return seat;
            }
            self.forget(seat);
        }
        last
    }
}

fn positions(players: usize) -> &'static [Position] {
    use Position::{Bb, Btn, Co, Hj, Lj, Mp, Sb, Utg, Utg1};
    match players {
        ..=2 => &[Bb, Btn],
        3 => &[Sb, Bb, Btn],
        4 => &[Sb, Bb, Utg, Btn],
        5 => &[Sb, Bb, Utg, Co, Btn],
        6 => &[Sb, Bb, Utg, Hj, Co, Btn],
        7 => &[Sb, Bb, Utg, Lj, Hj, Co, Btn],
        8 => &[Sb, Bb, Utg, Utg1, Lj, Hj, Co, Btn],
        _ => &[Sb, Bb, Utg, Utg1, Mp, Lj, Hj, Co, Btn],
    }
}
