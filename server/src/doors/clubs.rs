//! The routes of clubs.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{
    Json,
    extract::State,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use pete_shared::{
    ids::{ClubId, NoSuchClub, SeasonNo},
    protocol::{ClubView, Clubs, Nights, Season},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Refusal, Routes,
    body::{Fields, PathParam, QueryParams},
    caller::Visitor,
    commands::{Route, carry_out},
    describe::{About, Describe},
    links,
    nights::NightsPage,
    reply::Reply,
};
use crate::{
    actions::{Casino, Done, clubs},
    auth::Caller,
};

pub fn routes() -> Routes {
    let all = get_with(list, |op| op.summary("The caller's clubs"))
        .post_with(found, |op| op.summary("Found a club").takes_command(&["found_club"], &[]));
    let calendar = get_with(calendar, |op| {
        op.summary("A club's nights, for a calendar").gives_text("text/calendar", "iCalendar.")
    });
    let qr_code = get_with(qr_code, |op| {
        op.summary("A club's link").gives_text("image/svg+xml", "A QR code.")
    });
    Routes::new()
        .api_route("/api/clubs", all)
        .api_route("/api/clubs/{id}", get_with(club, |op| op.summary("A club's page")))
        .api_route(
            "/api/clubs/{id}/nights",
            get_with(nights, |op| op.summary("A club's nights, a page at a time")),
        )
        .api_route(
            "/api/clubs/{id}/seasons/{number}",
            get_with(season, |op| op.summary("A season's standings")),
        )
        .api_route("/api/clubs/{id}/calendar.ics", calendar)
        .api_route("/api/clubs/{id}/qr.svg", qr_code)
        .api_route(
            "/api/clubs/{id}/join",
            ask("join_club", |op| op.summary("Join a club, or ask to join a closed one")),
        )
        .api_route("/api/clubs/{id}/leave", ask("leave_club", |op| op.summary("Leave a club")))
        .api_route(
            "/api/clubs/{id}/host",
            ask("host_club", |op| op.summary("Give an order, as a club's host")),
        )
}

/// One action, which is answered with the club.
fn ask(action: &'static str, about: About) -> Route {
    let handler = move |State(casino): State<Arc<Casino>>,
                        caller: Caller,
                        PathParam(id): PathParam<ClubId>,
                        body: Fields| async move {
        carry_out(&casino, &caller, action, body.with("club", id)).await?;
        Reply::Ok(Json(clubs::view(&casino, Some(&caller), id).await?))
    };
    post_with(handler, |op| about(op).takes_command(&[action], &["club"]))
}

async fn found(State(casino): State<Arc<Casino>>, caller: Caller, body: Fields) -> Reply<ClubView> {
    let Done::Club(id) = carry_out(&casino, &caller, "found_club", body).await? else {
        return Err(NoSuchClub.into());
    };
    Ok(Json(clubs::view(&casino, Some(&caller), id).await?))
}

async fn list(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Clubs> {
    Ok(Json(clubs::list(&casino, &caller).await?))
}

async fn club(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<ClubId>,
) -> Reply<ClubView> {
    Ok(Json(clubs::view(&casino, caller.as_ref(), id).await?))
}

async fn nights(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<ClubId>,
    QueryParams(NightsPage { before }): QueryParams<NightsPage>,
) -> Reply<Nights> {
    Ok(Json(clubs::nights(&casino, caller.as_ref(), id, before).await?))
}

async fn season(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(season): PathParam<(ClubId, SeasonNo)>,
) -> Reply<Season> {
    Ok(Json(clubs::season(&casino, caller.as_ref(), season).await?))
}

#[derive(Deserialize, JsonSchema)]
struct CalendarKey {
    /// A member's own, from the club's `calendar`.
    key: Option<String>,
}

async fn calendar(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<ClubId>,
    QueryParams(CalendarKey { key }): QueryParams<CalendarKey>,
    links::Site(site): links::Site,
) -> Result<Response, Refusal> {
    let feed = clubs::calendar(&casino, (caller.as_ref(), key.as_deref()), id, &site).await?;
    Ok(([(CONTENT_TYPE, "text/calendar; charset=utf-8")], feed).into_response())
}

async fn qr_code(
    State(casino): State<Arc<Casino>>,
    PathParam(id): PathParam<ClubId>,
    site: links::Site,
) -> Result<Response, Refusal> {
    clubs::view(&casino, None, id).await?;
    links::qr_code(site, &format!("/club/{id}"))
}
