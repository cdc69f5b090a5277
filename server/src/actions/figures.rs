//! Reading players' figures: the caller's own, a night's and a season's.

use std::cmp::Reverse;

use pete_shared::{
    ids::{ClubId, NightId, NoSuchClub, SeasonNo},
    protocol::{ApiError, Career, ErrorCode, GroupFigures, OwnFigures, PlayerFigures},
};

use super::{Casino, nights};
use crate::{
    auth::{Caller, Place, admit},
    figures::{self, career},
    model::{PlayerId, Scope},
    store::queries,
    tables::distinct,
};

pub async fn own(casino: &Casino, caller: &Caller) -> Result<OwnFigures, ApiError> {
    let player = caller.id();
    let counting = !figures::catch_up(&casino.store, &[player]).await?;
    let read = queries!(casino.store.snapshot, db => Ok(OwnFigures {
        wallet: career(&mut db, Scope::Wallet, player).await?,
        nights: career(&mut db, Scope::Nights, player).await?,
        counting,
    }));
    Ok(read.await?)
}

/// So far, if it is still running.
pub async fn night(
    casino: &Casino,
    caller: Option<&Caller>,
    id: NightId,
) -> Result<GroupFigures, ApiError> {
    let people = nights::view(casino, caller, id).await?.people;
    let (players, names): (Vec<PlayerId>, Vec<String>) =
        people.into_iter().map(|line| (PlayerId(line.player.0), line.name)).unzip();
    let counting = !figures::catch_up(&casino.store, &players).await?;
    let people = group(casino, caller, Scope::Night(id), players, names).await?;
    Ok(GroupFigures { people, counting })
}

/// With no `number`, the season that is open.
pub async fn season(
    casino: &Casino,
    caller: Option<&Caller>,
    club: ClubId,
    number: Option<SeasonNo>,
) -> Result<GroupFigures, ApiError> {
    let read = queries!(casino.store.snapshot, db => {
        let open = db.club(club).await?.ok_or(ApiError::from(NoSuchClub))?.season;
        admit(&mut db, caller.map(Caller::id), Place::Club(club)).await?;
        let number = number.unwrap_or(open);
        if !(SeasonNo(1)..=open).contains(&number) {
            return Err(ErrorCode::NotFound.because("The club has had no such season.").into());
        }
        Ok((number, db.season_results(club, number).await?))
    });
    let (number, results) = read.await?;
    let (mut players, mut names): (Vec<PlayerId>, Vec<String>) = Default::default();
    for result in results {
        players.push(result.player_id);
        names.push(distinct(&result.name, names.iter().map(String::as_str)));
    }
    let counting = !figures::catch_up_season(&casino.store, (club, number), &players).await?;
    let people = group(casino, caller, Scope::Season(club, number), players, names).await?;
    Ok(GroupFigures { people, counting })
}

/// Those of the players who were dealt in, the biggest winner first.
async fn group(
    casino: &Casino,
    caller: Option<&Caller>,
    scope: Scope,
    players: Vec<PlayerId>,
    names: Vec<String>,
) -> Result<Vec<PlayerFigures>, ApiError> {
    let read = queries!(casino.store.snapshot, db => {
        let mut people: Vec<PlayerFigures> = Vec::new();
        for (player, name) in players.into_iter().zip(names) {
            let Career { figures, graph } = career(&mut db, scope, player).await?;
            let you = caller.map(Caller::id) == Some(player);
            people.extend((figures.hands > 0).then_some(PlayerFigures { name, you, figures, graph }));
        }
        people.sort_by_key(|person| Reverse(person.figures.net.0));
        Ok(people)
    });
    Ok(read.await?)
}
