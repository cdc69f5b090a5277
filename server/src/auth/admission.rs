//! Who may see inside a club. Every read, feed and command of a club, a night, a
//! tournament or a table asks here.

use pete_shared::{
    ids::{ClubId, NightId, NoSuchClub, TableId, TournamentId},
    protocol::{ApiError, ClubName, ErrorCode, Role},
};

use crate::{
    model::PlayerId,
    store::{Db, MemberRow, StoreError},
};

#[derive(Clone, Copy, Debug)]
pub enum Place {
    Club(ClubId),
    Night(NightId),
    Tournament(TournamentId),
    Table(TableId),
}

/// The closed club that keeps this caller out of the place, if one does. Anywhere else, knowing
/// the id is the invitation.
pub async fn shut_out(
    db: &mut Db<'_, '_>,
    player: Option<PlayerId>,
    place: Place,
) -> Result<Option<ClubName>, StoreError> {
    let club = match place {
        Place::Club(club) => db.club(club).await?,
        Place::Night(night) => db.club_of_night(night).await?,
        Place::Tournament(tournament) => db.club_of_tournament(tournament).await?,
        Place::Table(table) => db.club_of_table(table).await?,
    };
    let Some(club) = club.filter(|club| club.approve) else { return Ok(None) };
    let role = match player {
        Some(player) => db.role(club.id, player).await?,
        None => None,
    };
    Ok((role < Some(Role::Member)).then_some(ClubName { id: club.id, name: club.name }))
}

/// The club's name and members, if `player` is one of its hosts, who may plan its `games`.
pub async fn hosting(
    db: &mut Db<'_, '_>,
    (club, player): (ClubId, PlayerId),
    games: &str,
) -> Result<(String, Vec<MemberRow>), StoreError> {
    admit(db, Some(player), Place::Club(club)).await?;
    let name = db.club(club).await?.ok_or(ApiError::from(NoSuchClub))?.name;
    let members = db.club_members(club).await?;
    if !members.iter().any(|member| member.player_id == player && member.role >= Role::Host) {
        let why =
            format!("Only a club's hosts can plan its {games}. Ask its owner to make you one.");
        return Err(ErrorCode::Forbidden.because(why).into());
    }
    Ok((name, members))
}

/// Refuses whoever is [`shut_out`].
pub async fn admit(
    db: &mut Db<'_, '_>,
    player: Option<PlayerId>,
    place: Place,
) -> Result<(), StoreError> {
    match shut_out(db, player, place).await? {
        Some(ClubName { id, name }) => {
            let why = format!("This is for the members of {name}. Ask to join at /club/{id}.");
            Err(ErrorCode::Forbidden.because(why).into())
        }
        None => Ok(()),
    }
}
