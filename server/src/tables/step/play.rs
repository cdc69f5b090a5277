//! Moves: a person's, then the bots' and the absent players', to the hand's end or the next person.

use pete_shared::{
    fair::ClientSeed,
    games::{GameMove, GameRefusal, SecretEvent},
    ids::{Decision, Seat},
    protocol::{ErrorCode, Move, Status, TableMove},
    seed::GameRng,
    table::Aside,
};

use super::{Step, StepError};
use crate::{
    bank::cap,
    model::{PlayerId, RawEvent},
    store::{FinishedHand, TablePlay},
    tables::{commit::Effect, rights::not_at_table, state::Absence},
};

/// Far more moves than any hand takes, so that an engine's bug cannot spin the task for ever.
const MOST_AUTOMATIC_MOVES: usize = 20_000;

impl Step<'_> {
    pub(super) fn make_move(
        &mut self,
        player: PlayerId,
        decision: Option<Decision>,
        play: &Move,
    ) -> Result<(), StepError> {
        let person = self.state.person_mut(player).ok_or_else(not_at_table)?;
        let seat = person.seat;
        match play {
            Move::Table(TableMove::Stay) if person.removed => {
                return Err(ErrorCode::Forbidden.because("The host has removed you.").into());
            }
            Move::Table(TableMove::Stay) => person.leaving = None,
            Move::Table(TableMove::Away) => self.mark_away(seat, Absence::SatOut),
            Move::Table(TableMove::FoldAndLeave) => self.fold_and_leave(player),
            Move::Table(TableMove::Back) => {
                self.check_cap(player).map(|()| self.mark_back(seat))?
            }
            Move::Table(TableMove::Topup { amount }) => {
                self.check_unapproved_top_up()?;
                self.top_up(player, *amount)?;
            }
            Move::Table(TableMove::Deal) => {
                self.check_rules_accepted(player)?;
                self.answer(seat, decision)?;
                self.check_cap(player)?;
                self.state.night_lets_deal()?;
                self.state.tournament_lets_deal()?;
                self.sit_out_the_capped();
                self.deal()?;
            }
            // It stakes nothing, so someone who is away or at the daily limit may do it too.
            Move::Game(show) if show.only_shows() => {
                self.check_decision(decision)?;
                let events = self.state.engine.apply(seat, show)?;
                self.effects.push(Effect::Shown { hand_no: self.state.engine.hand_no(), seat });
                self.record(events, false)?;
            }
            Move::Game(choice) if choice.aside() == Some(Aside::Choice) => {
                let events = self.state.engine.apply(seat, choice)?;
                self.record(events, false)?;
            }
            Move::Game(rabbit) if rabbit.aside() == Some(Aside::Rabbit) => {
                self.check_decision(decision)?;
                let events = self.state.engine.apply(seat, rabbit)?;
                self.effects.push(Effect::Rabbit(self.state.engine.hand_no()));
                self.record(events, false)?;
            }
            Move::Game(play) => {
                self.answer(seat, decision)?;
                self.check_cap(player)?;
                let was_in_hand = self.state.in_hand();
                let events = self.state.engine.apply(seat, play)?;
                self.state.tournament.iter_mut().for_each(|at| at.is_contested |= was_in_hand);
                self.record(events, was_in_hand)?;
            }
        }
        Ok(())
    }

    fn answer(&mut self, seat: Seat, decision: Option<Decision>) -> Result<(), StepError> {
        self.check_decision(decision).map(|()| self.mark_back(seat))
    }

    /// Checks that the question being answered is still the one being asked.
    fn check_decision(&self, decision: Option<Decision>) -> Result<(), StepError> {
        if decision.is_some_and(|answered| answered != self.state.decision) {
            return Err(ErrorCode::Conflict.because("The table has moved on. Look again.").into());
        }
        Ok(())
    }

    pub(super) fn take_seed(
        &mut self,
        player: PlayerId,
        seed: &ClientSeed,
    ) -> Result<(), StepError> {
        self.state.person_mut(player).ok_or_else(not_at_table)?.client_seed = Some(seed.clone());
        Ok(())
    }

    pub(super) fn deal(&mut self) -> Result<(), StepError> {
        let seed = std::mem::replace(&mut self.state.next_seed, self.at.world.seed());
        let shares: Vec<ClientSeed> =
            self.state.people.iter_mut().filter_map(|person| person.client_seed.take()).collect();
        let events = self.state.engine.deal_sealed(seed, &ClientSeed::joined(&shares))?;
        self.refill_time_banks();
        self.state.bots.are_gentle = self.state.bots.will_be_gentle;
        self.state.status = Status::Playing;
        self.record(events, true)
    }

    /// Plays for bots and for people who are away, until the hand is over, or waits for a person or
    /// for a bot to think.
    pub(super) fn play_on(&mut self) -> Result<(), StepError> {
        let mut rng: Option<GameRng> = None;
        for _ in 0..MOST_AUTOMATIC_MOVES {
            self.state.bots.thought_due = self.time_to_think();
            if self.state.bots.thought_due.is_some() {
                return Ok(());
            }
            let engine = &self.state.engine;
            let Some(seat) = engine.awaited().filter(|_| self.head_start().is_none()) else {
                return Ok(());
            };
            if let Some((bot, play)) = engine.bot_out_of_turn() {
                self.play_for(bot, &play)?;
                continue;
            }
            let choice = if engine.chairs().is_bot(seat) {
                self.quick_move(seat, rng.get_or_insert_with(|| self.at.world.seed().rng()))
            } else if !engine.chairs().is_away(seat) {
                return Ok(());
            } else if self.state.tournament.is_some() || self.has_given_up(seat) {
                engine.give_up_move(seat)
            } else {
                engine.idle_move(seat)
            };
            self.play_for(seat, &choice)?;
        }
        Err(StepError::Broken("a hand would not end".to_owned()))
    }

    fn has_given_up(&self, seat: Seat) -> bool {
        let person = self.state.seated().find(|who| who.seat == seat);
        person.is_some_and(|who| who.absence == Absence::GaveUp && who.going().is_some())
    }

    /// Makes the clock's moves for the awaited seat, to the end of its turn.
    pub(super) fn play_one_turn(&mut self, seat: Seat) -> Result<(), StepError> {
        for _ in 0..MOST_AUTOMATIC_MOVES {
            self.play_for(seat, &self.state.engine.idle_move(seat))?;
            if !self.state.engine.is_mid_turn() {
                return Ok(());
            }
        }
        Err(StepError::Broken("a turn would not end".to_owned()))
    }

    pub(super) fn play_for(&mut self, seat: Seat, play: &GameMove) -> Result<(), StepError> {
        let refused = |why| StepError::Broken(format!("its own move was refused: {why}"));
        let events = self.apply_or_idle(seat, play).map_err(refused)?;
        self.record(events, true)
    }

    /// A bot's mistake costs it the hand, and does not cost the people their table.
    fn apply_or_idle(
        &mut self,
        seat: Seat,
        play: &GameMove,
    ) -> Result<Vec<SecretEvent>, GameRefusal> {
        let engine = &mut self.state.engine;
        engine.apply(seat, play).or_else(|refusal| {
            tracing::warn!(table = %self.at.table, %refusal, "an automatic move was refused");
            engine.apply(seat, &engine.idle_move(seat))
        })
    }

    /// A move between hands, such as a bet on the next one, outdates nobody else's.
    fn record(&mut self, events: Vec<SecretEvent>, part_of_hand: bool) -> Result<(), StepError> {
        if self.report.cast.is_empty() {
            self.report.cast = self.state.seated().map(|who| (who.player, who.seat)).collect();
        }
        self.report.events.extend(events.into_iter().map(RawEvent::Game));
        if part_of_hand {
            self.state.decision = self.state.decision.next();
            if !self.state.in_hand() {
                self.end_hand()?;
            }
        }
        Ok(())
    }

    /// Chairs change hands in the step that ends the hand, so no deal can come in between.
    fn end_hand(&mut self) -> Result<(), StepError> {
        let broken = |why: &str| StepError::Broken(why.to_owned());
        let result = self.state.engine.result().ok_or_else(|| broken("a hand had no result"))?;
        let (game, hand_no) = (self.state.engine.game(), self.state.engine.hand_no());
        let (hand, now) = ((self.at.table, hand_no), self.at.now);
        let story = self.state.engine.record().map(|story| story.write());
        self.effects.push(Effect::Hand(Box::new(FinishedHand {
            hand,
            record: result.record,
            story,
            now,
        })));
        let house_wins = cap::house_wins(self.house_player(), &result.plays);
        for (play, house_win) in result.plays.into_iter().zip(house_wins) {
            let stack = self.stack(play.seat);
            let may_be_absent = self.state.tournament.is_some();
            let person = self.state.person_at_mut(play.seat);
            if person.is_none() && may_be_absent {
                continue;
            }
            let person = person.ok_or_else(|| broken("a hand was played by nobody"))?;
            let stack = stack + person.queued;
            if person.checkpoint + play.winnings != stack + play.bet {
                return Err(broken("a stack did not change by what its hand won"));
            }
            person.checkpoint = stack;
            let player = person.player;
            // Their own state says how near the daily limit this has brought them.
            self.report.touched.extend((self.at.has_cap && house_win != 0).then_some(player));
            self.effects.push(Effect::Checkpoint { player, chips: stack });
            self.effects.push(Effect::Play(Box::new(TablePlay {
                player,
                game,
                hand,
                play,
                house_win,
                funding: self.state.funding,
                stack,
                now,
            })));
        }
        self.end_hand_at_night();
        self.end_hand_in_tournament();
        self.deliver_top_ups()?;
        self.let_leavers_go();
        self.seat_those_waiting()
    }
}
