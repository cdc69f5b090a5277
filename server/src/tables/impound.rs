//! Freezing a table that cannot be trusted, and paying it out from what is kept outside its state.

use pete_shared::{
    chips::Chips,
    games::Game,
    ids::TableId,
    protocol::{Status, TableEvent},
    stored::Stored,
    tournament::Report,
};

use super::{
    TableState,
    commit::{Change, Effect},
    snapshot::Contents,
    state::{Answered, Person},
    task::Proposal,
};
use crate::{
    model::{Funding, Party, RawEvent, Reason, StepReport, Trade},
    store::{SeatRow, StoredTable, TableReport},
};

/// What is known of a table without trusting its state.
#[derive(Clone)]
pub(super) struct ImpoundedTable {
    pub game: Game,
    pub funding: Funding,
    pub tier: String,
    pub name: Option<String>,
    pub private: bool,
    pub status: Status,
    pub seats: Vec<SeatRow>,
    pub balance: Chips,
    /// From the state, if it can be read, so that a move made before the freeze is not then refused.
    pub answered: Answered,
}

impl TableState {
    pub(super) fn impounded(&self, table_id: TableId) -> ImpoundedTable {
        let seat = |person: &Person| SeatRow {
            table_id,
            seat: person.seat,
            player_id: person.player,
            checkpoint: person.checkpoint,
        };
        ImpoundedTable {
            game: self.engine.game(),
            funding: self.funding,
            tier: self.tier.clone(),
            name: self.name.clone(),
            private: self.private,
            status: self.status,
            seats: self.people.iter().map(seat).collect(),
            balance: self.chips(),
            answered: self.answered.clone(),
        }
    }
}

impl ImpoundedTable {
    pub fn new(stored: StoredTable, seats: Vec<SeatRow>, balance: Chips) -> Self {
        let state = TableState::read(stored.format, &stored.state);
        let answered = state.map(|state| state.answered).unwrap_or_default();
        let StoredTable { game, funding, tier, name, private, status, .. } = stored;
        Self { game, funding, tier, name, private, status, seats, balance, answered }
    }

    pub fn impound(self, id: TableId, reason: String) -> Proposal {
        let effects = Vec::from_iter(self.report(id, Report::Frozen));
        self.turn_to(Status::Impounded, reason, TableEvent::Impounded, effects)
    }

    /// Pays each person their checkpoint, which voids the hand that was running. The rest of the
    /// account is what the house had at the table then. The house makes good any shortfall.
    pub fn settle(self, id: TableId) -> Proposal {
        let post =
            |trade: Trade| self.funding.posting(id, trade, Reason::Impound).map(Effect::from);
        let owed: Chips = self.seats.iter().map(|row| row.checkpoint).sum();
        let mut effects: Vec<Effect> = Vec::new();
        effects.extend(post(Trade::In(Party::House, owed.above(self.balance))));
        effects.extend(post(Trade::Out(Party::House, self.balance.above(owed))));
        for row in &self.seats {
            effects.extend(post(Trade::Out(Party::Person(row.player_id), row.checkpoint)));
            effects.push(Effect::ReleaseSeat(row.player_id));
        }
        effects.push(Effect::ExpectEmpty);
        effects.extend(self.report(id, Report::Lost));
        self.turn_to(Status::Settled, String::new(), TableEvent::Settled, effects)
    }

    fn report(&self, table: TableId, report: Report) -> Option<Effect> {
        Some(Effect::Report(TableReport { tournament: self.funding.tournament()?, table, report }))
    }

    fn turn_to(
        mut self,
        status: Status,
        reason: String,
        event: TableEvent,
        mut effects: Vec<Effect>,
    ) -> Proposal {
        effects.extend(self.funding.night().map(Effect::WakeNight));
        let touched = self.seats.iter().map(|row| row.player_id).collect();
        self.status = status;
        self.seats.retain(|_| status == Status::Impounded);
        Proposal {
            change: Change::Freeze { status, reason },
            contents: Contents::Impounded(self),
            report: StepReport {
                events: vec![RawEvent::Table(event)],
                touched,
                ..StepReport::default()
            },
            effects,
        }
    }
}
