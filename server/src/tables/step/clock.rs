//! The turn clock, the automatic deal, and sending idle people home.

use std::time::Duration;

use pete_shared::{
    ids::Seat,
    protocol::{LeftBecause, Status, TableEvent},
    time::Timestamp,
};

use super::{Step, StepError};
use crate::{
    model::PlayerId,
    tables::{GRACE, snapshot::seconds, state::Absence},
};

/// What each deal puts back in a time bank.
const TIME_BANK_REFILL: Duration = Duration::from_secs(2);

impl Step<'_> {
    pub(super) fn note_activity(&mut self, player: PlayerId) {
        if let Some(person) = self.state.person_mut(player) {
            person.idle_at = self.at.now + self.at.idle;
            person.leaving.take_if(|because| *because == LeftBecause::Idle);
        }
    }

    pub(super) fn mark_away(&mut self, seat: Seat, absence: Absence) {
        if let Some(person) = self.state.person_at_mut(seat) {
            person.absence = absence;
        }
        let timed_out = absence == Absence::TimedOut;
        if !self.state.engine.chairs().is_away(seat) {
            self.state.engine.chairs_mut().set_away(seat, true);
            self.announce(TableEvent::Away { seat, timed_out });
        }
    }

    pub(super) fn mark_back(&mut self, seat: Seat) {
        if let Some(person) = self.state.person_at_mut(seat) {
            person.missed_turns = 0;
        }
        if self.state.engine.chairs().is_away(seat) {
            self.state.engine.chairs_mut().set_away(seat, false);
            self.announce(TableEvent::Back { seat });
        }
    }

    /// Someone who is in a hand is acted for from now on, and goes when it ends.
    pub(super) fn send_idle_home(&mut self) {
        let mut in_hand: Vec<Seat> = Vec::new();
        for person in self.state.people.iter_mut().filter(|person| person.idle_at <= self.at.now) {
            person.leaving = Some(LeftBecause::Idle);
            if !person.waiting && self.state.engine.dealt_in(person.seat) {
                in_hand.push(person.seat);
            }
        }
        for seat in in_hand {
            self.mark_away(seat, Absence::TimedOut);
        }
        let host_is_going = self.state.host().is_some_and(|host| host.leaving.is_some());
        if self.state.status == Status::Open && host_is_going && self.state.night.is_none() {
            self.close();
        } else {
            self.let_leavers_go();
        }
    }

    /// The deadline is stored with the decision that it was set for, so it cannot hit a later one.
    pub(super) fn run_clock(&mut self) -> Result<(), StepError> {
        if self.state.deadline.is_some_and(|deadline| deadline <= self.at.now) {
            match self.state.engine.awaited() {
                Some(seat) if self.state.engine.chairs().is_bot(seat) => {}
                Some(seat) => self.time_out(seat)?,
                None => {
                    self.sit_out_the_capped();
                    if self.deals_itself() {
                        self.deal()?;
                    }
                }
            }
        }
        Ok(())
    }

    /// The turn goes on into the player's time bank, if they have one and it has not already.
    fn time_out(&mut self, seat: Seat) -> Result<(), StepError> {
        let state = &self.state;
        let present = state.on_time_bank.is_none() && !state.engine.chairs().is_away(seat);
        let person = state.seated().find(|who| present && who.seat == seat);
        match person.map(|who| (who.player, who.time_bank)).filter(|(_, bank)| seconds(*bank) > 0) {
            Some((player, bank)) => {
                self.state.on_time_bank = Some(player);
                self.state.deadline = Some(self.at.now + bank);
                self.announce(TableEvent::TimeBank { seat, seconds: seconds(bank) });
                Ok(())
            }
            None => self.miss_turn(seat),
        }
    }

    fn miss_turn(&mut self, seat: Seat) -> Result<(), StepError> {
        let engine = &self.state.engine;
        let forgiven =
            if engine.chairs().is_away(seat) { 0 } else { engine.game().turns_forgiven() };
        match self.state.person_at_mut(seat).filter(|person| person.missed_turns < forgiven) {
            Some(person) => {
                person.missed_turns += 1;
                self.announce(TableEvent::MissedTurn { seat });
                self.play_one_turn(seat)
            }
            None => {
                self.mark_away(seat, Absence::TimedOut);
                Ok(())
            }
        }
    }

    /// Nobody loses time that they could not use: each clock that would run out during an outage,
    /// or in the grace after it, starts again.
    pub(super) fn restart_clocks(&mut self, resumed: Timestamp) {
        let restart = |due: &mut Timestamp, span: Duration| {
            if *due <= resumed + GRACE {
                *due = resumed + span.max(GRACE);
            }
        };
        let state = &mut self.state;
        let turn = if state.in_hand() { state.turn } else { GRACE };
        state.deadline.iter_mut().for_each(|due| restart(due, turn));
        state.hosting.pause_held_until.iter_mut().for_each(|due| restart(due, GRACE));
        state.people.iter_mut().for_each(|person| restart(&mut person.idle_at, self.at.idle));
    }

    /// Once the question is answered, a time bank keeps what its deadline had left.
    pub(super) fn stop_time_bank(&mut self) {
        let answered = self.state.decision != self.decision_before;
        let left = self.state.deadline.map(|deadline| deadline.since(self.at.now));
        let player = self.state.on_time_bank.take_if(|_| answered);
        if let Some(person) = player.and_then(|player| self.state.person_mut(player)) {
            person.time_bank = person.time_bank.min(left.unwrap_or_default());
        }
    }

    pub(super) fn refill_time_banks(&mut self) {
        for person in &mut self.state.people {
            person.time_bank = self.state.time_bank.min(person.time_bank + TIME_BANK_REFILL);
        }
    }

    fn deals_itself(&self) -> bool {
        let state = &self.state;
        let present = state.seated().filter(|person| !state.engine.chairs().is_away(person.seat));
        state.auto_deal
            && (state.tournament.is_some() || present.count() >= 2)
            && state.tournament_lets_deal().is_ok()
            && state.engine.can_deal().is_ok()
            && state.night_lets_deal().is_ok()
    }

    /// A running deadline stands until its question changes. A new one starts when the viewers
    /// will have finished watching this step.
    pub(super) fn set_deadline(&mut self) {
        let allowed = if self.state.in_hand() {
            Some(self.state.turn)
        } else {
            self.state.engine.pause_before_deal().filter(|_| self.deals_itself())
        };
        let running = self.state.deadline.filter(|_| self.state.decision == self.decision_before);
        // A tournament's table may have been holding since the step that ended its last hand.
        let shown = self.state.tournament.as_ref().map(|tournament| tournament.shown_until);
        let watched =
            || (self.shown_from + self.report.playing_time()).max(shown.unwrap_or_default());
        self.state.deadline = allowed.map(|allowed| running.unwrap_or_else(|| watched() + allowed));
    }
}
