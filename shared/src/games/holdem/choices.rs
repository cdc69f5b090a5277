//! Each seat's standing choices: to straddle, and to run it twice.

use bincode::{Decode, Encode};

use super::{Blind, Holdem, Position, Refusal, blinds::Lineup};
use crate::ids::Seat;

/// A bit for each seat that has chosen it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Choice(u16);

impl Choice {
    fn bit(seat: Seat) -> u16 {
        1_u16.checked_shl(seat.0.into()).unwrap_or(0)
    }

    pub fn of(self, seat: Seat) -> bool {
        self.0 & Self::bit(seat) != 0
    }

    pub fn set(&mut self, seat: Seat, on: bool) {
        self.0 = if on { self.0 | Self::bit(seat) } else { self.0 & !Self::bit(seat) };
    }
}

impl Holdem {
    fn may_choose(&self, seat: Seat, is_allowed: bool, why_not: Refusal) -> Result<(), Refusal> {
        self.chairs.is_person(seat).then_some(()).ok_or(Refusal::NotSeated)?;
        is_allowed.then_some(()).ok_or(why_not)
    }

    pub(super) fn choose_straddle(&mut self, seat: Seat, on: bool) -> Result<(), Refusal> {
        self.may_choose(seat, self.rules.straddle, Refusal::NoStraddles)?;
        self.straddlers.set(seat, on);
        Ok(())
    }

    /// It holds for the running hand too.
    pub(super) fn choose_run_twice(&mut self, seat: Seat, on: bool) -> Result<(), Refusal> {
        self.may_choose(seat, self.rules.run_twice, Refusal::NoSecondRuns)?;
        self.twice_runners.set(seat, on);
        let running = self.hand.iter_mut().filter(|hand| hand.to_act.is_some());
        for player in running.flat_map(|hand| &mut hand.players).filter(|who| who.seat() == seat) {
            player.runs_twice = on;
        }
        Ok(())
    }

    /// Writes what the players have chosen into the coming hand's lineup.
    pub(super) fn apply_choices(&self, Lineup { places, .. }: &mut Lineup) {
        for place in places.iter_mut().filter(|_| self.rules.run_twice) {
            place.runs_twice = self.chairs.is_bot(place.seat) || self.twice_runners.of(place.seat);
        }
        let count = places.len();
        let big_blind = places.iter().position(|place| place.pos == Position::Bb);
        let Some(place) = big_blind.and_then(|at| places.get_mut((at + 1) % count)) else { return };
        let stack = self.chairs.stack(place.seat).above(self.rules.ante);
        if count > 2 && self.straddlers.of(place.seat) && stack > self.stakes.due(Blind::Straddle) {
            place.blind = Some(Blind::Straddle);
        }
    }
}
