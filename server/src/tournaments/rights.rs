//! Who may do what in a tournament. Every command and every `can_` field asks here.

use pete_shared::{
    chips::Chips,
    ids::TableId,
    protocol::{ApiError, ErrorCode, Role},
    time::Timestamp,
    tournament::{Entry, Refusal},
};

use super::Tournament;
use crate::{
    auth::Caller,
    bank::cap,
    model::{LedgerAccount, PlayerId},
    store::{ClubRow, Db, StoreError},
    tables::Onlooker,
};

/// Who is asking, or who a view is for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Asker {
    pub who: Onlooker,
    /// Where they are seated, in this tournament or anywhere else.
    pub table: Option<TableId>,
}

impl Asker {
    /// Call in a snapshot or a write.
    pub async fn read(
        db: &mut Db<'_, '_>,
        caller: Option<&Caller>,
        (daily_house_win, now): (Option<Chips>, Timestamp),
    ) -> Result<Self, StoreError> {
        let Some(player) = caller.map(Caller::id) else { return Ok(Self::default()) };
        let who = Onlooker {
            capped: cap::reached(db, daily_house_win, player, now).await?.is_some(),
            wallet: Some(db.balance(LedgerAccount::Wallet(player)).await?),
            ..Onlooker::of(caller, db.is_in_game(player).await?)
        };
        Ok(Self { who, table: db.seat_of(player).await?.map(|seat| seat.table_id) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Right {
    Register,
    /// Stop being blinded off.
    TakeSeat,
    Unregister,
    Deal,
    Talk,
    Mute,
    Start,
    Pause,
    Resume,
    Cancel,
}

/// A tournament with its club, which is what its rights and views are made from.
pub(super) struct Scene {
    pub tournament: Tournament,
    pub club: Option<ClubRow>,
    /// Its owner, and its club's hosts.
    hosts: Vec<PlayerId>,
}

fn forbidden(why: &str) -> Result<(), ApiError> {
    Err(ErrorCode::Forbidden.because(why))
}

impl Scene {
    pub async fn read(db: &mut Db<'_, '_>, tournament: Tournament) -> Result<Self, StoreError> {
        let (mut hosts, mut club) = (vec![tournament.details.owner], None);
        if let Some(id) = tournament.details.club {
            let members = db.club_members(id).await?.into_iter();
            hosts.extend(members.filter(|who| who.role >= Role::Host).map(|who| who.player_id));
            club = db.club(id).await?;
        }
        Ok(Self { tournament, club, hosts })
    }

    pub fn is_host(&self, player: Option<PlayerId>) -> bool {
        player.is_some_and(|player| self.hosts.contains(&player))
    }

    /// Their latest.
    pub fn entry_of(&self, player: Option<PlayerId>) -> Option<&Entry> {
        Some(self.tournament.director.entry_of(player?.shown())?.1)
    }

    pub fn permit(&self, asker: Asker, right: Right) -> Result<(), ApiError> {
        let (who, Tournament { details, director, .. }) = (asker.who, &self.tournament);
        let player = || who.player.map(PlayerId::shown).ok_or(Refusal::NotIn);
        let is_host = self.is_host(who.player);
        match right {
            Right::Unregister => Ok(director.may_unregister(player()?)?),
            _ if who.banned => forbidden("An admin has banned you. You can still watch."),
            Right::Register => self.may_register(who),
            Right::TakeSeat => self.may_take_seat(asker),
            Right::Deal => Ok(director.may_deal(player()?).map(drop)?),
            Right::Talk if is_host => Ok(()),
            Right::Talk if self.entry_of(who.player).is_none() => {
                forbidden("Only its entrants and hosts can talk in a tournament.")
            }
            Right::Talk if who.player.is_some_and(|player| details.muted.contains(&player)) => {
                forbidden("A host has muted you.")
            }
            Right::Talk if details.quiet => forbidden("A host has muted the chat."),
            Right::Talk => Ok(()),
            Right::Cancel if who.admin => Ok(director.check_live()?),
            _ if !is_host => forbidden("Only a host of the tournament can do that."),
            Right::Mute => Ok(()),
            Right::Start => Ok(director.may_start()?),
            Right::Pause | Right::Resume => Ok(director.may_pause(right == Right::Pause)?),
            Right::Cancel => Ok(director.check_live()?),
        }
    }

    fn may_register(&self, who: Onlooker) -> Result<(), ApiError> {
        let terms = &self.tournament.details.terms;
        self.tournament.director.may_register(who.player.map(PlayerId::shown))?;
        match who.wallet.filter(|wallet| *wallet < terms.buyin && !terms.has_own_chips()) {
            _ if who.capped && terms.is_house_funded() => forbidden(
                "You have reached today's limit on wins from the house. Until midnight UTC you can \
                 enter tournaments with no bots, or with their own chips.",
            ),
            Some(wallet) => {
                let why = format!("The buy-in is {} chips, and you have {wallet}.", terms.buyin);
                Err(ErrorCode::Invalid.because(why))
            }
            None => Ok(()),
        }
    }

    fn may_take_seat(&self, Asker { who, table }: Asker) -> Result<(), ApiError> {
        match self.entry_of(who.player).filter(|entry| entry.is_in()).map(|entry| entry.table) {
            None => Err(Refusal::NotIn.into()),
            Some(own) if own.is_none() || own == table => Err(Refusal::Registered.into()),
            Some(_) if who.in_game => Err(ErrorCode::Conflict
                .because("You are in another game. Finish it or get up, to take your seat.")),
            Some(_) => Ok(()),
        }
    }
}
