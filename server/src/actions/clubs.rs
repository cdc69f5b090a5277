//! Reading and commanding clubs.

use pete_shared::{
    ids::{ClubId, ClubRef, CommandId, NightId, SeasonNo},
    protocol::{ApiError, ClubPlan, ClubView, Clubs, Nights, Season},
};

use super::{Casino, Done};
use crate::{
    auth::{Caller, Place, admit},
    clubs::{self, Ask, calendar},
    model::StepReport,
    store::{Cause, LoggedStep, Receipt, Whose, queries},
};

/// A stranger to a closed club gets only its name.
pub async fn view(
    casino: &Casino,
    caller: Option<&Caller>,
    id: ClubId,
) -> Result<ClubView, ApiError> {
    Ok(queries!(casino.store.snapshot, db => clubs::view(&mut db, id, caller).await).await?)
}

pub async fn list(casino: &Casino, caller: &Caller) -> Result<Clubs, ApiError> {
    Ok(Clubs { clubs: queries!(casino.store.read, db => db.clubs_of(caller.id()).await).await? })
}

pub async fn nights(
    casino: &Casino,
    caller: Option<&Caller>,
    id: ClubId,
    before: Option<NightId>,
) -> Result<Nights, ApiError> {
    let read = queries!(casino.store.snapshot, db => {
        clubs::read(&mut db, id).await?;
        admit(&mut db, caller.map(Caller::id), Place::Club(id)).await?;
        db.list_nights(Whose::Club(id), before).await
    });
    Ok(read.await?)
}

pub async fn season(
    casino: &Casino,
    caller: Option<&Caller>,
    (id, number): (ClubId, SeasonNo),
) -> Result<Season, ApiError> {
    let player = caller.map(Caller::id);
    let read = queries!(casino.store.snapshot, db => {
        admit(&mut db, player, Place::Club(id)).await?;
        clubs::season(&mut db, (id, number), player).await
    });
    Ok(read.await?)
}

/// A member's `key` stands in for the sign-in that a calendar program cannot have.
pub async fn calendar(
    casino: &Casino,
    (caller, key): (Option<&Caller>, Option<&str>),
    id: ClubId,
    site: &str,
) -> Result<String, ApiError> {
    let read = queries!(casino.store.snapshot, db => {
        let player = match key {
            Some(key) => db.calendar_holder(id, key).await?,
            None => caller.map(Caller::id),
        };
        admit(&mut db, player, Place::Club(id)).await?;
        calendar::write(&mut db, id, site, casino.world.now()).await
    });
    Ok(read.await?)
}

pub(super) async fn found(
    casino: &Casino,
    caller: &Caller,
    plan: ClubPlan,
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    let founder = (caller.id(), receipt.as_ref().map(|receipt| receipt.id.clone()));
    let founded = queries!(casino.store.write, db => {
        db.keep_receipt(receipt.as_ref(), casino.world.now()).await?;
        clubs::found(&mut db, &*casino.world, founder, plan).await
    });
    Ok(Done::Club(founded.await?))
}

/// What a repeat of `found_club` is answered with.
pub(super) async fn founded_by(
    casino: &Casino,
    caller: &Caller,
    command: &CommandId,
) -> Result<Done, ApiError> {
    let read = queries!(casino.store.read, db => db.club_founded_by(caller.id(), command).await);
    Ok(read.await?.map_or(Done::Repeat, Done::Club))
}

/// The connections of everyone whose place it changed are told, so that they look again.
pub(super) async fn ask(
    casino: &Casino,
    caller: &Caller,
    (club, ask): (ClubRef, Ask),
    receipt: Option<Receipt>,
) -> Result<Done, ApiError> {
    let (id, player, node) = (club.id()?, caller.id(), &casino.node);
    let obeyed = node.write_for(player, Cause::Command(receipt), move |mut db, now| {
        Box::pin(async move {
            let touched = clubs::obey(&mut db, &*node.world, (id, player), ask).await?;
            let report = StepReport { touched, ..StepReport::default() };
            db.log_steps(&[LoggedStep { at: None, by: None, report: &report, now }], node.id)
                .await?;
            Ok(report.touched)
        })
    });
    obeyed.await?.into_iter().for_each(|member| node.notifier.notify(member));
    Ok(Done::Club(id))
}
