//! The routes of tournaments.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{Json, extract::State, response::Response};
use pete_shared::{
    ids::{NoSuchTournament, TournamentId, TournamentRef},
    protocol::{TournamentView, Tournaments},
};

use super::{
    Refusal, Routes,
    body::{Fields, PathParam},
    caller::Visitor,
    commands::{Route, carry_out, with_path},
    describe::{About, Describe},
    links,
    reads::Chat,
    reply::Reply,
};
use crate::{
    actions::{Casino, Done, tournaments},
    auth::Caller,
};

pub fn routes() -> Routes {
    let all = get_with(list, |op| op.summary("Public tournaments, and the caller's own"))
        .post_with(plan, |op| {
            op.summary("Plan a tournament").takes_command(&["plan_tournament"], &[])
        });
    let entry = |action: &'static str, about: About| {
        with_path::<TournamentRef>("tournament", action, about)
    };
    let qr_code = get_with(qr_code, |op| {
        op.summary("A tournament's link").gives_text("image/svg+xml", "A QR code.")
    });
    Routes::new()
        .api_route("/api/tournaments", all)
        .api_route(
            "/api/tournaments/{id}",
            get_with(tournament, |op| op.summary("A tournament, and all its entries")),
        )
        .api_route(
            "/api/tournaments/{id}/chat",
            get_with(chat, |op| op.summary("A tournament's chat")),
        )
        .api_route("/api/tournaments/{id}/qr.svg", qr_code)
        .api_route(
            "/api/tournaments/{id}/register",
            entry("register", |op| op.summary("Enter, enter again, or come back to your chips")),
        )
        .api_route(
            "/api/tournaments/{id}/unregister",
            entry("unregister", |op| op.summary("Take back an entry, before the start")),
        )
        .api_route(
            "/api/tournaments/{id}/host",
            ask("host_tournament", |op| op.summary("Give an order, as a tournament's host")),
        )
        .api_route(
            "/api/tournaments/{id}/deal",
            ask("tournament_deal", |op| op.summary("Accept a deal, or no longer accept one")),
        )
        .api_route(
            "/api/tournaments/{id}/say",
            ask("say_at_tournament", |op| op.summary("Say a line, still in it or not")),
        )
}

/// One action, which is answered with the tournament.
fn ask(action: &'static str, about: About) -> Route {
    let handler = move |State(casino): State<Arc<Casino>>,
                        caller: Caller,
                        PathParam(id): PathParam<TournamentId>,
                        body: Fields| async move {
        carry_out(&casino, &caller, action, body.with("tournament", id)).await?;
        Reply::Ok(Json(tournaments::answer(&casino, &caller, id, usize::MAX).await?))
    };
    post_with(handler, |op| about(op).takes_command(&[action], &["tournament"]))
}

async fn plan(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    body: Fields,
) -> Reply<TournamentView> {
    let Done::Tournament(id) = carry_out(&casino, &caller, "plan_tournament", body).await? else {
        return Err(NoSuchTournament.into());
    };
    Ok(Json(tournaments::view(&casino, Some(&caller), id).await?))
}

async fn list(State(casino): State<Arc<Casino>>, Visitor(caller): Visitor) -> Reply<Tournaments> {
    Ok(Json(tournaments::list(&casino, caller.as_ref()).await?))
}

async fn tournament(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<TournamentId>,
) -> Reply<TournamentView> {
    Ok(Json(tournaments::view(&casino, caller.as_ref(), id).await?))
}

async fn chat(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<TournamentId>,
) -> Reply<Chat> {
    Ok(Json(Chat { chat: tournaments::chat(&casino, caller.as_ref(), id).await? }))
}

async fn qr_code(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<TournamentId>,
    site: links::Site,
) -> Result<Response, Refusal> {
    tournaments::chat(&casino, caller.as_ref(), id).await?;
    links::qr_code(site, &format!("/tournament/{id}"))
}
