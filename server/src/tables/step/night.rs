//! What a table does for the night that it belongs to.

use std::time::Duration;

use pete_shared::{
    protocol::{ApiError, ErrorCode, LeftBecause, TableEvent},
    table::HouseTally,
};

use super::{Context, Step, StepError};
use crate::{
    model::{PlayerId, Reason},
    store::{NightScore, Pot},
    tables::{
        Arrival, Brief, Errand, Onlooker, Opening, Right, Subject, TableState,
        commit::Effect,
        permit,
        rights::not_at_table,
        state::{AtNight, Broke},
    },
};

/// While others wait, someone with no chips keeps their chair for this many hands.
const HANDS_TO_REBUY: u8 = 3;
/// Or for this long, since without them there may be too few players for a hand.
const TIME_TO_REBUY: Duration = Duration::from_secs(180);

impl<'a> Step<'a> {
    pub fn open_for_night(
        opening: &Opening,
        (number, brief): (u8, Brief),
        first: &Arrival,
        at: Context<'a>,
    ) -> Result<Self, StepError> {
        let mut state = TableState::new(opening, at.world.seed());
        state.night = Some(AtNight::new(number, brief.clone()));
        state.take_brief(brief);
        let mut step =
            Self { posted: HouseTally::default(), balance: 0, ..Self::begin(&state, at) };
        step.seat(first)?;
        step.finish()
    }

    pub fn run(state: &TableState, errand: Errand, at: Context<'a>) -> Result<Self, StepError> {
        let mut step = Self::begin(state, at);
        match errand {
            Errand::Brief(brief) => step.heed(brief, at.idle),
            Errand::Seat(arrival) => step.seat(&arrival)?,
            Errand::Lift(player) => {
                step.state.person_mut(player).ok_or_else(not_at_table)?.leaving =
                    Some(LeftBecause::Moved);
                step.let_leavers_go();
            }
            Errand::TopUp(player, amount) => {
                let who = Onlooker { player: Some(player), ..Onlooker::default() };
                permit(who, Right::Play, Subject::State(state))?;
                step.note_activity(player);
                step.top_up(player, amount)?;
            }
            Errand::Remove(player) => step.see_off(player),
            Errand::Change(changes) => step.take_nights_terms(changes)?,
            Errand::Bomb => step.order_bomb()?,
            Errand::Hear(said) => {
                step.note_activity(said.player_id);
                step.report.said = Some(said);
            }
            Errand::Tournament(direction) => step.follow(direction)?,
        }
        step.finish()
    }

    fn seat(&mut self, arrival: &Arrival) -> Result<(), StepError> {
        let seat = self.state.chair_for(arrival.seat).or_else(|_| self.state.chair_for(None))?;
        let reason = if arrival.is_moving { Reason::Move } else { Reason::Sit };
        self.take_chair(arrival.player, &arrival.name, seat, (arrival.chips, reason))
    }

    /// `idle` is the casino's own, which applies again once a hold ends.
    fn heed(&mut self, brief: Brief, idle: Duration) {
        let was = self.state.brief().map(|was| (was.is_held(), was.paused));
        let (is_held, paused) = (brief.is_held(), brief.paused);
        self.state.take_brief(brief);
        self.at.idle = self.state.idle_span(idle);
        if was.is_some_and(|(was_held, _)| was_held != is_held) {
            let idle_at = self.at.now + self.at.idle;
            self.state.people.iter_mut().for_each(|person| person.idle_at = idle_at);
        }
        if was.is_some_and(|(_, was_paused)| was_paused != paused) {
            self.announce(if paused { TableEvent::Paused } else { TableEvent::Resumed });
        }
        self.let_leavers_go();
    }

    /// Where a host approves them, top-ups come only as errands.
    pub(super) fn check_unapproved_top_up(&self) -> Result<(), ApiError> {
        if self.state.brief().is_some_and(|night| night.approve) {
            return Err(ErrorCode::Conflict.because("A host now approves top-ups. Ask again."));
        }
        Ok(())
    }

    /// Call before any chair changes hands.
    pub(super) fn end_hand_at_night(&mut self) {
        let Some(night) = &mut self.state.night else { return };
        night.broke.iter_mut().for_each(|who| who.hands = who.hands.saturating_add(1));
        let engine = &self.state.engine;
        if let Some((amount, seat)) = engine.last_pot() {
            let winner = engine.chairs().get(seat).map(|who| who.name.clone()).unwrap_or_default();
            let (table_id, hand_no) = (self.at.table, engine.hand_no());
            self.effects.push(Effect::Pot(Pot { table_id, hand_no, amount, winner }));
        }
        if let (Some(scored), Some(night)) = (engine.scored(), self.state.funding.night()) {
            let winner = self.state.seated().find(|who| who.seat == scored.seat);
            let score = winner.map(|who| NightScore { night, player: who.player, scored });
            self.effects.extend(score.map(Effect::Score));
        }
    }

    pub(super) fn free_a_chair_in_time(&mut self) {
        let Some(night) = &mut self.state.night else { return };
        if night.chair_wanted_by.take_if(|due| *due <= self.at.now).is_some() {
            let first = night.in_the_way().next().map(|who| who.player);
            self.unseat_the_broke(Vec::from_iter(first));
        }
    }

    fn unseat_the_broke(&mut self, players: Vec<PlayerId>) {
        for person in self.state.people.iter_mut().filter(|who| players.contains(&who.player)) {
            person.leaving.get_or_insert(LeftBecause::Broke);
        }
        self.let_leavers_go();
    }

    fn note_who_is_broke(&mut self) {
        let engine = &self.state.engine;
        let short = self.state.seated().filter(|who| who.checkpoint < engine.least_stack());
        let short: Vec<PlayerId> =
            short.filter(|who| !engine.dealt_in(who.seat)).map(|who| who.player).collect();
        let Some(night) = &mut self.state.night else { return };
        night.broke.retain(|who| short.contains(&who.player));
        for player in short {
            if night.broke.iter().all(|who| who.player != player) {
                night.broke.push(Broke { player, hands: 0 });
            }
        }
        let due = night.chair_wanted_by.unwrap_or(self.at.now + TIME_TO_REBUY);
        let is_wanted = night.in_the_way().next().is_some();
        night.chair_wanted_by = is_wanted.then_some(due);
    }

    /// The last of each step: takes up a new buy-in, frees chairs, and tells the night of them.
    pub(super) fn mind_night(&mut self) {
        let (Some(id), Some(brief)) = (self.state.funding.night(), self.state.brief()) else {
            return;
        };
        let (buy_in, awaits_hand) = (brief.buy_in, brief.others_wait || !brief.moving.is_empty());
        if !self.state.in_hand() && self.state.engine.chairs().buy_in() != buy_in {
            self.state.engine.chairs_mut().set_buy_in(buy_in);
        }
        self.note_who_is_broke();
        let in_the_way = self.state.night.iter().flat_map(AtNight::in_the_way);
        let overdue: Vec<PlayerId> =
            in_the_way.filter(|who| who.hands >= HANDS_TO_REBUY).map(|who| who.player).collect();
        if !overdue.is_empty() {
            self.unseat_the_broke(overdue);
            self.note_who_is_broke();
        }
        let is_news = |effect: &Effect| match effect {
            Effect::ReleaseSeat(_) => true,
            Effect::Hand(_) => awaits_hand,
            _ => false,
        };
        if self.effects.iter().any(is_news) {
            self.effects.push(Effect::WakeNight(id));
        }
    }
}
