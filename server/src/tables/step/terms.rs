//! Changing a table's stakes, rules, seats, bots and clocks, which waits for the hand's end.

use std::time::Duration;

use pete_shared::{
    games::Engine,
    ids::Seat,
    protocol::{ApiError, Changes, ErrorCode, TableEvent},
    table::{Level, SetupRefusal},
};

use super::Step;
use crate::tables::state::Absence;

impl Step<'_> {
    pub(super) fn change_terms(&mut self, mut asked: Changes) -> Result<(), ApiError> {
        let offer = self.state.engine.game().offer();
        if asked == Changes::default() {
            return Err(ErrorCode::Invalid.because("Name something to change."));
        }
        if asked.tier.is_some() && !offer.has_blinds {
            return Err(ErrorCode::Invalid.because("This game keeps the tier that it opened at."));
        }
        asked.check_clocks()?;
        asked.tier = asked.tier.map(|tier| offer.level(&tier).map(Level::key)).transpose()?;
        let changes = asked.clone().after(self.state.hosting.changes.take().unwrap_or_default());
        self.check_chairs(&asked, &changes)?;
        let changed = self.try_out(&changes)?;
        changed.check_options()?;
        self.queue_changes(asked, changes, &changed);
        Ok(())
    }

    /// A night has checked these against its own limits, and has bots at any stakes.
    pub(super) fn take_nights_terms(&mut self, asked: Changes) -> Result<(), ApiError> {
        let changes = asked.clone().after(self.state.hosting.changes.take().unwrap_or_default());
        self.check_nobody_loses_a_chair(changes.seats.map_or(usize::MAX, usize::from))?;
        let changed = self.try_out(&changes)?;
        self.queue_changes(asked, changes, &changed);
        Ok(())
    }

    fn queue_changes(&mut self, asked: Changes, all: Changes, changed: &Engine) {
        self.state.hosting.changes = Some(all);
        if self.state.in_hand() {
            let words = asked.rules.as_ref().map(|_| changed.options_in_words());
            self.announce(TableEvent::Changed { changes: asked, pending: true });
            words
                .into_iter()
                .for_each(|words| self.announce(TableEvent::Rules { words, pending: true }));
        }
    }

    fn check_nobody_loses_a_chair(&self, seats: usize) -> Result<(), ApiError> {
        if let Some(person) = self.state.people.iter().find(|who| who.seat.index() >= seats) {
            let why = format!("{} has a chair that would be taken away.", person.name);
            return Err(ErrorCode::Conflict.because(why));
        }
        Ok(())
    }

    fn check_chairs(&self, asked: &Changes, changes: &Changes) -> Result<(), ApiError> {
        let (offer, chairs) = (self.state.engine.game().offer(), self.state.engine.chairs());
        if changes.seats.is_some_and(|seats| !(offer.min_seats..=offer.max_seats).contains(&seats))
        {
            return Err(SetupRefusal::Seats(offer).into());
        }
        let seats = changes.seats.map_or(chairs.count(), usize::from);
        self.check_nobody_loses_a_chair(seats)?;
        let free = seats.saturating_sub(self.state.people.len()).try_into().unwrap_or(u8::MAX);
        let room = offer.max_bots.min(free);
        if asked.bots.is_some_and(|bots| bots > room) {
            return Err(SetupRefusal::Bots(room).into());
        }
        let level = offer.level(changes.tier.as_ref().unwrap_or(&self.state.tier))?;
        if !level.takes_bots() && changes.bots.map_or(chairs.bots(), usize::from) > 0 {
            return Err(SetupRefusal::BotsAtOwnBlinds.into());
        }
        Ok(())
    }

    pub(super) fn apply_changes(&mut self) {
        let between_hands = !self.state.in_hand();
        let Some(changes) = self.state.hosting.changes.take_if(|_| between_hands) else { return };
        let span = |seconds: u32| Duration::from_secs(seconds.into());
        let state = &mut self.state;
        state.auto_deal = changes.auto_deal.unwrap_or(state.auto_deal);
        state.turn = changes.turn_seconds.map_or(state.turn, span);
        if let Some(full) = changes.time_bank_seconds.map(span) {
            state.time_bank = full;
            state.people.iter_mut().for_each(|person| person.time_bank = full);
        }
        // Everyone gets the whole pause before a deal on the new terms.
        state.deadline = None;
        let offer = state.engine.game().offer();
        let level = changes.tier.as_ref().and_then(|tier| offer.level(tier).ok());
        let bots = changes.bots.map(usize::from);
        let no_bots = level.filter(|level| !level.takes_bots() && state.night.is_none()).map(|_| 0);
        self.rearrange(changes.seats.map(usize::from), no_bots.or(bots));
        let rules = changes.rules.clone();
        self.announce(TableEvent::Changed { changes, pending: false });
        match level {
            // A night's buy-in is its own, and comes in its brief.
            Some(level) if self.state.night.is_some() => {
                self.state.tier = level.key();
                self.state.engine.set_blinds(level.blinds());
            }
            Some(level) => self.restake(level),
            None => {}
        }
        if let Some(rules) = rules {
            self.apply_rules(&rules);
        }
    }

    fn rearrange(&mut self, seats: Option<usize>, bots: Option<usize>) {
        let engine = &mut self.state.engine;
        let before = engine.chairs().clone();
        engine.resize(seats.unwrap_or(before.count()));
        // Bots whose chairs were taken away move to empty ones.
        let displaced = (engine.chairs().bots() < before.bots()).then(|| before.bots());
        if let Some(bots) = bots.or(displaced) {
            engine.chairs_mut().set_bots(bots);
        }
        for (seat, was) in before.occupied() {
            if engine.chairs().get(seat) != Some(was) {
                engine.vacate(seat);
            }
        }
    }

    /// Nobody is dealt in unasked at stakes too high for their stack, or a host could raise them
    /// and take it in one hand.
    fn restake(&mut self, level: Level) {
        let risen = level.buy_in().min > self.state.engine.chairs().buy_in().min;
        self.state.set_level(level);
        let host = self.state.host().map(|host| host.seat);
        let seats = self.state.seated().map(|person| person.seat);
        let short = seats.filter(|&seat| risen && self.stack(seat) < level.buy_in().min);
        let short: Vec<Seat> = short.filter(|&seat| Some(seat) != host).collect();
        short.into_iter().for_each(|seat| self.mark_away(seat, Absence::RaisedBlinds));
    }
}
