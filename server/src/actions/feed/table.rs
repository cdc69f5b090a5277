//! The table that a feed follows.

use std::sync::Arc;

use pete_shared::{
    ids::{NoSuchTable, TableRef, Version},
    protocol::{ApiError, ErrorCode, ServerMessage},
};

use super::Feed;
use crate::{
    actions::watching,
    store::Talk,
    tables::{Snapshot, Subscription},
};

impl Feed {
    /// A club can close, or lose a member, while one of its tables is followed.
    pub(super) async fn check_admission(&mut self) -> Result<(), ApiError> {
        let Some(Subscription { snapshot, .. }) = &self.following else { return Ok(()) };
        match self.casino.tables.admit(snapshot, self.who.player).await {
            Err(refusal) if refusal.code == ErrorCode::Forbidden => {
                self.told.push(ServerMessage::Gone { table: snapshot.id.into() });
                self.following = None;
                Ok(())
            }
            admitted => admitted,
        }
    }

    /// Starts afresh on the table that should be followed: its view, then its chat.
    pub(super) async fn follow(&mut self) -> Result<(), ApiError> {
        self.follow_table(self.watched.clone().or(self.own_table.map(TableRef::from))).await
    }

    pub(super) async fn follow_table(&mut self, target: Option<TableRef>) -> Result<(), ApiError> {
        let Some(target) = target else {
            self.following = None;
            return Ok(());
        };
        let found = match target.id() {
            Ok(id) => self.casino.tables.look(id, self.who).await,
            Err(NoSuchTable) => Err(NoSuchTable.into()),
        };
        let look = match found {
            Err(error) if matches!(error.code, ErrorCode::NotFound | ErrorCode::Forbidden) => {
                self.following = None;
                self.told.push(ServerMessage::Gone { table: target });
                return Ok(());
            }
            look => look?,
        };
        let (table, funding) = (look.snapshot.id, look.snapshot.funding());
        if self.following.as_ref().is_some_and(|old| old.snapshot.id == table) {
            self.tell_steps_up_to(look.snapshot.version);
        }
        self.told.push(ServerMessage::Frame(Box::new(look.snapshot.view_for(self.who))));
        if self.tells_next_deal {
            self.told.extend(look.snapshot.next_deal_for(self.who, None));
        }
        self.following = Some(look);
        let chat = watching::lines(&self.casino, self.who.player, Talk::at(table, funding)).await?;
        self.entry_told.chat = chat.last().map(|line| line.id).unwrap_or_default();
        self.told.push(ServerMessage::Chat { table, chat });
        Ok(())
    }

    /// Tells the steps that are waiting, so that a view of `version` does not overtake them. A
    /// feed that has lost steps is left for [`next`](Self::next) to notice.
    pub(super) fn tell_steps_up_to(&mut self, version: Version) {
        let behind =
            |table: &&mut Subscription| table.snapshot.version < version && !table.has_lost_steps();
        while let Some(Ok(step)) =
            self.following.as_mut().filter(behind).map(|table| table.steps.try_recv())
        {
            self.tell_step(step);
        }
    }

    pub(super) fn tell_step(&mut self, snapshot: Arc<Snapshot>) {
        let who = self.who;
        self.told.push(ServerMessage::Frame(Box::new(snapshot.step_for(who))));
        let chat = snapshot.chat_for(who);
        if !chat.is_empty() {
            self.told.push(ServerMessage::Chat { table: snapshot.id, chat });
        }
        if let Some(table) = &mut self.following {
            if self.tells_next_deal {
                self.told.extend(snapshot.next_deal_for(who, Some(&table.snapshot)));
            }
            table.snapshot = snapshot;
        }
    }
}
