//! The turn clock, the automatic deal, and sending idle people home.

use std::time::Duration;

use pete_shared::{
    ids::Seat,
    protocol::{LeftBecause, Status, TableEvent},
};

use super::{Step, StepError};
use crate::{auth::PlayerId, tables::snapshot::seconds};

/// What each deal puts back in a time bank.
const TIME_BANK_REFILL: Duration = Duration::from_secs(2);

impl Step<'_> {
    pub(super) fn note_activity(&mut self, player: PlayerId) {
        if let Some(person) = self.room.person_mut(player) {
            person.idle_at = self.at.now + self.at.idle;
            person.leaving.take_if(|because| *because == LeftBecause::Idle);
        }
    }

    pub(super) fn mark_away(&mut self, seat: Seat, timed_out: bool) {
        if !self.room.engine.chairs().is_away(seat) {
            self.room.engine.chairs_mut().set_away(seat, true);
            self.announce(TableEvent::Away { seat, timed_out });
        }
    }

    pub(super) fn mark_back(&mut self, seat: Seat) {
        if self.room.engine.chairs().is_away(seat) {
            self.room.engine.chairs_mut().set_away(seat, false);
            self.announce(TableEvent::Back { seat });
        }
    }

    /// Someone who is in a hand is acted for from now on, and goes when it ends.
    pub(super) fn send_idle_home(&mut self) {
        let mut in_hand: Vec<Seat> = Vec::new();
        for person in self.room.people.iter_mut().filter(|person| person.idle_at <= self.at.now) {
            person.leaving = Some(LeftBecause::Idle);
            if !person.waiting && self.room.engine.dealt_in(person.seat) {
                in_hand.push(person.seat);
            }
        }
        for seat in in_hand {
            self.mark_away(seat, true);
        }
        let host_is_going = self.room.host().is_some_and(|host| host.leaving.is_some());
        if self.room.status == Status::Open && host_is_going {
            self.close();
        } else {
            self.let_leavers_go();
        }
    }

    /// The deadline is stored with the decision that it was set for, so it cannot hit a later one.
    pub(super) fn run_clock(&mut self) -> Result<(), StepError> {
        if self.room.deadline.is_some_and(|deadline| deadline <= self.at.now) {
            match self.room.engine.awaited() {
                Some(seat) => self.time_out(seat),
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
    fn time_out(&mut self, seat: Seat) {
        let room = &self.room;
        let present = room.on_time_bank.is_none() && !room.engine.chairs().is_away(seat);
        let person = room.seated().find(|who| present && who.seat == seat);
        match person.map(|who| (who.player, who.time_bank)).filter(|(_, bank)| seconds(*bank) > 0) {
            Some((player, bank)) => {
                self.room.on_time_bank = Some(player);
                self.room.deadline = Some(self.at.now + bank);
                self.announce(TableEvent::TimeBank { seat, seconds: seconds(bank) });
            }
            None => self.mark_away(seat, true),
        }
    }

    /// Once the question is answered, a time bank keeps what its deadline had left.
    pub(super) fn stop_time_bank(&mut self) {
        let answered = self.room.decision != self.decision_before;
        let left = self.room.deadline.map(|deadline| deadline.since(self.at.now));
        let player = self.room.on_time_bank.take_if(|_| answered);
        if let Some(person) = player.and_then(|player| self.room.person_mut(player)) {
            person.time_bank = person.time_bank.min(left.unwrap_or_default());
        }
    }

    pub(super) fn refill_time_banks(&mut self) {
        for person in &mut self.room.people {
            person.time_bank = self.room.time_bank.min(person.time_bank + TIME_BANK_REFILL);
        }
    }

    fn deals_itself(&self) -> bool {
        let room = &self.room;
        let present = room.seated().filter(|person| !room.engine.chairs().is_away(person.seat));
        room.auto_deal && present.count() >= 2 && room.engine.can_deal().is_ok()
    }

    /// A running deadline stands until its question changes. A new one starts when the viewers
    /// will have finished watching this step.
    pub(super) fn set_deadline(&mut self) {
        let allowed = if self.room.in_hand() {
            Some(self.room.turn)
        } else {
            self.deals_itself().then_some(self.room.engine.game().deal_pause())
        };
        let running = self.room.deadline.filter(|_| self.room.decision == self.decision_before);
        self.room.deadline = allowed.map(|allowed| {
            running.unwrap_or_else(|| self.at.now + self.script.playing_time() + allowed)
        });
    }
}
