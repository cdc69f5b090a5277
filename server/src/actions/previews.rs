//! What a link gives away. A chat fetches it with no account, so it is what a stranger may see.

use jiff::tz::TimeZone;
use pete_shared::{
    games::Game,
    ids::{ClubId, NightId, NoSuchTable, TableId, TournamentId},
    protocol::{ApiError, Felt, NightStatus, NightView, TournamentStatus},
    time::Timestamp,
};

use super::{Casino, clubs, nights, tournaments};
use crate::{
    auth::{Place, shut_out},
    preview::Preview,
    store::{TableLine, queries},
};

const A_CLUB: &str = "A club";

pub async fn of(casino: &Casino, place: Place) -> Result<Preview, ApiError> {
    let closed = queries!(casino.store.read, db => shut_out(&mut db, None, place).await).await?;
    match (closed, place) {
        (Some(club), _) => Ok(Preview {
            title: club.name,
            kind: A_CLUB,
            lines: Vec::new(),
            felt: Felt::default(),
            game: None,
        }),
        (None, Place::Table(id)) => table(casino, id).await,
        (None, Place::Night(id)) => night(casino, id).await,
        (None, Place::Tournament(id)) => tournament(casino, id).await,
        (None, Place::Club(id)) => club(casino, id).await,
    }
}

pub async fn picture(casino: &Casino, place: Place) -> Result<Vec<u8>, ApiError> {
    casino.painter.png(of(casino, place).await?).await
}

/// A night's table stands for its night, and a tournament's for its tournament.
async fn table(casino: &Casino, id: TableId) -> Result<Preview, ApiError> {
    let read = queries!(casino.store.snapshot, db => {
        Ok(db.table_line(id).await?.zip(db.table_funding(id).await?))
    });
    let (table, funding) = read.await?.ok_or(NoSuchTable)?;
    if let Some(id) = funding.night() {
        return night(casino, id).await;
    }
    if let Some(id) = funding.tournament() {
        return tournament(casino, id).await;
    }
    let TableLine { game, tier, name, status, humans, seats, host_name, .. } = table;
    let (title, now) = if status.is_live() {
        (format!("{host_name}’s table"), format!("On now, with {humans} of {seats} seats taken"))
    } else {
        (format!("A table of {}", game.offer().title), "This table is over".to_owned())
    };
    let lines = vec![stakes(game, &game.offer().stakes(&tier)), now];
    Ok(Preview {
        title: name.unwrap_or(title),
        kind: "A table",
        lines,
        felt: Felt::default(),
        game: Some(game),
    })
}

async fn night(casino: &Casino, id: NightId) -> Result<Preview, ApiError> {
    let night = nights::view(casino, None, id).await?;
    let who = match (night.podium.first(), &night.club) {
        (Some(winner), _) => format!("Won by {winner}"),
        (None, Some(club)) => format!("At {}", club.name),
        (None, None) => format!("Hosted by {}", night.owner),
    };
    let lines = vec![stakes(night.terms.game, &night.stakes), when(&night), who];
    Ok(Preview {
        title: night.name,
        kind: "A night",
        lines,
        felt: night.felt.unwrap_or_default(),
        game: Some(night.terms.game),
    })
}

async fn tournament(casino: &Casino, id: TournamentId) -> Result<Preview, ApiError> {
    let view = tournaments::view(casino, None, id).await?;
    let (game, buy_in) = (view.terms.game().offer().title, view.terms.buyin);
    let price = if buy_in.is_zero() { "free".to_owned() } else { buy_in.to_string() };
    let at = view.starts_at_ms.and_then(|at| local(at, None));
    let when = match (view.status, at, view.terms.entrants) {
        (TournamentStatus::Cancelled, ..) => "Cancelled".to_owned(),
        (TournamentStatus::Registering, Some(at), _) => at,
        (TournamentStatus::Registering, None, Some(field)) => {
            format!("Starts with {field} players")
        }
        (TournamentStatus::Registering, ..) => "Starts when the host is ready".to_owned(),
        (TournamentStatus::Running, at, _) => format!("Began {}", at.unwrap_or_default()),
        (TournamentStatus::Finished, at, _) => format!("Played {}", at.unwrap_or_default()),
    };
    let winner = view.entries.first().filter(|_| view.status == TournamentStatus::Finished);
    let who = match (winner, &view.club) {
        (Some(winner), _) => format!("Won by {}", winner.name),
        (None, Some(club)) => format!("At {}", club.name),
        (None, None) => format!("Hosted by {}", view.owner),
    };
    let (lines, felt) =
        (vec![format!("{game}, {price} to enter"), when, who], view.felt.unwrap_or_default());
    let game = Some(view.terms.game());
    Ok(Preview { title: view.name, kind: "A tournament", lines, felt, game })
}

async fn club(casino: &Casino, id: ClubId) -> Result<Preview, ApiError> {
    let club = clubs::view(casino, None, id).await?;
    let mut lines = Vec::from_iter(club.tagline);
    if let Some(next) = club.nights.first().filter(|night| night.status.is_live()) {
        let next = nights::view(casino, None, next.id).await?;
        lines.extend([stakes(next.terms.game, &next.stakes), when(&next)]);
    }
    Ok(Preview {
        title: club.name,
        kind: A_CLUB,
        lines,
        felt: club.felt.unwrap_or_default(),
        game: None,
    })
}

/// Such as "Hold'em, 5/10 blinds".
fn stakes(game: Game, stakes: &str) -> String {
    let title = game.offer().title;
    if stakes.is_empty() { title.to_owned() } else { format!("{title}, {stakes}") }
}

/// A chat keeps its preview for long after, so a time is given in full.
fn when(night: &NightView) -> String {
    match (night.status, night.starts_at_ms.and_then(|at| local(at, night.time_zone.as_deref()))) {
        (NightStatus::Cancelled, _) => "Cancelled".to_owned(),
        (NightStatus::Planned, Some(at)) => at,
        (NightStatus::Planned, None) => "Starts when the host is ready".to_owned(),
        (NightStatus::Running, Some(at)) => format!("Began {at}"),
        (NightStatus::Running, None) => "On now".to_owned(),
        (NightStatus::Ended, Some(at)) => format!("Played {at}"),
        (NightStatus::Ended, None) => "Over".to_owned(),
    }
}

/// Such as "Fri 4 Oct 2024, 20:00 BST". With no zone, it is in UTC.
fn local(at: Timestamp, zone: Option<&str>) -> Option<String> {
    let zone = zone.and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC);
    let at = jiff::Timestamp::from_millisecond(at.0).ok()?.to_zoned_datetime(zone);
    Some(at.strftime("%a %-d %b %Y, %H:%M %Z").to_string())
}
