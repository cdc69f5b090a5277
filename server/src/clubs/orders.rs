//! Founding, joining, leaving and running a club. Call each in a write.

use pete_shared::{
    ids::{ClubId, CommandId, SeasonNo},
    protocol::{ApiError, ClubOrder, ClubPlan, ErrorCode, PlayerRef, Role},
    text::{CLUB_NAME, SEASON_NAME, TAGLINE},
};

use crate::{
    auth::{Place, admit},
    model::PlayerId,
    plumbing::World,
    store::{ClubRow, Db, MemberRow, StoreError},
};

const MOST_OWNED: u32 = 20;
const MOST_MEMBERS: usize = 500;
const MOST_SEASONS: u32 = 500;

/// What one person asks of a club.
pub enum Ask {
    Join,
    Leave,
    Host(ClubOrder),
}

fn refuse<T>(code: ErrorCode, why: &str) -> Result<T, StoreError> {
    Err(code.because(why).into())
}

fn tagline(typed: &str) -> Result<Option<String>, ApiError> {
    Ok((!typed.trim().is_empty()).then(|| TAGLINE.clean(typed)).transpose()?)
}

/// Whether a member of this role has a say over one of that.
pub(super) fn outranks(role: Option<Role>, other: Role) -> bool {
    role.is_some_and(|role| role >= Role::Host && role > other)
}

pub async fn found(
    db: &mut Db<'_, '_>,
    world: &dyn World,
    (founder, command): (PlayerId, Option<CommandId>),
    plan: ClubPlan,
) -> Result<ClubId, StoreError> {
    let (id, now) = (ClubId::random(&mut world.seed().rng()), world.now());
    let club = ClubRow {
        id,
        name: CLUB_NAME.clean(&plan.name).map_err(ApiError::from)?,
        tagline: tagline(&plan.tagline.unwrap_or_default())?,
        felt: plan.felt.unwrap_or_default(),
        approve: plan.approve.unwrap_or(false),
        season: SeasonNo(1),
        usual: None,
    };
    if db.clubs_owned(founder).await? >= MOST_OWNED {
        let why = format!("You own {MOST_OWNED} clubs. Hand one over first.");
        return refuse(ErrorCode::Conflict, &why);
    }
    db.insert_club(&club, (founder, command), now).await?;
    db.start_season((id, club.season), "Season 1".to_owned(), now).await?;
    db.set_role((id, founder), Role::Owner, world.seed(), now).await?;
    Ok(id)
}

/// Answers the others whose place in the club it changed.
pub async fn obey(
    db: &mut Db<'_, '_>,
    world: &dyn World,
    (id, player): (ClubId, PlayerId),
    ask: Ask,
) -> Result<Vec<PlayerId>, StoreError> {
    let (club, members) = (super::read(db, id).await?, db.club_members(id).await?);
    let role = members.iter().find(|who| who.player_id == player).map(|who| who.role);
    let roles: Vec<(PlayerId, Option<Role>)> = match ask {
        // Joining twice is no fault, since the link is all that a newcomer has.
        Ask::Join if role.is_some() => Vec::new(),
        Ask::Join if members.len() >= MOST_MEMBERS => {
            return refuse(ErrorCode::Conflict, "This club is full. Ask a host to make room.");
        }
        Ask::Join => {
            vec![(player, Some(if club.approve { Role::Applicant } else { Role::Member }))]
        }
        Ask::Leave if role.is_none() => {
            return refuse(ErrorCode::Conflict, "You are not a member.");
        }
        Ask::Leave if role == Some(Role::Owner) => {
            return refuse(ErrorCode::Conflict, "Hand the club over to another member first.");
        }
        Ask::Leave => vec![(player, None)],
        Ask::Host(order) => {
            admit(db, Some(player), Place::Club(id)).await?;
            if role < Some(Role::Host) {
                return refuse(ErrorCode::Forbidden, "Only a host of the club can do that.");
            }
            let roles = new_roles(&members, (player, role), &order)?;
            change(db, world, club, order).await?;
            roles
        }
    };
    for &(member, role) in &roles {
        match role {
            Some(role) => db.set_role((id, member), role, world.seed(), world.now()).await?,
            None if db.is_seated_in(id, member).await? => {
                let why = "A member who is seated at one of the club's nights has to get up first, and \
                           one who is in its tournament has to be out of it.";
                return refuse(ErrorCode::Conflict, why);
            }
            None => db.drop_member(id, member).await?,
        }
    }
    db.wake_nights_of(id, world.now()).await?;
    db.stir_tournaments_of(id).await?;
    Ok(roles.into_iter().map(|(member, _)| member).filter(|member| *member != player).collect())
}

/// Whose roles a host's order changes, and to what. `None` is out of the club.
fn new_roles(
    members: &[MemberRow],
    (host, role): (PlayerId, Option<Role>),
    order: &ClubOrder,
) -> Result<Vec<(PlayerId, Option<Role>)>, StoreError> {
    let applicants =
        || members.iter().filter(|who| who.role == Role::Applicant).map(|who| who.player_id);
    let applicant = |named: Option<PlayerRef>| {
        let found = applicants().find(|who| named.is_none_or(|named| named.0 == who.0));
        found.ok_or_else(|| ErrorCode::Conflict.because("No such request to join is waiting."))
    };
    let junior = |named: PlayerRef| match members
        .iter()
        .find(|who| who.player_id.0 == named.0 && who.role >= Role::Member)
    {
        Some(member) if outranks(role, member.role) => Ok(member.player_id),
        Some(_) => refuse(ErrorCode::Forbidden, "Only the owner can do that, and to another."),
        None => refuse(ErrorCode::NotFound, "This club has no such member."),
    };
    Ok(match *order {
        ClubOrder::CoHost { .. } | ClubOrder::HandOver { .. } if role != Some(Role::Owner) => {
            return refuse(ErrorCode::Forbidden, "Only the club's owner can do that.");
        }
        ClubOrder::Approve { player } => vec![(applicant(player)?, Some(Role::Member))],
        ClubOrder::Decline { player } => vec![(applicant(player)?, None)],
        ClubOrder::Remove { player } => vec![(junior(player)?, None)],
        ClubOrder::CoHost { player, host: Some(false) } => {
            vec![(junior(player)?, Some(Role::Member))]
        }
        ClubOrder::CoHost { player, .. } => vec![(junior(player)?, Some(Role::Host))],
        ClubOrder::HandOver { player } => {
            vec![(junior(player)?, Some(Role::Owner)), (host, Some(Role::Host))]
        }
        ClubOrder::Change { approve: Some(false), .. } => {
            applicants().map(|who| (who, Some(Role::Member))).collect()
        }
        ClubOrder::Change { .. } | ClubOrder::NewSeason { .. } => Vec::new(),
    })
}

/// What a host's order changes about the club itself.
async fn change(
    db: &mut Db<'_, '_>,
    world: &dyn World,
    mut club: ClubRow,
    order: ClubOrder,
) -> Result<(), StoreError> {
    match order {
        ClubOrder::Change { name: None, tagline: None, felt: None, approve: None } => {
            return refuse(ErrorCode::Invalid, "Name something to change.");
        }
        ClubOrder::Change { name, tagline: typed, felt, approve } => {
            let name =
                name.map(|name| CLUB_NAME.clean(&name)).transpose().map_err(ApiError::from)?;
            club.name = name.unwrap_or(club.name);
            club.tagline = typed.map_or(Ok(club.tagline), |typed| tagline(&typed))?;
            (club.felt, club.approve) =
                (felt.unwrap_or(club.felt), approve.unwrap_or(club.approve));
        }
        ClubOrder::NewSeason { .. } if club.season.0 >= MOST_SEASONS => {
            return refuse(
                ErrorCode::Conflict,
                &format!("A club has at most {MOST_SEASONS} seasons."),
            );
        }
        ClubOrder::NewSeason { name } => {
            club.season = club.season.next();
            let name = name.filter(|name| !name.trim().is_empty());
            let name = SEASON_NAME.clean(&name.unwrap_or(format!("Season {}", club.season)));
            db.start_season((club.id, club.season), name.map_err(ApiError::from)?, world.now())
                .await?;
        }
        _ => return Ok(()),
    }
    db.update_club(&club).await
}
