//! A game's own rules: changing them between hands, and keeping guests from paying more unasked.

use pete_shared::{
    games::Engine,
    ids::Seat,
    protocol::{ApiError, Changes, ErrorCode, TableEvent},
    table::AskedOptions,
};

use super::Step;
use crate::{
    model::{PlayerId, RawEvent},
    tables::state::{Absence, Person},
};

impl Step<'_> {
    /// A copy of the game as `changes` would leave it, so that they can be refused at once.
    pub(super) fn try_out(&self, changes: &Changes) -> Result<Engine, ApiError> {
        let mut engine = self.state.engine.clone();
        if let Some(rules) = &changes.rules {
            engine.set_options(rules)?;
        }
        if let Some(seats) = changes.seats {
            engine.resize(seats.into());
        }
        if let Some(bots) = changes.bots {
            engine.chairs_mut().set_bots(bots.into());
        }
        if let Some(tier) = &changes.tier {
            engine.set_level(engine.game().offer().level(tier)?);
        }
        Ok(engine)
    }

    pub(super) fn apply_rules(&mut self, rules: &AskedOptions) {
        let before = self.state.engine.clone();
        if let Err(why) = self.state.engine.set_options(rules) {
            return tracing::warn!(table = %self.at.table, %why, "rules that were accepted were not set");
        }
        let words = self.state.engine.options_in_words();
        self.announce(TableEvent::Rules { words, pending: false });
        if self.state.engine.costs_more_than(&before) {
            let guests = self.state.seated().filter(|who| !self.is_a_host(who));
            let guests: Vec<Seat> = guests.map(|who| who.seat).collect();
            guests.into_iter().for_each(|seat| self.mark_away(seat, Absence::RaisedCost));
        }
    }

    fn is_a_host(&self, person: &Person) -> bool {
        match self.state.brief() {
            Some(night) => night.hosts.contains(&person.player),
            None => self.state.host().is_some_and(|host| host.player == person.player),
        }
    }

    /// Dealing brings a player back, so a deal that crossed the change would accept it unseen.
    pub(super) fn check_rules_accepted(&self, player: PlayerId) -> Result<(), ApiError> {
        let chairs = self.state.engine.chairs();
        let is_asked =
            |who: &Person| who.absence == Absence::RaisedCost && chairs.is_away(who.seat);
        if self.state.person(player).is_some_and(is_asked) {
            let why =
                "The rules now make a hand cost more. Come back to accept them, and then deal.";
            return Err(ErrorCode::Conflict.because(why));
        }
        Ok(())
    }

    pub(super) fn order_bomb(&mut self) -> Result<(), ApiError> {
        let why = "This table has no bomb pots. In poker, give its rules a `bomb` first.";
        let announced = self.state.engine.order_bomb();
        let announced = announced.ok_or_else(|| ErrorCode::Invalid.because(why))?;
        self.report.events.push(RawEvent::Game(announced));
        if !self.state.in_hand() {
            // Everyone gets the whole pause in which to sit it out.
            self.state.deadline = None;
        }
        Ok(())
    }
}
