//! A night together with its guests and tables, which is what its rights and views are made from.

use pete_shared::{chips::Chips, ids::TableId, protocol::THE_HOUSE, table::BuyIn};

use super::Night;
use crate::{
    model::PlayerId,
    store::{ClubRow, Db, GuestRow, StoreError},
    tables::{Sitter, Sketch, distinct},
};

pub struct Scene {
    pub night: Night,
    pub club: Option<ClubRow>,
    /// In the night's own order, with names that tell them apart.
    guests: Vec<GuestRow>,
    pub tables: Vec<Sketch>,
    has_plays: bool,
}

impl Scene {
    pub async fn read(
        db: &mut Db<'_, '_>,
        night: Night,
        tables: Vec<Sketch>,
    ) -> Result<Self, StoreError> {
        let mut guests: Vec<GuestRow> = Vec::new();
        for row in db.guests(night.id).await? {
            let taken = guests.iter().map(|guest| guest.name.as_str()).chain([THE_HOUSE]);
            let name = distinct(&row.name, taken);
            guests.push(GuestRow { name, ..row });
        }
        guests
            .sort_by_key(|row| night.guests.iter().position(|guest| guest.player == row.player_id));
        let club = db.club_of_night(night.id).await?;
        Ok(Self { has_plays: db.has_plays(night.id).await?, night, club, guests, tables })
    }

    pub fn row(&self, player: PlayerId) -> Option<&GuestRow> {
        self.guests.iter().find(|row| row.player_id == player)
    }

    pub fn name(&self, player: PlayerId) -> String {
        self.row(player).map(|row| row.name.clone()).unwrap_or_default()
    }

    pub fn has_dealt(&self) -> bool {
        self.has_plays || self.tables.iter().any(|table| table.hand_no.0 > 0)
    }

    pub fn table(&self, id: TableId) -> Option<&Sketch> {
        self.tables.iter().find(|table| table.id == id)
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<(&Sketch, &Sitter)> {
        self.tables.iter().find_map(|table| Some((table, table.sitter(player)?)))
    }

    pub fn table_of(&self, player: PlayerId) -> Option<TableId> {
        self.seat_of(player).map(|(table, _)| table.id)
    }

    /// The tables that can take people, with one that a host has added and nobody has reached.
    pub fn open_tables(&self) -> Vec<TableId> {
        let live = self.tables.iter().filter(|table| !table.frozen).map(|table| table.id);
        live.chain(self.night.opening).collect()
    }

    /// Who will be at a table once every change of tables is made, the longest seated first.
    pub fn bound_for(&self, table: TableId) -> Vec<PlayerId> {
        let heading = |player: PlayerId| self.night.destination(player).or(self.table_of(player));
        self.night.seated.iter().copied().filter(|who| heading(*who) == Some(table)).collect()
    }

    /// The chairs at a table that are free, and that nobody is on their way to.
    pub fn room_at(&self, table: TableId) -> usize {
        let free = match self.table(table) {
            Some(table) => table.free,
            None if self.night.opening == Some(table) => self.night.terms.seats(),
            None => 0,
        };
        let coming = self.night.moves.iter().filter(|change| change.to == table).count();
        usize::from(free).saturating_sub(coming)
    }

    /// Of the tables with room, other than `except`, the one with the fewest people.
    pub fn emptiest(&self, except: Option<TableId>) -> Option<TableId> {
        let others = self.open_tables().into_iter().filter(|table| Some(*table) != except);
        let with_room = others.filter(|table| self.room_at(*table) > 0);
        with_room.min_by_key(|table| self.bound_for(*table).len())
    }

    /// A table and an emptier one that it could spare a player for.
    pub fn uneven(&self) -> Option<(TableId, TableId)> {
        let count = |table: &TableId| self.bound_for(*table).len();
        let (from, to) = (self.open_tables().into_iter().max_by_key(count)?, self.emptiest(None)?);
        (count(&from) > count(&to) + 1).then_some((from, to))
    }

    pub fn buy_in(&self) -> BuyIn {
        self.night.terms.buy_in().unwrap_or(BuyIn::new(0, 0))
    }

    /// Someone who comes back brings at least the stack that they left with.
    pub fn buy_in_for(&self, player: Option<PlayerId>) -> BuyIn {
        let usual = self.buy_in();
        match player.and_then(|player| self.row(player)?.left_with) {
            Some(left) if !left.is_zero() => BuyIn { min: left, max: usual.max.max(left) },
            _ => usual,
        }
    }

    pub fn rebuy_for(&self, player: PlayerId) -> BuyIn {
        let max = self.seat_of(player).map_or(Chips::ZERO, |(_, sitter)| sitter.room);
        BuyIn { min: max.min(Chips::new(1)), max }
    }

    /// While no host is at a table and playing, the longest-seated player who is.
    pub fn stand_in(&self) -> Option<PlayerId> {
        let is_there = |player: &PlayerId| self.seat_of(*player).is_some_and(|(_, who)| !who.away);
        let no_host = !self.night.guests_who(|guest| guest.host).iter().any(is_there);
        self.night.seated.iter().copied().find(is_there).filter(|_| no_host)
    }
}
