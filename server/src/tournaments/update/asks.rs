//! What people ask of a tournament.

use pete_shared::{
    ids::HandNo,
    protocol::{ApiError, ErrorCode, PlayerRef, Role, THE_HOUSE, TournamentOrder},
};

use super::Update;
use crate::{
    auth::{Caller, Place, admit},
    model::{PlayerId, Said},
    store::{Act, ActKind, Db, StoreError, Talk},
    tables::{distinct, likeness},
    tournaments::{Asker, rights::Right},
};

pub enum Ask {
    /// For someone who has an entry in play, it is the next.
    Register,
    TakeSeat,
    Unregister,
    Deal(bool),
    /// A line that has been cleaned.
    Say(String),
    Host(TournamentOrder),
}

impl Ask {
    fn needs(&self) -> Right {
        match self {
            Self::Register => Right::Register,
            Self::TakeSeat => Right::TakeSeat,
            Self::Unregister => Right::Unregister,
            Self::Deal(_) => Right::Deal,
            Self::Say(_) => Right::Talk,
            Self::Host(TournamentOrder::Start) => Right::Start,
            Self::Host(TournamentOrder::Pause) => Right::Pause,
            Self::Host(TournamentOrder::Resume) => Right::Resume,
            Self::Host(TournamentOrder::Cancel) => Right::Cancel,
            Self::Host(TournamentOrder::Mute { .. } | TournamentOrder::Unmute { .. }) => {
                Right::Mute
            }
        }
    }
}

impl Update<'_> {
    pub(super) async fn obey(
        &mut self,
        db: &mut Db<'_, '_>,
        caller: &Caller,
        ask: Ask,
    ) -> Result<(), StoreError> {
        let (player, is_in) = (
            caller.id(),
            self.scene.entry_of(Some(caller.id())).is_some_and(|entry| entry.is_in()),
        );
        let ask = match ask {
            Ask::Register if is_in && self.scene.tournament.director.check_live().is_ok() => {
                Ask::TakeSeat
            }
            ask => ask,
        };
        if !(caller.admin && ask.needs() == Right::Cancel) {
            admit(db, Some(player), Place::Tournament(self.id)).await?;
        }
        let asker = Asker::read(db, Some(caller), (self.runtime.daily_house_win, self.now)).await?;
        self.scene.permit(asker, ask.needs())?;
        match ask {
            Ask::Register => self.register(db, player, &caller.player.name).await?,
            Ask::TakeSeat => self.bring(db, player).await?,
            Ask::Unregister => {
                self.director().unregister(player.shown()).map_err(ApiError::from)?;
                db.drop_entrant((self.id, player)).await?;
            }
            Ask::Deal(accepts) => {
                self.director().accept_deal(player.shown(), accepts).map_err(ApiError::from)?
            }
            Ask::Say(body) => self.say(db, caller, body).await?,
            Ask::Host(order) => {
                self.obey_host(order)?;
                if caller.admin && order == TournamentOrder::Cancel {
                    let note =
                        Some(format!("{} ({})", self.scene.tournament.details.name, self.id));
                    let act = Act { note, ..Act::new(player, ActKind::CancelTournament) };
                    db.record_act(&act, self.now).await?;
                }
            }
        }
        let tournament = &mut self.scene.tournament;
        tournament.director.fit_levels(&tournament.details.terms);
        Ok(())
    }

    async fn register(
        &mut self,
        db: &mut Db<'_, '_>,
        player: PlayerId,
        name: &str,
    ) -> Result<(), StoreError> {
        let (name, likeness) = self.name_for(db, player, name).await?;
        self.director().register(player.shown(), name.clone()).map_err(ApiError::from)?;
        db.add_entrant((self.id, player), (name, likeness)).await?;
        // Entering an open club's tournament is joining it, so that closing it shuts no entrant out.
        if let Some(club) = self.scene.tournament.details.club
            && db.role(club, player).await? < Some(Role::Member)
        {
            db.set_role((club, player), Role::Member, self.runtime.node.world.seed(), self.now)
                .await?;
        }
        Ok(())
    }

    /// A name that no other entrant has, with its likeness.
    async fn name_for(
        &self,
        db: &mut Db<'_, '_>,
        player: PlayerId,
        wanted: &str,
    ) -> Result<(String, String), StoreError> {
        let people = db.namesakes((self.id, player), likeness(wanted)).await?;
        let bots = self
            .scene
            .tournament
            .director
            .entries()
            .iter()
            .take_while(|entry| entry.player.is_none());
        let taken = people.iter().chain(bots.map(|bot| &bot.name)).map(String::as_str);
        let name = distinct(wanted, taken.chain([THE_HOUSE]));
        let likeness = likeness(&name);
        Ok((name, likeness))
    }

    /// Takes up new names, and seats those who were called and are now free.
    pub(super) async fn tend_entrants(&mut self, db: &mut Db<'_, '_>) -> Result<(), StoreError> {
        for (player, renamed) in db.entrants_to_tend(self.id).await? {
            let Some(wanted) = renamed else {
                self.bring(db, player).await?;
                continue;
            };
            let (name, likeness) = self.name_for(db, player, &wanted).await?;
            self.director().rename(player.shown(), &name);
            db.rename_entrant((self.id, player), (name, likeness)).await?;
        }
        Ok(())
    }

    async fn say(
        &mut self,
        db: &mut Db<'_, '_>,
        caller: &Caller,
        body: String,
    ) -> Result<(), StoreError> {
        let entry = self.scene.entry_of(Some(caller.id()));
        let name = entry.map_or(&caller.player.name, |entry| &entry.name).clone();
        let hand_no = match entry.and_then(|entry| entry.table) {
            Some(table) if self.floor.load(db, table).await? => self.floor.hand_no(table),
            _ => HandNo::default(),
        };
        let id = &mut self.scene.tournament.details.last_chat;
        *id = id.next();
        let said = Said { id: *id, hand_no, player_id: caller.id(), name, body, said_at: self.now };
        db.add_chat(Talk::Tournament(self.id), &said).await
    }

    fn obey_host(&mut self, order: TournamentOrder) -> Result<(), ApiError> {
        let now = self.now;
        match order {
            TournamentOrder::Start => self.director().start(now)?,
            TournamentOrder::Pause => self.director().pause(true, now)?,
            TournamentOrder::Resume => self.director().pause(false, now)?,
            TournamentOrder::Cancel => self.director().cancel(now)?,
            TournamentOrder::Mute { player } => self.mute(player, true)?,
            TournamentOrder::Unmute { player } => self.mute(player, false)?,
        }
        Ok(())
    }

    fn mute(&mut self, player: Option<PlayerRef>, muted: bool) -> Result<(), ApiError> {
        let player = player.map(PlayerId::from);
        if player.is_some() && self.scene.entry_of(player).is_none() {
            return Err(ErrorCode::NotFound.because("This tournament has no such entrant."));
        }
        let details = &mut self.scene.tournament.details;
        details.muted.retain(|other| Some(*other) != player);
        details.muted.extend(player.filter(|_| muted));
        details.quiet = player.map_or(muted, |_| details.quiet);
        Ok(())
    }
}
