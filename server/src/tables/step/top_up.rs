//! Adding to a stack: at once, or at the end of a hand that its owner is in.

use pete_shared::{
    chips::Chips,
    ids::Seat,
    protocol::{ErrorCode, TableEvent},
    table::ChairRefusal,
};

use super::{Step, StepError};
use crate::{
    model::{PlayerId, Reason},
    tables::{commit::Effect, rights::not_at_table, state::Person},
};

impl Step<'_> {
    /// The chips leave the wallet now, so that nothing can have spent them by the hand's end.
    pub(super) fn top_up(&mut self, player: PlayerId, amount: Chips) -> Result<(), StepError> {
        let person = self.state.person(player).ok_or_else(not_at_table)?;
        if self.state.tournament.is_some() {
            return Err(ErrorCode::Invalid.because("Nobody can add chips in a tournament.").into());
        }
        if self.state.engine.chairs().buy_in().max.is_zero() {
            return Err(ErrorCode::Invalid.because("A game for points has no chips.").into());
        }
        let queued = if self.state.engine.dealt_in(person.seat) {
            self.check_queue(person, amount).map(|()| amount)?
        } else {
            self.add_to_stack(person.seat, amount).map(|()| Chips::ZERO)?
        };
        self.take_from(player, amount, Reason::TopUp);
        if let Some(person) = self.state.person_mut(player) {
            person.queued += queued;
            person.checkpoint += amount;
            self.effects.push(Effect::Checkpoint { player, chips: person.checkpoint });
        }
        Ok(())
    }

    fn check_queue(&self, person: &Person, amount: Chips) -> Result<(), StepError> {
        let room = self.state.room_to_queue(person);
        if room.is_zero() && !person.queued.is_zero() {
            let why = "The top-up that is waiting already fills your stack.";
            Err(ErrorCode::Invalid.because(why).into())
        } else if room.is_zero() {
            Err(ChairRefusal::StackFull.into())
        } else if amount.is_zero() || amount > room {
            Err(ChairRefusal::TopUp(room).into())
        } else {
            Ok(())
        }
    }

    fn add_to_stack(&mut self, seat: Seat, amount: Chips) -> Result<(), ChairRefusal> {
        self.state.engine.chairs_mut().top_up(seat, amount)?;
        self.announce(TableEvent::ToppedUp { seat, amount });
        Ok(())
    }

    /// What no longer fits under the maximum goes back, and so does all of a leaver's.
    pub(super) fn deliver_top_ups(&mut self) -> Result<(), StepError> {
        while let Some(person) = self.state.people.iter_mut().find(|who| !who.queued.is_zero()) {
            let Person { player, seat, .. } = *person;
            let mut excess = std::mem::take(&mut person.queued);
            let room = self.state.engine.chairs().max_top_up(seat);
            let added = if person.going().is_some() { Chips::ZERO } else { excess.take(room) };
            if !excess.is_zero() {
                person.checkpoint = person.checkpoint.above(excess);
                self.effects.push(Effect::Checkpoint { player, chips: person.checkpoint });
                self.pay_to(player, excess, Reason::GetUp);
            }
            if !added.is_zero() {
                let refused = |why| StepError::Broken(format!("a promised top-up failed: {why}"));
                self.add_to_stack(seat, added).map_err(refused)?;
            }
        }
        Ok(())
    }
}
