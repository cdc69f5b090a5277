//! Reading and commanding tournaments, and the commands of a table that its tournament answers for.

use std::{cmp::Reverse, sync::Arc};

use pete_shared::{
    ids::{ChatId, CommandId, TableId, TournamentId, TournamentRef},
    protocol::{
        ApiError, ChatLine, Hold, OwnEntry, TournamentPlan, TournamentStatus, TournamentSummary,
        TournamentView, Tournaments,
    },
};

use super::{Casino, Done, watching::own_table};
use crate::{
    auth::{Caller, Place, admit, shut_out},
    model::Funding,
    store::{Receipt, queries},
    tables::{Onlooker, Order},
    tournaments::{Ask, Asker, Facts},
};

/// A read shows every hand that has ended, so it first has the director hear of any that it has not.
async fn facts(
    casino: &Casino,
    caller: Option<&Caller>,
    id: TournamentId,
) -> Result<(Arc<Facts>, Asker), ApiError> {
    // What is stored can be shown even while nothing can be written.
    casino.tournaments.catch_up(id).await.ok();
    let limit = (casino.settings.daily_house_win, casino.world.now());
    let asker =
        queries!(casino.store.snapshot, db => Asker::read(&mut db, caller, limit).await).await?;
    Ok((casino.tournaments.facts(id).await?, asker))
}

async fn let_in(
    casino: &Casino,
    caller: Option<&Caller>,
    id: TournamentId,
) -> Result<(), ApiError> {
    let (player, place) = (caller.map(Caller::id), Place::Tournament(id));
    Ok(queries!(casino.store.read, db => admit(&mut db, player, place).await).await?)
}

/// With all its entries.
pub async fn view(
    casino: &Casino,
    caller: Option<&Caller>,
    id: TournamentId,
) -> Result<TournamentView, ApiError> {
    let_in(casino, caller, id).await?;
    let (facts, asker) = facts(casino, caller, id).await?;
    Ok(facts.view_for(asker, usize::MAX))
}

/// What a command that was carried out is answered with: the first `most` entries, and the caller's.
pub async fn answer(
    casino: &Casino,
    caller: &Caller,
    id: TournamentId,
    most: usize,
) -> Result<TournamentView, ApiError> {
    if !caller.admin {
        let_in(casino, Some(caller), id).await?;
    }
    let (facts, asker) = facts(casino, Some(caller), id).await?;
    Ok(facts.view_for(asker, most))
}

/// The last 50 lines, oldest first.
pub async fn chat(
    casino: &Casino,
    caller: Option<&Caller>,
    id: TournamentId,
) -> Result<Vec<ChatLine>, ApiError> {
    let_in(casino, caller, id).await?;
    Ok(casino.tournaments.facts(id).await?.chat_for(caller.map(Caller::id), ChatId::default()))
}

/// The public ones, with the caller's own and their clubs'.
pub async fn list(casino: &Casino, caller: Option<&Caller>) -> Result<Tournaments, ApiError> {
    let player = caller.map(Caller::id);
    let read = queries!(casino.store.snapshot, db => {
        let mut all = db.public_tournaments(player).await?;
        let Some(player) = player else { return Ok(all) };
        for own in db.tournaments_of(player).await? {
            let place = Place::Tournament(own.id);
            if all.iter().all(|listed| listed.id != own.id)
                && (own.club_name.is_none() || shut_out(&mut db, Some(player), place).await?.is_none())
            {
                all.push(own);
            }
        }
        Ok(all)
    });
    let mut tournaments: Vec<TournamentSummary> = read.await?;
    tournaments.sort_by_key(|listed| {
        let is_waiting = listed.status == TournamentStatus::Registering;
        (
            listed.ended_ms.map(Reverse),
            is_waiting,
            listed.starts_at_ms.is_none(),
            listed.starts_at_ms,
        )
    });
    Ok(Tournaments { tournaments })
}

/// `who` has a seat at `table`, if at any.
pub(super) async fn entries(
    casino: &Casino,
    entered: Vec<TournamentId>,
    (who, table): (Onlooker, Option<TableId>),
) -> Result<Vec<OwnEntry>, ApiError> {
    let mut entries = Vec::new();
    for id in entered {
        let mut entry = casino.tournaments.facts(id).await?.entry_for(Asker { who, table });
        // They may have been knocked out by a hand that the director has yet to hear of.
        if entry.as_ref().is_some_and(|entry| entry.table.is_some() && entry.table != table) {
            casino.tournaments.catch_up(id).await.ok();
            entry = casino.tournaments.facts(id).await?.entry_for(Asker { who, table });
        }
        entries.extend(entry);
    }
    Ok(entries)
}

pub(super) async fn plan(
    casino: &Casino,
    caller: &Caller,
    plan: TournamentPlan,
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    Ok(Done::Tournament(casino.tournaments.plan(caller, plan, receipt).await?))
}

/// What a repeat of `plan_tournament` is answered with.
pub(super) async fn planned_by(
    casino: &Casino,
    caller: &Caller,
    command: &CommandId,
) -> Result<Done, ApiError> {
    let read =
        queries!(casino.store.read, db => db.tournament_planned_by(caller.id(), command).await);
    Ok(read.await?.map_or(Done::Repeat, Done::Tournament))
}

pub(super) async fn ask(
    casino: &Casino,
    caller: &Caller,
    (tournament, ask): (TournamentRef, Ask),
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    let id = tournament.id()?;
    let done = match ask {
        Ask::Host(_) | Ask::Deal(_) => Done::Tournament(id),
        Ask::Register | Ask::TakeSeat | Ask::Unregister | Ask::Say(_) => Done::Wallet,
    };
    casino.tournaments.update(id, Some((caller.clone(), ask)), receipt).await?;
    Ok(done)
}

/// What an order to a tournament's table asks of the tournament, if anything.
pub(super) fn passed_on(order: &Order) -> Option<Ask> {
    match order {
        Order::Join { .. } => Some(Ask::TakeSeat),
        Order::Say { body, .. } => Some(Ask::Say(body.clone())),
        _ => None,
    }
}

/// Whether a table refused to deal for a hold that may be over once its last hand is heard of.
pub(super) fn is_awaiting_director(refusal: &ApiError) -> bool {
    [Hold::Seating, Hold::HandForHand].iter().any(|hold| hold.sentence() == refusal.error)
}

/// Has the director of the caller's table hear its reports now.
pub(super) async fn catch_up_for(casino: &Casino, caller: &Caller) -> Result<(), ApiError> {
    if let Some(Funding::Tournament(id)) =
        casino.tables.funding(own_table(casino, caller).await?).await?
    {
        casino.tournaments.catch_up(id).await?;
    }
    Ok(())
}
