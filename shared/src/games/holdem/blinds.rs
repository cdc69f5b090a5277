//! Who is dealt in, where the button goes, and who owes a big blind.

use std::collections::BTreeSet;

use bincode::{Decode, Encode};

use super::{Blind, Position, Refusal};
use crate::{chips::Chips, ids::Seat, table::Chairs};

/// The big blind's progress round the table. The small blind and the button follow it from chair to
/// chair, which is what keeps anyone from skipping a blind or paying one twice as players come and go.
#[derive(Clone, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Rotation {
    pub last_big_blind: Option<Seat>,
    /// The people who have not joined, or been passed over, since they last paid one.
    pub paid_up: BTreeSet<Seat>,
    /// Where the last small blind was due, whether or not anyone was there to post it.
    pub last_small_blind: Option<Seat>,
    /// Whoever has the last big blind's chair now did not post it.
    pub big_blind_has_gone: bool,
}

/// The coming hand's button, which may be at a chair that is not dealt in, and its players.
pub(super) struct Lineup {
    pub button: Seat,
    /// Clockwise from the button's left.
    pub places: Vec<Place>,
}

/// One seat's place in the coming hand.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub seat: Seat,
    pub pos: Position,
    pub blind: Option<Blind>,
    pub runs_twice: bool,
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
        Self { last_big_blind: small_blind, paid_up: chairs.seats().collect(), ..Self::default() }
    }

    /// If the big blind's chair has gone, the next one is the first seat's.
    pub fn fit(&mut self, chairs: &Chairs) {
        let last_chair = chairs.seats().last();
        self.big_blind_has_gone |= self.last_big_blind > last_chair;
        self.last_big_blind = self.last_big_blind.min(last_chair);
    }

    pub fn forget(&mut self, seat: Seat) {
        self.paid_up.remove(&seat);
        self.big_blind_has_gone |= self.last_big_blind == Some(seat);
    }

    /// Whether the seat is a newcomer's, between the coming button and small blind.
    pub fn is_between(&self, seat: Seat, chairs: &Chairs) -> bool {
        let Some((button, small)) = self.last_small_blind.zip(self.last_big_blind) else {
            return false;
        };
        let mut between = chairs.clockwise_from(button).take_while(|at| *at != small);
        button != small && !self.paid_up.contains(&seat) && between.any(|at| at == seat)
    }

    /// Moves the big blind on.
    pub fn advance(&mut self, chairs: &Chairs, ready: &[Seat]) -> Lineup {
        let big = match self.last_big_blind {
            Some(last) => self.pass_on(last, chairs, ready),
            None => {
                // A new table's players all start level.
                self.paid_up.extend(ready.iter().filter(|&&seat| chairs.is_person(seat)));
                ready.first().copied().unwrap_or_default()
            }
        };
        let heads_up = ready.len() == 2;
        let (small, button) = self.behind(big, chairs, ready);
        let is_dead = std::mem::take(&mut self.big_blind_has_gone) && !heads_up;
        (self.last_big_blind, self.last_small_blind) = (Some(big), Some(small));

        let dealt_from = |seat| chairs.clockwise_from(seat).filter(|seat| ready.contains(seat));
        let others: Vec<Seat> =
            dealt_from(big).filter(|seat| ![big, small, button].contains(seat)).collect();
        let place = |seat: Seat| {
            let named = others.iter().zip(positions(others.len())).find(|(at, _)| **at == seat);
            let pos = match named {
                Some((_, &pos)) => pos,
                None if seat == big => Position::Bb,
                None if seat == button => Position::Btn,
                None => Position::Sb,
            };
            let owes = !heads_up && chairs.is_person(seat) && !self.paid_up.contains(&seat);
            let blind = if seat == big || owes {
                self.paid_up.extend(chairs.is_person(seat).then_some(seat));
                Some(Blind::Big)
            } else {
                (seat == small && !is_dead).then_some(Blind::Small)
            };
            Place { seat, pos, blind, runs_twice: false }
        };
        Lineup { button, places: dealt_from(button).map(place).collect() }
    }

    /// The chairs of the small blind and the button, for a big blind at `big`.
    fn behind(&self, big: Seat, chairs: &Chairs, ready: &[Seat]) -> (Seat, Seat) {
        let player_before = |seat: Seat| {
            let others = chairs.clockwise_from(seat).filter(|other| *other != seat);
            others.filter(|other| ready.contains(other)).last().unwrap_or(seat)
        };
        if ready.len() == 2 {
            return (player_before(big), player_before(big));
        }
        let small = self.last_big_blind.unwrap_or_else(|| player_before(big));
        // After heads-up play, the last small blind can be this hand's big one.
        let mut out_of_the_blinds = chairs.clockwise_from(big).take_while(|seat| *seat != small);
        let button = out_of_the_blinds.find(|seat| Some(*seat) == self.last_small_blind);
        (small, button.unwrap_or_else(|| player_before(small)))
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

/// The names of this many players who have neither a blind's chair nor the button.
fn positions(players: usize) -> &'static [Position] {
    use Position::{Co, Hj, Lj, Mp, Utg, Utg1};
    match players {
        ..=1 => &[Utg],
        2 => &[Utg, Co],
        3 => &[Utg, Hj, Co],
        4 => &[Utg, Lj, Hj, Co],
        5 => &[Utg, Utg1, Lj, Hj, Co],
        6 => &[Utg, Utg1, Mp, Lj, Hj, Co],
        _ => &[Utg, Utg1, Mp, Mp, Lj, Hj, Co],
    }
}
