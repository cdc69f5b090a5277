//! Sitting down, getting up, and the end of a table.

use pete_shared::{
    chips::Chips,
    ids::Seat,
    protocol::{ErrorCode, LeftBecause, Status, TableEvent},
};

use super::{Step, StepError, names};
use crate::{
    model::{PlayerId, Reason},
    tables::{
        commit::Effect,
        state::{Absence, Person},
    },
};

impl Step<'_> {
    /// The buy-in is taken now, even if the chair has to wait for the hand's end.
    pub(super) fn join(
        &mut self,
        player: PlayerId,
        name: &str,
        seat: Seat,
        buy_in: Chips,
    ) -> Result<(), StepError> {
        if self.state.night.is_some() {
            return Err(ErrorCode::Conflict.because("Ask the night for a seat here.").into());
        }
        self.state.engine.chairs().can_sit(seat, buy_in)?;
        self.take_chair(player, name, seat, (buy_in, Reason::Sit))
    }

    pub(super) fn take_chair(
        &mut self,
        player: PlayerId,
        name: &str,
        seat: Seat,
        (buy_in, reason): (Chips, Reason),
    ) -> Result<(), StepError> {
        self.effects.push(Effect::ClaimSeat { player, seat, checkpoint: buy_in });
        self.take_from(player, buy_in, reason);
        let name = names::distinct(name, self.state.people.iter().map(|who| who.name.as_str()));
        self.state.people.push(self.newcomer(player, name, seat, buy_in));
        self.check_cap(player)?;
        if self.state.in_hand() { Ok(()) } else { self.seat_those_waiting() }
    }

    pub(super) fn newcomer(
        &self,
        player: PlayerId,
        name: String,
        seat: Seat,
        buy_in: Chips,
    ) -> Person {
        Person {
            player,
            name,
            seat,
            waiting: true,
            checkpoint: buy_in,
            leaving: None,
            idle_at: self.at.now + self.at.idle,
            removed: false,
            time_bank: self.state.time_bank,
            client_seed: None,
            queued: Chips::ZERO,
            absence: Absence::SatOut,
            missed_turns: 0,
            banned: false,
        }
    }

    pub(super) fn seat_those_waiting(&mut self) -> Result<(), StepError> {
        while let Some(person) = self.state.people.iter_mut().find(|person| person.waiting) {
            person.waiting = false;
            let Person { player, name, seat, checkpoint: stack, banned, .. } = person.clone();
            self.state.engine.vacate(seat);
            let sat = self.state.engine.chairs_mut().sit_with(seat, name.clone(), stack);
            sat.map_err(|why| StepError::Broken(format!("a promised chair was refused: {why}")))?;
            self.report.touched.push(player);
            self.announce(TableEvent::Sat { seat, name, stack });
            if banned {
                self.mark_away(seat, Absence::SatOut);
            }
        }
        Ok(())
    }

    /// Gets up, and gives up any hand that they are in.
    pub(super) fn fold_and_leave(&mut self, player: PlayerId) {
        self.ask_to_leave(player);
        if let Some(seat) = self.state.person(player).map(|person| person.seat) {
            self.mark_away(seat, Absence::GaveUp);
        }
    }

    pub(super) fn ask_to_leave(&mut self, player: PlayerId) {
        if let Some(person) = self.state.person_mut(player) {
            person.leaving = Some(LeftBecause::Asked);
        }
        self.let_leavers_go();
    }

    /// Cashes out everyone who is leaving and has no part in a running hand.
    pub(super) fn let_leavers_go(&mut self) {
        let is_over = self.state.brief().is_some_and(|night| night.ending);
        for person in std::mem::take(&mut self.state.people) {
            let in_hand = !person.waiting && self.state.engine.dealt_in(person.seat);
            match person.going().or(is_over.then_some(LeftBecause::NightOver)) {
                Some(_) if !in_hand && self.state.tournament.is_some() => self.leave_chips(&person),
                Some(because) if !in_hand => self.cash_out(person, because),
                _ => self.state.people.push(person),
            }
        }
    }

    fn cash_out(&mut self, person: Person, because: LeftBecause) {
        let Person { player, name, seat, .. } = person;
        let stack = if person.waiting {
            person.checkpoint
        } else {
            self.state.engine.vacate(seat);
            self.state.engine.chairs_mut().get_up(seat)
        };
        self.state.hosting.appointed.take_if(|host| *host == player);
        let reason = if because == LeftBecause::Moved { Reason::Move } else { Reason::GetUp };
        self.pay_to(player, stack, reason);
        self.effects.push(Effect::ReleaseSeat(player));
        self.announce(TableEvent::Left { seat, name, stack, because });
    }

    /// Gives the buy-ins back and deletes a table at which no hand was dealt.
    pub(super) fn close(&mut self) {
        for person in &mut self.state.people {
            person.leaving.get_or_insert(LeftBecause::Closed);
        }
        self.let_leavers_go();
        self.end_table(TableEvent::Closed);
        self.effects.push(Effect::Delete);
    }

    pub(super) fn end_table(&mut self, event: TableEvent) {
        self.state.engine.chairs_mut().set_bots(0);
        self.state.status = Status::Settled;
        self.state.hosting.pause_held_until = None;
        self.post_house();
        self.effects.push(Effect::ExpectEmpty);
        self.announce(event);
    }
}
