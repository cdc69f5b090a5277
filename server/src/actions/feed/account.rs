//! The caller's own state, and what follows for a feed from a change of seat.

use pete_shared::{
    ids::{TableId, TableRef, Version},
    protocol::{ApiError, ServerMessage, Status},
};

use super::Feed;
use crate::{
    actions::state,
    tables::{Onlooker, Subscription},
};

impl Feed {
    pub(super) async fn tell_account(&mut self) -> Result<(), ApiError> {
        self.check_credential().await?;
        let (table_before, before) = (self.own_table, self.who);
        let tournament_before = self.entry_told.tournament;
        self.sync().await?;
        self.tell_night().await?;
        self.tell_tournament().await?;
        // Whoever was looking at their own table in a tournament goes with their chips.
        let is_same_tournament =
            tournament_before.is_some() && tournament_before == self.entry_told.tournament;
        if is_same_tournament && self.watched == table_before.map(TableRef::from) {
            self.watched = self.own_table.map(TableRef::from);
        }
        self.tell_orders().await?;
        let settled =
            self.following.as_ref().is_none_or(|table| table.snapshot.status() == Status::Settled);
        // Their seat decides which table is followed, or whether they could join it.
        let moved = (self.own_table, self.who.in_game) != (table_before, before.in_game);
        let is_out = tournament_before.is_some() && self.watched.is_none() && !self.who.in_game;
        let has_changed_tables =
            is_same_tournament && self.watched == self.own_table.map(TableRef::from);
        if moved && is_out && !settled {
            self.follow_table(table_before.map(TableRef::from)).await?;
        } else if moved && (has_changed_tables || !(self.watched.is_some() && settled)) {
            self.follow().await?;
        } else if let Some(Subscription { snapshot, .. }) = &self.following
            && snapshot.hindrance_for(before) != snapshot.hindrance_for(self.who)
        {
            self.told.push(ServerMessage::Frame(Box::new(snapshot.view_for(self.who))));
        }
        self.mind_entry().await?;
        if moved { self.mind_own_table().await } else { Ok(()) }
    }

    /// A turn at the caller's own table comes as a `sync`, unless that table's frames tell of it.
    pub(super) async fn mind_own_table(&mut self) -> Result<(), ApiError> {
        let is_elsewhere = |own: &TableId| {
            self.watched.as_ref().is_some_and(|table| table.id().ok() != Some(*own))
        };
        let own = self.own_table.filter(is_elsewhere);
        self.own_turn.mind(&self.casino.tables, own, self.who).await?;
        if self.own_turn.is_stale(self.who) {
            Box::pin(self.tell_account()).await?;
        }
        Ok(())
    }

    pub(super) async fn sync(&mut self) -> Result<(), ApiError> {
        if let Some(caller) = &self.caller {
            let state = state(&self.casino, caller, None).await?;
            self.own_table = state.table.as_ref().map(|table| table.id);
            self.who = Onlooker::of(Some(caller), state.game.is_some()).with_wallet_of(&state);
            self.own_turn.note(&state);
            self.entry_told.tournament =
                state.table.as_ref().and_then(|table| Some(table.tournament?.id));
            self.entry_told.entries.clone_from(&state.tournaments);
            self.tell_steps_up_to(Version(u32::MAX));
            self.told.push(ServerMessage::Sync(Box::new(state)));
        }
        Ok(())
    }
}
