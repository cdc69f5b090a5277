//! Who sits at which table: the waiting list, changes of table, and what each table is told.

use std::time::Duration;

use pete_shared::{
    ids::TableId,
    protocol::{ApiError, NightStatus},
};

use super::Update;
use crate::{
    model::{Funding, PlayerId},
    nights::night::{TableChange, Wish},
    store::StoreError,
    tables::{Arrival, Brief, Errand, Opening},
};

impl Update<'_> {
    fn new_table_id(&self) -> TableId {
        TableId::random(&mut self.nights.node.world.seed().rng())
    }

    /// Those who wait sit at it first, and the other tables make up the rest.
    pub(super) fn add_table(&mut self) -> Result<(), StoreError> {
        self.scene.night.opening = Some(self.new_table_id());
        self.seat_from_the_list()?;
        self.even_out();
        Ok(())
    }

    /// The last to sit down are the first to move.
    pub(super) fn even_out(&mut self) {
        // Each move narrows a gap, so it ends long before everyone has moved twice.
        for _ in 0..2 * self.scene.night.seated.len() {
            let Some((from, to)) = self.scene.uneven() else { return };
            let is_there =
                |player: &PlayerId| self.scene.seat_of(*player).is_some_and(|(_, who)| !who.away);
            let Some(mover) = self.scene.bound_for(from).into_iter().max_by_key(is_there) else {
                return;
            };
            self.direct(mover, to);
        }
    }

    pub(super) fn break_table(&mut self, table: TableId) {
        for player in self.scene.bound_for(table) {
            if let Some(to) = self.scene.emptiest(Some(table)) {
                self.direct(player, to);
            }
        }
    }

    /// They go as soon as they are in no hand.
    pub(super) fn direct(&mut self, player: PlayerId, to: TableId) {
        let is_there = self.scene.table_of(player) == Some(to);
        let moves = &mut self.scene.night.moves;
        moves.retain(|change| change.player != player);
        moves.extend((!is_there).then_some(TableChange { player, to }));
    }

    /// Drops what is asked by people who have since got up, or been banned.
    pub(super) fn forget_the_gone(&mut self) {
        let scene = &self.scene;
        let gone = scene.night.seated.iter().copied().filter(|who| scene.table_of(*who).is_none());
        let banned =
            scene.night.guests_who(|guest| scene.row(guest.player).is_some_and(|row| row.banned));
        let gone: Vec<PlayerId> = gone.collect();
        let night = &mut self.scene.night;
        night.seated.retain(|who| !gone.contains(who));
        gone.into_iter().chain(banned).for_each(|player| night.withdraw(player));
    }

    pub(super) fn change_tables(&mut self) -> Result<(), StoreError> {
        for TableChange { player, to } in self.scene.night.moves.clone() {
            let Some((from, &sitter)) = self.scene.seat_of(player) else { continue };
            let (from, is_frozen) = (from.id, from.frozen);
            if sitter.in_hand {
                continue;
            }
            self.scene.night.moves.retain(|change| change.player != player);
            let has_chair = self.scene.table(to).is_some_and(|table| table.free > 0);
            if !is_frozen && (has_chair || self.scene.night.opening == Some(to)) {
                self.send(from, Errand::Lift(player))?;
                let (name, chips) = (self.scene.name(player), sitter.stack);
                self.seat(to, Arrival { player, name, seat: None, chips, is_moving: true })?;
            }
        }
        Ok(())
    }

    pub(super) fn seat_those_waiting(&mut self) -> Result<(), StoreError> {
        if self.scene.open_tables().is_empty() {
            self.scene.night.opening = Some(self.new_table_id());
        }
        self.seat_from_the_list()?;
        let night = &mut self.scene.night;
        night.opening.take_if(|table| night.moves.iter().all(|change| change.to != *table));
        Ok(())
    }

    /// Someone who has gone to another game keeps their place, and is passed over until they are free.
    fn seat_from_the_list(&mut self) -> Result<(), StoreError> {
        for Wish { player, amount, table, seat } in self.scene.night.waiting.clone() {
            let wished = table.filter(|table| self.scene.room_at(*table) > 0);
            let Some(to) = wished.or(self.scene.emptiest(None)) else { break };
            if self.scene.row(player).is_some_and(|row| !row.in_game) {
                self.scene.night.waiting.retain(|wish| wish.player != player);
                let name = self.scene.name(player);
                self.seat(to, Arrival { player, name, seat, chips: amount, is_moving: false })?;
                self.scene.night.seated.push(player);
                self.newly_seated.push(player);
            }
        }
        Ok(())
    }

    /// A table is made by the first person who reaches it.
    fn seat(&mut self, table: TableId, arrival: Arrival) -> Result<(), StoreError> {
        if self.scene.night.opening.take_if(|opening| *opening == table).is_none() {
            return self.send(table, Errand::Seat(arrival));
        }
        let (night, terms) = (&self.scene.night, &self.scene.night.terms);
        let span = |seconds: u32| Duration::from_secs(seconds.into());
        let opening = Opening {
            engine: terms.open(self.nights.node.world.seed())?,
            level: terms.level().map_err(ApiError::from)?,
            funding: Funding::Night(night.id),
            name: Some(night.name.clone()),
            private: true,
            auto_deal: terms.auto_deal != Some(false),
            turn: terms.turn_seconds.map_or(self.nights.turn, span),
            time_bank: span(terms.time_bank_seconds.unwrap_or(0)),
            host_name: arrival.name.clone(),
            buy_in: arrival.chips,
        };
        let brief = self.brief(table);
        self.floor.open(table, (&opening, brief), &arrival)?;
        self.scene.tables = self.floor.sketches();
        Ok(())
    }

    fn brief(&self, table: TableId) -> Brief {
        let (scene, night) = (&self.scene, &self.scene.night);
        let is_here = |player: &PlayerId| scene.table_of(*player) == Some(table);
        let is_free = |wish: &Wish| scene.row(wish.player).is_some_and(|row| !row.in_game);
        Brief {
            felt: scene.club.as_ref().map(|club| club.felt),
            hosts: night.guests_who(|guest| guest.host),
            started: night.status != NightStatus::Planned,
            paused: night.paused,
            ending: night.closing.is_some(),
            approve: night.approves(),
            buy_in: scene.buy_in(),
            others_wait: night.waiting.iter().any(is_free),
            moving: night.moves.iter().map(|change| change.player).filter(is_here).collect(),
            rebuying: night
                .requests
                .iter()
                .map(|asked| asked.wish.player)
                .filter(is_here)
                .collect(),
            quiet: night.quiet,
            muted: night.guests_who(|guest| guest.muted),
            barred: night.guests_who(|guest| guest.barred),
        }
    }

    /// A table that hears of others waiting may free a chair, which one of them then takes.
    pub(super) fn brief_tables(&mut self) -> Result<(), StoreError> {
        let people = |update: &Self| -> usize {
            update.scene.tables.iter().map(|table| table.people.len()).sum()
        };
        let before = people(self);
        for table in self.live_tables() {
            let brief = self.brief(table);
            if !self.floor.has_heard(table, &brief) {
                self.send(table, Errand::Brief(brief))?;
            }
        }
        if people(self) < before { self.tend() } else { Ok(()) }
    }
}
