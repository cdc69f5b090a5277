//! A tournament's entrants coming to their chairs, and leaving them.

use pete_shared::{
    ids::Seat,
    protocol::{LeftBecause, TableEvent},
    tournament::{Entrant, EntryNo},
};
use rand::seq::IndexedRandom;

use super::{Step, StepError};
use crate::{
    model::{Party, PlayerId, Reason, Trade},
    tables::{
        commit::Effect,
        state::{Absence, Competitor, Mover, Person},
    },
};

fn broken(why: &str) -> StepError {
    StepError::Broken(why.to_owned())
}

impl Step<'_> {
    /// In the order that the big blind reaches them.
    fn empty_chairs(&self) -> Vec<Seat> {
        self.state
            .engine
            .poker()
            .into_iter()
            .flat_map(|poker| poker.empty_seats_by_blind())
            .collect()
    }

    pub(super) fn enter(&mut self, entrant: Entrant, comes: bool) -> Result<(), StepError> {
        let seat = self.empty_chairs().choose(&mut self.at.world.seed().rng()).copied();
        let player = entrant.player.map(PlayerId::from);
        self.give_chair(entrant, seat, player.is_some() && !comes)?;
        player.filter(|_| comes).map_or(Ok(()), |player| self.come(player))
    }

    pub(super) fn receive(
        &mut self,
        Mover { entrant, person, away }: Mover,
    ) -> Result<(), StepError> {
        let seat = self.give_chair(entrant, self.empty_chairs().first().copied(), away)?;
        person
            .into_iter()
            .for_each(|person| self.add_person(Person { seat, client_seed: None, ..person }));
        Ok(())
    }

    /// An empty chair has no part in a running hand, so this need not wait for its end.
    fn give_chair(
        &mut self,
        entrant: Entrant,
        seat: Option<Seat>,
        away: bool,
    ) -> Result<Seat, StepError> {
        let seat = seat.ok_or_else(|| broken("an entrant was sent to a full table"))?;
        let Entrant { entry, player, name, stack } = entrant;
        let (player, engine) = (player.map(PlayerId::from), &mut self.state.engine);
        engine.vacate(seat);
        engine.chairs_mut().seat_entrant(seat, name.clone(), player.is_none(), stack);
        engine.chairs_mut().set_away(seat, away);
        if let Some(tournament) = &mut self.state.tournament {
            tournament.competitors.push(Competitor { entry, player, seat, stack });
        }
        self.post(Trade::In(Party::House, stack), Reason::Move);
        self.report.touched.extend(player);
        self.announce(TableEvent::Sat { seat, name, stack });
        Ok(seat)
    }

    /// They take over any hand that their chair is in.
    pub(super) fn come(&mut self, player: PlayerId) -> Result<(), StepError> {
        let own = self.state.competitors().iter().find(|who| who.player == Some(player));
        let Competitor { seat, stack, .. } =
            *own.ok_or_else(|| broken("an entrant has no chair"))?;
        let name = self.state.engine.chairs().get(seat).map(|who| who.name.clone());
        let person = self.newcomer(player, name.unwrap_or_default(), seat, stack);
        self.add_person(Person { waiting: false, ..person });
        self.mark_back(seat);
        Ok(())
    }

    fn add_person(&mut self, person: Person) {
        let Person { player, seat, checkpoint, .. } = person;
        self.effects.push(Effect::ClaimSeat { player, seat, checkpoint });
        self.report.touched.push(player);
        self.state.people.push(person);
    }

    /// They are free to play elsewhere, and their chips are blinded off.
    pub(super) fn leave_chips(&mut self, person: &Person) {
        self.mark_away(person.seat, Absence::SatOut);
        self.effects.push(Effect::ReleaseSeat(person.player));
        self.report.touched.push(person.player);
    }

    pub(super) fn send_away(&mut self, entry: EntryNo) -> Result<(), StepError> {
        let free = self.state.competitor(entry).filter(|who| !self.state.engine.dealt_in(who.seat));
        self.unseat(
            free.ok_or_else(|| broken("an entrant could not be moved"))?,
            LeftBecause::Moved,
        );
        Ok(())
    }

    /// They take the stack that the last hand left them.
    pub(super) fn unseat(&mut self, competitor: Competitor, because: LeftBecause) {
        let Competitor { entry, player, seat, stack } = competitor;
        let state = &mut self.state;
        let name = state.engine.chairs().get(seat).map(|who| who.name.clone()).unwrap_or_default();
        state.engine.vacate(seat);
        state.engine.chairs_mut().lift_entrant(seat);
        state.tournament.iter_mut().for_each(|at| at.competitors.retain(|who| who.entry != entry));
        let here = state.people.extract_if(.., |person| Some(person.player) == player);
        self.effects.extend(here.map(|person| Effect::ReleaseSeat(person.player)));
        self.post(Trade::Out(Party::House, stack), Reason::Move);
        self.report.touched.extend(player);
        self.announce(TableEvent::Left { seat, name, stack, because });
    }
}
