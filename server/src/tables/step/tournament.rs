//! What a table does for its tournament's director, and what it reports.

use pete_shared::{
    chips::Chips,
    games::{
        Engine,
        holdem::{Holdem, Knockout},
    },
    protocol::{BlindLevel, Felt, Hold, LeftBecause, Status, TableEvent},
    table::{Blinds, HouseTally, Level, TableGame},
    time::Timestamp,
    tournament::{Bust, Cue, Entrant, EntryNo, Report},
};

use super::{Context, Step, StepError};
use crate::{
    store::TableReport,
    tables::{Direction, Opening, TableState, commit::Effect, state::AtTournament},
};

impl<'a> Step<'a> {
    /// An entrant whose flag is not set is blinded off until they come.
    pub fn open_for_tournament(
        opening: &Opening,
        (number, felt, cue): (u32, Option<Felt>, Cue),
        entrants: Vec<(Entrant, bool)>,
        at: Context<'a>,
    ) -> Result<Self, StepError> {
        let tournament = AtTournament {
            number,
            felt,
            cue,
            big_blind_antes: opening
                .engine
                .poker()
                .is_some_and(|poker| !poker.rules().big_blind_ante.is_zero()),
            competitors: Vec::new(),
            has_reported_stop: false,
            is_contested: false,
            shown_until: Timestamp::default(),
        };
        let state = TableState::new(opening, at.world.seed());
        let state = TableState { tournament: Some(tournament), status: Status::Playing, ..state };
        let mut step =
            Self { posted: HouseTally::default(), balance: 0, ..Self::begin(&state, at) };
        for (entrant, comes) in entrants {
            step.enter(entrant, comes)?;
        }
        step.finish()
    }

    pub(super) fn follow(&mut self, direction: Direction) -> Result<(), StepError> {
        match direction {
            Direction::Cue(cue) => self.take_cue(cue),
            Direction::Enter(entrant, comes) => self.enter(entrant, comes)?,
            Direction::Send(entry) => self.send_away(entry)?,
            Direction::Receive(mover) => self.receive(*mover)?,
            Direction::Come(player) => self.come(player)?,
            Direction::Close(empty) => self.close_for_tournament(empty),
        }
        Ok(())
    }

    fn take_cue(&mut self, cue: Cue) {
        let Some(tournament) = &mut self.state.tournament else { return };
        let was = std::mem::replace(&mut tournament.cue, cue);
        tournament.has_reported_stop &= cue.hold.is_some();
        if was.level != cue.level {
            self.announce(TableEvent::Level { level: cue.level, blinds: cue.blinds });
        }
        match [was, cue].map(|cue| cue.hold == Some(Hold::Paused)) {
            [false, true] => self.announce(TableEvent::Paused),
            [true, false] => self.announce(TableEvent::Resumed),
            _ => {}
        }
    }

    fn close_for_tournament(&mut self, empty: Engine) {
        let is_void = self.state.in_hand();
        for competitor in self.state.competitors().to_vec() {
            self.unseat(competitor, LeftBecause::TournamentOver);
        }
        if is_void {
            self.state.engine = empty;
        }
        self.end_table(TableEvent::Settled);
    }

    fn tell_director(&mut self, report: Report) {
        let (table, tournament) = (self.at.table, self.state.funding.tournament());
        let report = tournament.map(|tournament| TableReport { tournament, table, report });
        self.effects.extend(report.map(Effect::Report));
    }

    /// Call before any chair changes hands.
    pub(super) fn end_hand_in_tournament(&mut self) {
        let TableState { tournament: Some(tournament), engine, .. } = &mut self.state else {
            return;
        };
        for competitor in &mut tournament.competitors {
            competitor.stack = engine.chairs().stack(competitor.seat);
        }
        let all = tournament.competitors.clone();
        let knockouts = engine.poker().map(Holdem::knockouts).unwrap_or_default();
        let entry_at = |seat| all.iter().find(|who| who.seat == seat).map(|who| who.entry);
        let bust = |Knockout { seat, by, .. }| {
            Some(Bust { entry: entry_at(seat)?, by: by.into_iter().filter_map(entry_at).collect() })
        };
        let busts: Vec<Bust> = knockouts.into_iter().filter_map(bust).collect();
        tournament.cue.after_hand(!busts.is_empty());
        (tournament.is_contested, tournament.has_reported_stop) = (false, false);
        tournament.shown_until = self.shown_from + self.report.playing_time();
        all.iter()
            .filter(|who| who.stack.is_zero())
            .for_each(|who| self.unseat(*who, LeftBecause::KnockedOut));
        let stacks = all.iter().map(|who| (who.entry, who.stack)).collect();
        self.tell_director(Report::Hand { stacks, busts });
    }

    /// The last of each step: takes up the level between hands, and reports a stop.
    pub(super) fn mind_tournament(&mut self) {
        let (in_hand, is_live) = (self.state.in_hand(), self.state.status.is_live());
        let TableState { tournament: Some(tournament), engine, tier, .. } = &mut self.state else {
            return;
        };
        let Cue { blinds, hold, final_table, .. } = tournament.cue;
        // So brief a hold is not worth taking the button to deal away.
        engine.chairs_mut().set_paused(hold.is_some_and(|hold| hold != Hold::Seating));
        let Some(poker) = engine.poker_mut() else { return };
        if !in_hand {
            let (BlindLevel { small, big, ante }, none) = (blinds, Chips::ZERO);
            poker.set_blinds(Blinds { small, big });
            match tournament.big_blind_antes {
                true => poker.set_antes(none, ante),
                false => poker.set_antes(ante, none),
            }
            *tier = Level::Own(Blinds { small, big }).key();
        }
        // A deal does not wait for a hand that nobody has begun to play.
        let is_void = hold == Some(Hold::Deal) && final_table && !tournament.is_contested;
        if is_live && hold.is_some() && (!in_hand || is_void) && !tournament.has_reported_stop {
            tournament.has_reported_stop = true;
            let entry_at = |seat| tournament.competitors.iter().find(|who| who.seat == seat);
            let order = poker.in_blind_order().filter_map(entry_at);
            let order: Vec<EntryNo> = order.map(|who| who.entry).collect();
            self.tell_director(Report::Stopped(order));
        }
    }
}
