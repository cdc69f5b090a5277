//! What one connection is told of the tournament that it watches, and of its table's.

use std::sync::Arc;

use pete_shared::{
    ids::{ChatId, TournamentId, TournamentRef},
    protocol::{ApiError, OwnEntry, ServerMessage, TournamentView},
};

use super::{Feed, told::Told};
use crate::{
    actions::Casino,
    auth::{Place, shut_out},
    store::queries,
    tournaments::{Asker, Facts, Watching},
};

fn latest(watching: &mut Watching) -> Option<Arc<Facts>> {
    watching.value.borrow_and_update().as_ref().map(|paced| paced.facts.clone())
}

/// A tournament's page.
pub(super) struct TournamentFeed {
    named: TournamentRef,
    watching: Option<(TournamentId, Watching)>,
    told: Told,
}

impl TournamentFeed {
    pub async fn open(casino: &Casino, named: TournamentRef) -> Result<Self, ApiError> {
        let watching = match named.id() {
            Ok(id) => Some((id, casino.tournaments.watch(id).await?)),
            Err(_) => None,
        };
        Ok(Self { named, watching, told: Told::default() })
    }

    /// Dropping the wait loses nothing.
    pub async fn changed(&mut self) {
        match &mut self.watching {
            Some((_, watching)) => drop(watching.value.changed().await),
            None => std::future::pending().await,
        }
    }

    /// Whatever is new to this viewer. They are admitted afresh each time.
    pub async fn news(
        &mut self,
        casino: &Casino,
        asker: Asker,
    ) -> Result<Vec<ServerMessage>, ApiError> {
        let player = asker.who.player;
        let found =
            self.watching.as_mut().and_then(|(id, watching)| Some((*id, latest(watching)?)));
        let club = match &found {
            Some((id, facts)) if facts.is_in_a_club() => {
                let place = Place::Tournament(*id);
                queries!(casino.store.read, db => shut_out(&mut db, player, place).await).await?
            }
            _ => None,
        };
        let Some((tournament, facts)) = found.filter(|_| club.is_none()) else {
            let refusal = ServerMessage::NoTournament { tournament: self.named.clone(), club };
            return Ok(Vec::from_iter(self.told.unless_told(refusal)));
        };
        let view = facts.view_for(asker, TournamentView::ENTRIES_PUSHED);
        let view = self.told.unless_told(ServerMessage::Tournament(view.into()));
        let chat = self.told.new_lines(|after| facts.chat_for(player, after));
        Ok(view
            .into_iter()
            .chain(chat.map(|chat| ServerMessage::TournamentChat { tournament, chat }))
            .collect())
    }
}

/// The tournament of the caller's own table, or else of the one that is followed.
pub(super) struct EntryFeed {
    id: TournamentId,
    watching: Watching,
}

impl EntryFeed {
    /// Dropping the wait loses nothing.
    pub async fn changed(&mut self) {
        self.watching.value.changed().await.ok();
    }
}

/// What the connection has been told that an [`EntryFeed`] adds to.
#[derive(Default)]
pub(super) struct EntryTold {
    /// That of the caller's own table.
    pub tournament: Option<TournamentId>,
    pub entries: Vec<OwnEntry>,
    /// The last line of the followed table's chat.
    pub chat: ChatId,
}

impl Feed {
    fn asker(&self) -> Asker {
        Asker { who: self.who, table: self.own_table }
    }

    pub(super) async fn tell_tournament(&mut self) -> Result<(), ApiError> {
        let asker = self.asker();
        if let Some(tournament) = &mut self.tournament {
            self.told.extend(tournament.news(&self.casino, asker).await?);
        }
        Ok(())
    }

    pub(super) fn followed_tournament(&self) -> Option<TournamentId> {
        self.following.as_ref()?.snapshot.funding().tournament()
    }

    /// Call whenever the caller's table, or the followed one, may have changed.
    pub(super) async fn mind_entry(&mut self) -> Result<(), ApiError> {
        let wanted = self.entry_told.tournament.or(self.followed_tournament());
        if wanted != self.entry.as_ref().map(|entry| entry.id) {
            self.entry = match wanted {
                Some(id) => {
                    Some(EntryFeed { id, watching: self.casino.tournaments.watch(id).await? })
                }
                None => None,
            };
            self.tell_entry();
        }
        Ok(())
    }

    pub(super) fn tell_entry(&mut self) {
        let Some(EntryFeed { id, watching }) = &mut self.entry else { return };
        let (id, Some(facts)) = (*id, latest(watching)) else { return };
        let now = facts.entry_for(self.asker());
        let told = self.entry_told.entries.iter_mut().find(|entry| entry.tournament == id);
        // A change of table comes with a `sync`, which knows where they are seated now.
        if let Some((told, now)) =
            told.zip(now).filter(|(told, now)| *told != now && told.table == now.table)
        {
            told.clone_from(&now);
            self.told.push(ServerMessage::Entry(now.into()));
        }
        if let Some(table) =
            self.following.as_ref().filter(|_| self.followed_tournament() == Some(id))
        {
            let chat = facts.chat_for(self.who.player, self.entry_told.chat);
            if let Some(last) = chat.last() {
                self.entry_told.chat = last.id;
                self.told.push(ServerMessage::Chat { table: table.snapshot.id, chat });
            }
        }
    }
}
