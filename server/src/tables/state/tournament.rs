//! What a table knows of the tournament that it belongs to.
//!
//! Every chair is a [`Competitor`]'s. Only a person who has come to theirs is also one of the
//! table's people, and has a seat in the store. The others are away, and are blinded off.

use bincode::{Decode, Encode};
use pete_shared::{
    chips::Chips,
    ids::Seat,
    protocol::{ApiError, ErrorCode, Felt, TableTournament},
    time::Timestamp,
    tournament::{Cue, Entrant, EntryNo},
};

use super::{Person, TableState};
use crate::model::PlayerId;

#[derive(Clone, Debug, Encode, Decode)]
pub struct AtTournament {
    pub number: u32,
    /// Exactly when the tournament is a club's.
    pub felt: Option<Felt>,
    pub cue: Cue,
    /// Whether the big blind alone pays a level's ante.
    pub big_blind_antes: bool,
    pub competitors: Vec<Competitor>,
    /// Whether the director has been told that the table is holding.
    pub has_reported_stop: bool,
    /// Whether a person has made a move in the running hand.
    pub is_contested: bool,
    /// When the viewers will have watched the last hand end.
    pub shown_until: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Competitor {
    pub entry: EntryNo,
    /// `None` for a bot.
    pub player: Option<PlayerId>,
    pub seat: Seat,
    /// As of the last hand's end.
    pub stack: Chips,
}

/// An entry between two tables.
pub struct Mover {
    pub(in crate::tables) entrant: Entrant,
    /// If they were at the table that they left.
    pub(in crate::tables) person: Option<Person>,
    pub(in crate::tables) away: bool,
}

impl TableState {
    pub fn competitors(&self) -> &[Competitor] {
        self.tournament.as_ref().map_or(&[], |tournament| &tournament.competitors)
    }

    pub(in crate::tables) fn competitor(&self, entry: EntryNo) -> Option<Competitor> {
        self.competitors().iter().copied().find(|who| who.entry == entry)
    }

    /// How many chairs are those of people who are not here.
    pub(super) fn absentees(&self) -> usize {
        let players = self.competitors().iter().filter_map(|who| who.player);
        players.filter(|player| self.person(*player).is_none()).count()
    }

    pub(in crate::tables) fn mover(&self, entry: EntryNo) -> Option<Mover> {
        let Competitor { player, seat, stack, .. } = self.competitor(entry)?;
        let occupant = self.engine.chairs().get(seat)?;
        let (name, person) = (occupant.name.clone(), player.and_then(|player| self.person(player)));
        let entrant = Entrant { entry, player: player.map(PlayerId::shown), name, stack };
        Some(Mover { entrant, person: person.cloned(), away: occupant.away })
    }

    /// A table of bots that is holding has no deadline of its own, and waits on its director's.
    pub(super) fn tournament_deadline(&self) -> Option<Timestamp> {
        self.tournament.as_ref().filter(|_| self.status.is_live()).map(|_| Timestamp(i64::MAX))
    }

    pub(in crate::tables) fn tournament_lets_deal(&self) -> Result<(), ApiError> {
        match self.tournament.as_ref().and_then(|tournament| tournament.cue.hold) {
            Some(hold) if !self.in_hand() => Err(ErrorCode::Conflict.because(hold.sentence())),
            _ => Ok(()),
        }
    }

    /// Its club's colour.
    pub(in crate::tables) fn felt(&self) -> Option<Felt> {
        let of_night = self.brief().and_then(|night| night.felt);
        of_night.or(self.tournament.as_ref().and_then(|tournament| tournament.felt))
    }

    pub(in crate::tables) fn tournament_shown(&self) -> Option<TableTournament> {
        let AtTournament { number, cue, .. } = *self.tournament.as_ref()?;
        let Cue { level, blinds, hold, hand_for_hand, final_table } = cue;
        let id = self.funding.tournament()?;
        Some(TableTournament { id, number, level, blinds, hold, hand_for_hand, final_table })
    }
}
