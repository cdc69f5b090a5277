//! Everything that one connection is told, whichever door it came through.

mod account;
mod crash;
mod night;
mod own_turn;
mod rooms;
mod table;
mod told;
mod tournament;

use std::{future::pending, sync::Arc};

use futures::{FutureExt, future::Either};
use pete_shared::{
    adventure::Edition,
    ids::{TableId, TableRef},
    protocol::{ApiError, Hello, PROTOCOL_VERSION, ServerMessage, Status, TableSummary, Watch},
};
use tokio::sync::{broadcast::error::RecvError, watch};

use self::{
    crash::CrashFeed,
    night::NightFeed,
    own_turn::OwnTurn,
    tournament::{EntryFeed, EntryTold, TournamentFeed},
};
use super::{Casino, accounts::is_admin, lobby, presence::HereFeed, signin_required};
use crate::{
    adventure::board,
    auth::Caller,
    plumbing::Subscriber,
    store::queries,
    tables::{Onlooker, Snapshot, Subscription},
};

pub struct Feed {
    casino: Arc<Casino>,
    caller: Option<Caller>,
    account: Option<Subscriber>,
    own_table: Option<TableId>,
    who: Onlooker,
    own_turn: OwnTurn,
    watched: Option<TableRef>,
    tells_next_deal: bool,
    /// The followed table, with the last snapshot that was told.
    following: Option<Subscription>,
    lobby: Option<watch::Receiver<Vec<TableSummary>>>,
    crash: Option<Box<CrashFeed>>,
    adventure: Option<watch::Receiver<Edition>>,
    here: Option<Box<HereFeed>>,
    night: Option<Box<NightFeed>>,
    tournament: Option<Box<TournamentFeed>>,
    entry: Option<EntryFeed>,
    entry_told: EntryTold,
    told: Vec<ServerMessage>,
}

/// Something that [`Feed::tell`] can turn into messages.
pub enum News {
    Step(Arc<Snapshot>),
    /// Steps were missed, or the table's task has ended.
    LostTrack,
    /// The caller's own table has moved, while another is followed.
    OwnStep,
    LostOwnTrack,
    Account,
    Lobby,
    Here,
    Crash,
    Adventure,
    Night,
    Tournament,
    /// The tournament of the caller's table, or of the followed one, has changed.
    Entry,
}

impl Feed {
    /// Its first messages are ready to [`take`](Self::take).
    pub async fn open(
        casino: Arc<Casino>,
        caller: Option<Caller>,
        watch: Watch,
    ) -> Result<Self, ApiError> {
        let hello = Hello {
            protocol: PROTOCOL_VERSION,
            now_ms: casino.world.now(),
            bank: casino.settings.bank,
            account: caller.as_ref().map(Caller::account),
            features: casino.settings.features(),
            build: None,
        };
        let mut feed = Self {
            account: caller.as_ref().map(|caller| casino.node.notifier.subscribe(caller.id())),
            who: Onlooker::of(caller.as_ref(), false),
            casino,
            caller,
            own_table: None,
            watched: None,
            tells_next_deal: false,
            following: None,
            lobby: None,
            crash: None,
            adventure: None,
            here: None,
            night: None,
            tournament: None,
            entry: None,
            entry_told: EntryTold::default(),
            own_turn: OwnTurn::default(),
            told: vec![ServerMessage::Hello(hello)],
        };
        feed.sync().await?;
        feed.watch(watch).await?;
        Ok(feed)
    }

    pub fn caller(&self) -> Option<&Caller> {
        self.caller.as_ref()
    }

    pub fn is_in_game(&self) -> bool {
        self.who.in_game
    }

    /// The messages to send, in order.
    pub fn take(&mut self) -> Vec<ServerMessage> {
        std::mem::take(&mut self.told)
    }

    pub async fn watch(&mut self, watch: Watch) -> Result<(), ApiError> {
        (self.watched, self.tells_next_deal) = (watch.table, watch.next_deal);
        self.follow().await?;
        self.mind_own_table().await?;
        Box::pin(self.mind_entry()).await?;
        let casino = &self.casino;
        (self.lobby, self.crash, self.adventure) = (None, None, None);
        if watch.lobby {
            self.lobby = Some(casino.lobby.watch(lobby::front_room(casino)).await?);
        }
        if watch.crash {
            self.crash = Some(CrashFeed::open(casino, watch.crash_changes).await?.into());
        }
        if watch.adventure && casino.settings.features().adventure {
            self.adventure =
                Some(casino.adventure.edition.watch(board::edition(&casino.adventure)).await?);
        }
        self.here = match watch.here {
            true => Some(HereFeed::open(casino, self.who.player).await?.into()),
            false => None,
        };
        self.night = match watch.night {
            Some(night) => Some(NightFeed::open(casino, night).await?.into()),
            None => None,
        };
        self.tournament = match watch.tournament {
            Some(tournament) => Some(TournamentFeed::open(casino, tournament).await?.into()),
            None => None,
        };
        self.tell_night().await?;
        self.tell_tournament().await?;
        self.tell_lobby();
        self.tell_here();
        self.tell_crash();
        self.tell_edition();
        self.tell_orders().await
    }

    /// Waits for news. Dropping the wait loses none. A table's step comes before the change of
    /// wallet or seat that it made.
    pub async fn next(&mut self) -> News {
        let (following, account, lobby) = (&mut self.following, &mut self.account, &mut self.lobby);
        tokio::select! {
            biased;
            step = when(following.as_mut().map(|table| table.steps.recv())) => match step {
                Ok(snapshot) => News::Step(snapshot),
                Err(RecvError::Lagged(_) | RecvError::Closed) => News::LostTrack,
            },
            () = when(account.as_mut().map(Subscriber::changed)) => News::Account,
            kept = self.own_turn.moved() => if kept { News::OwnStep } else { News::LostOwnTrack },
            () = when_rarely(self.night.as_mut().map(|night| night.changed())) => News::Night,
            () = when_rarely(self.entry.as_mut().map(EntryFeed::changed)) => News::Entry,
            () = when_rarely(self.tournament.as_mut().map(|page| page.changed())) => News::Tournament,
            _ = when_rarely(lobby.as_mut().map(watch::Receiver::changed)) => News::Lobby,
            _ = when_rarely(self.here.as_mut().map(|here| here.list.changed())) => News::Here,
            _ = when_rarely(self.crash.as_mut().map(|crash| crash.room.changed())) => News::Crash,
            _ = when_rarely(self.adventure.as_mut().map(watch::Receiver::changed)) => News::Adventure,
        }
    }

    /// After an error the feed may have missed something, so the connection must end.
    pub async fn tell(&mut self, news: News) -> Result<(), ApiError> {
        // What reads the store is boxed, so that a waiting connection does not hold its memory.
        if self.following.as_ref().is_some_and(|table| table.snapshot.may_be_closed()) {
            Box::pin(self.check_admission()).await?;
        }
        match news {
            News::Step(_) if self.following.is_none() => {}
            News::Step(snapshot) => self.tell_step(snapshot),
            News::Night => Box::pin(self.tell_night()).await?,
            News::Tournament => Box::pin(self.tell_tournament()).await?,
            News::Entry => self.tell_entry(),
            News::LostTrack => match self.following.take() {
                Some(table) if table.snapshot.status() == Status::Settled => {}
                _ => Box::pin(self.follow()).await?,
            },
            News::OwnStep if self.own_turn.is_stale(self.who) => {
                Box::pin(self.tell_account()).await?
            }
            News::OwnStep => {}
            News::LostOwnTrack => {
                Box::pin(self.tell_account()).await?;
                Box::pin(self.mind_own_table()).await?;
            }
            News::Account => Box::pin(self.tell_account()).await?,
            News::Lobby => self.tell_lobby(),
            News::Here => self.tell_here(),
            News::Crash => self.tell_crash(),
            News::Adventure => self.tell_edition(),
        }
        Ok(())
    }

    async fn tell_night(&mut self) -> Result<(), ApiError> {
        if let Some(night) = &mut self.night {
            self.told.extend(night.news(&self.casino, self.who).await?);
        }
        Ok(())
    }

    /// Tells whatever news is waiting.
    pub async fn catch_up(&mut self) -> Result<(), ApiError> {
        while let Some(news) = tokio::task::unconstrained(self.next()).now_or_never() {
            self.tell(news).await?;
        }
        Ok(())
    }

    /// Fails once the caller has signed out, their token has been revoked, or they have been banned,
    /// made an admin, or the reverse. It also learns of a new name.
    pub async fn check_credential(&mut self) -> Result<(), ApiError> {
        let Some(caller) = &mut self.caller else { return Ok(()) };
        let (casino, (hash, kind)) = (&*self.casino, caller.credential);
        let now = casino.world.now();
        let holder = queries!(casino.store.read, db => db.credential_holder(hash, kind, now).await);
        let holder = holder.await?.ok_or_else(signin_required)?;
        if (holder.banned, is_admin(casino, &holder)) != (caller.banned, caller.admin) {
            return Err(signin_required());
        }
        caller.player = holder.player;
        Ok(())
    }
}

/// Waits for ever if there is nothing to wait for.
fn when<F: Future>(future: Option<F>) -> impl Future<Output = F::Output> {
    future.map_or(Either::Right(pending()), Either::Left)
}

/// The same, boxed, so that a connection at a table needs no room for the waits of other pages.
fn when_rarely<F: Future>(future: Option<F>) -> impl Future<Output = F::Output> {
    when(future.map(Box::pin))
}
