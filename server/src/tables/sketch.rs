//! A night's tables in outline, which is all that the night decides by.

use pete_shared::{
    chips::Chips,
    ids::{HandNo, NightId, TableId},
    stored::Unreadable,
};

use super::{TableState, state::Unloadable};
use crate::{
    model::PlayerId,
    store::{Db, SeatRow, StoreError, StoredTable},
};

#[derive(Clone, Debug)]
pub struct Sketch {
    pub id: TableId,
    /// 0 if it is frozen.
    pub number: u8,
    pub seats: u8,
    pub free: u8,
    pub hand_no: HandNo,
    /// It is impounded or about to be, so the night can only wait for an admin to settle it.
    pub frozen: bool,
    pub people: Vec<Sitter>,
}

#[derive(Clone, Copy, Debug)]
pub struct Sitter {
    pub player: PlayerId,
    /// As of the last hand's end.
    pub stack: Chips,
    /// What a top-up may add.
    pub room: Chips,
    pub away: bool,
    pub in_hand: bool,
}

fn count(things: usize) -> u8 {
    things.try_into().unwrap_or(u8::MAX)
}

impl Sketch {
    pub(super) fn of(id: TableId, state: &TableState) -> Self {
        let (engine, chairs) = (&state.engine, state.engine.chairs());
        let people = state.people.iter().map(|who| Sitter {
            player: who.player,
            stack: who.checkpoint,
            room: chairs.max_top_up(who.seat).above(who.queued),
            away: !who.waiting && chairs.is_away(who.seat),
            in_hand: !who.waiting && engine.dealt_in(who.seat),
        });
        Self {
            id,
            number: state.night.as_ref().map_or(0, |night| night.number),
            seats: count(chairs.count()),
            free: count(state.free_seats().count()),
            hand_no: engine.hand_no(),
            frozen: false,
            people: people.collect(),
        }
    }

    pub(super) fn frozen(id: TableId, seats: &[SeatRow]) -> Self {
        let sitter = |row: &SeatRow| Sitter {
            player: row.player_id,
            stack: row.checkpoint,
            room: Chips::ZERO,
            away: true,
            in_hand: false,
        };
        let people: Vec<Sitter> = seats.iter().map(sitter).collect();
        let (seats, hand_no) = (count(people.len()), HandNo::default());
        Self { id, number: 0, seats, free: 0, hand_no, frozen: true, people }
    }

    pub fn sitter(&self, player: PlayerId) -> Option<&Sitter> {
        self.people.iter().find(|who| who.player == player)
    }
}

/// `None` if the table is impounded, or its state is damaged.
pub(super) fn trusted(stored: &StoredTable) -> Result<Option<TableState>, StoreError> {
    match TableState::load(stored) {
        _ if stored.impound_reason.is_some() => Ok(None),
        Err(newer @ Unloadable::Unreadable(Unreadable::Newer)) => {
            Err(StoreError::failed(&format!("table {}: {newer}", stored.id)))
        }
        loaded => Ok(loaded.ok()),
    }
}

pub async fn sketches(db: &mut Db<'_, '_>, night: NightId) -> Result<Vec<Sketch>, StoreError> {
    let mut found: Vec<Sketch> = Vec::new();
    for stored in db.tables_at(night).await? {
        found.push(match trusted(&stored)? {
            Some(state) => Sketch::of(stored.id, &state),
            None => Sketch::frozen(stored.id, &db.seats_at(stored.id).await?),
        });
    }
    found.sort_by_key(|table| table.number);
    Ok(found)
}
