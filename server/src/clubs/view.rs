//! A club's page. It reads a page of nights and the season's sums, however long the club's past is.

use pete_shared::{
    ids::{ClubId, SeasonNo},
    protocol::{ClubMember, ClubView, ErrorCode, Nights, PlayerRef, Role, Season, SeasonLine},
};

use super::orders::outranks;
use crate::{
    auth::{Caller, Place, shut_out},
    model::PlayerId,
    store::{Db, MemberRow, SeasonResult, StoreError, Whose},
};

pub async fn view(
    db: &mut Db<'_, '_>,
    id: ClubId,
    caller: Option<&Caller>,
) -> Result<ClubView, StoreError> {
    let (club, player) = (super::read(db, id).await?, caller.map(Caller::id));
    let is_banned = caller.is_some_and(|caller| caller.banned);
    let members = db.club_members(id).await?;
    let own = members.iter().find(|who| Some(who.player_id) == player);
    let role = own.map(|own| own.role);
    let is_seated = match player {
        Some(player) => db.is_seated_in(id, player).await?,
        None => false,
    };
    let outside = ClubView {
        id,
        name: club.name,
        approve: club.approve,
        tagline: None,
        felt: None,
        members: Vec::new(),
        requests: Vec::new(),
        nights: Vec::new(),
        older: None,
        tournaments: Vec::new(),
        season: None,
        seasons: Vec::new(),
        usual: None,
        calendar: None,
        role,
        can_see: false,
        can_join: role.is_none() && !is_banned,
        can_leave: role.is_some_and(|role| role != Role::Owner) && !is_seated,
        can_host: role >= Some(Role::Host) && !is_banned,
        can_name_hosts: role == Some(Role::Owner) && !is_banned,
    };
    if shut_out(db, player, Place::Club(id)).await?.is_some() {
        return Ok(outside);
    }
    let shown = |who: &MemberRow| ClubMember {
        player: PlayerRef(who.player_id.0),
        name: who.name.clone(),
        role: who.role,
        you: Some(who.player_id) == player,
        can_remove: outside.can_host && who.role >= Role::Member && outranks(role, who.role),
    };
    let (admitted, asking): (Vec<ClubMember>, Vec<ClubMember>) =
        members.iter().map(shown).partition(|who| who.role >= Role::Member);
    let key = own.filter(|_| club.approve).map(|own| format!("?key={}", own.calendar_key));
    let Nights { nights, older } = db.list_nights(Whose::Club(id), None).await?;
    Ok(ClubView {
        tagline: club.tagline,
        felt: Some(club.felt),
        members: admitted,
        requests: if outside.can_host { asking } else { Vec::new() },
        nights,
        older,
        tournaments: db.club_tournaments(id, player).await?,
        season: Some(season(db, (id, club.season), player).await?),
        seasons: db.seasons(id).await?.into_iter().map(|season| season.name).collect(),
        usual: club.usual.and_then(|terms| serde_json::from_value(terms).ok()),
        calendar: Some(format!("/api/clubs/{id}/calendar.ics{}", key.unwrap_or_default())),
        can_see: true,
        ..outside
    })
}

/// For someone who has been admitted.
pub async fn season(
    db: &mut Db<'_, '_>,
    (club, number): (ClubId, SeasonNo),
    player: Option<PlayerId>,
) -> Result<Season, StoreError> {
    let row = db.seasons(club).await?.into_iter().find(|season| season.number == number);
    let row = row.ok_or_else(|| ErrorCode::NotFound.because("This club has no such season."))?;
    let line = |SeasonResult {
                    player_id,
                    name,
                    rank,
                    nights,
                    net,
                    net_bb_tenths,
                    tournaments,
                    points,
                }| SeasonLine {
        player: PlayerRef(player_id.0),
        rank,
        name,
        nights,
        net,
        net_bb_tenths,
        points,
        tournaments,
        you: Some(player_id) == player,
    };
    Ok(Season {
        number,
        name: row.name,
        started_ms: row.started_at,
        closed_ms: row.closed_at,
        standings: db.season_results(club, number).await?.into_iter().map(line).collect(),
    })
}
