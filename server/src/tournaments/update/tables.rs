//! The director's orders to its tables.

use std::time::Duration;

use pete_shared::{
    chips::Chips,
    games::Engine,
    ids::TableId,
    table::{Blinds, Level},
    tournament::{Cue, Entrant, EntryNo},
};

use super::Update;
use crate::{
    model::{Funding, PlayerId},
    store::{Db, StoreError},
    tables::{Direction, Opening},
};

impl Update<'_> {
    /// A table that is damaged fails the update, since the director has yet to hear that it is frozen.
    pub(super) async fn load(
        &mut self,
        db: &mut Db<'_, '_>,
        table: TableId,
    ) -> Result<(), StoreError> {
        if !self.floor.load(db, table).await? {
            self.aftermath.damaged = Some(table);
            return Err(StoreError::failed(&format!("table {table} cannot be stepped")));
        }
        Ok(())
    }

    fn empty_game(&self) -> Result<Engine, StoreError> {
        Ok(self.scene.tournament.details.terms.open(self.runtime.node.world.seed())?)
    }

    /// Whether a person is seated with their chips. One who is not is called to them.
    async fn comes(&mut self, db: &mut Db<'_, '_>, entrant: &Entrant) -> Result<bool, StoreError> {
        let Some(player) = entrant.player.map(PlayerId::from) else { return Ok(false) };
        let is_free = db.is_free_to_sit(player).await?;
        if is_free {
            self.seated.push(player);
        } else {
            db.set_called((self.id, player), true).await?;
        }
        Ok(is_free)
    }

    pub(super) async fn open(
        &mut self,
        db: &mut Db<'_, '_>,
        table: TableId,
        (number, cue): (u32, Cue),
        entrants: Vec<Entrant>,
    ) -> Result<(), StoreError> {
        let mut arriving = Vec::new();
        for entrant in entrants {
            let comes = self.comes(db, &entrant).await?;
            arriving.push((entrant, comes));
        }
        let (details, span) =
            (&self.scene.tournament.details, |seconds: u32| Duration::from_secs(seconds.into()));
        let opening = Opening {
            engine: self.empty_game()?,
            level: Level::Own(Blinds { small: cue.blinds.small, big: cue.blinds.big }),
            funding: Funding::Tournament(self.id),
            name: Some(details.name.clone()),
            private: true,
            auto_deal: true,
            turn: details.terms.turn_seconds.map_or(self.runtime.turn, span),
            time_bank: span(details.terms.time_bank_seconds.unwrap_or(0)),
            host_name: String::new(),
            buy_in: Chips::ZERO,
        };
        let felt = self.scene.club.as_ref().map(|club| club.felt);
        self.floor.open_for_tournament((table, &opening), (number, felt, cue), arriving)
    }

    pub(super) async fn seat(
        &mut self,
        db: &mut Db<'_, '_>,
        table: TableId,
        entrant: Entrant,
    ) -> Result<(), StoreError> {
        self.load(db, table).await?;
        let comes = self.comes(db, &entrant).await?;
        self.floor.direct(table, Direction::Enter(entrant, comes))
    }

    pub(super) async fn move_entry(
        &mut self,
        db: &mut Db<'_, '_>,
        entry: EntryNo,
        from: TableId,
        to: TableId,
    ) -> Result<(), StoreError> {
        self.load(db, from).await?;
        self.load(db, to).await?;
        self.floor.move_entry(entry, from, to)
    }

    pub(super) async fn cue(
        &mut self,
        db: &mut Db<'_, '_>,
        table: TableId,
        cue: Cue,
    ) -> Result<(), StoreError> {
        self.load(db, table).await?;
        self.floor.direct(table, Direction::Cue(cue))
    }

    pub(super) async fn close(
        &mut self,
        db: &mut Db<'_, '_>,
        table: TableId,
    ) -> Result<(), StoreError> {
        self.load(db, table).await?;
        self.floor.direct(table, Direction::Close(self.empty_game()?))
    }

    /// Seats someone who is in no game with their chips, if those are at a table that can take them.
    pub(super) async fn bring(
        &mut self,
        db: &mut Db<'_, '_>,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        let table = self.scene.entry_of(Some(player)).and_then(|entry| entry.table);
        db.set_called((self.id, player), false).await?;
        match table.filter(|_| !self.seated.contains(&player)) {
            Some(table) if self.floor.load(db, table).await? => {
                self.seated.push(player);
                self.floor.direct(table, Direction::Come(player))
            }
            _ => Ok(()),
        }
    }
}
