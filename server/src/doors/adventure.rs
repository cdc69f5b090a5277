//! The adventure's pages, and the routes that they read.

use std::sync::Arc;

use aide::axum::routing::get_with;
use axum::{
    Json,
    extract::State,
    response::{IntoResponse, Response},
    routing::get,
};
use pete_shared::{
    adventure::{Belongings, Board, Dispatch, Realm, RunId, RunLine, RunLog, Siege, Token, Who},
    protocol::{ApiError, ErrorCode},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Refusal, Routes, assets,
    body::{PathParam, QueryParams},
    caller::Visitor,
    orders,
    reply::Reply,
};
use crate::{
    actions::Casino,
    adventure::{board, dispatches, runs},
    auth::Caller,
};

pub fn routes(on: bool) -> Routes {
    if !on {
        let off = get(async || assets::page(false));
        return Routes::new().route("/adventure", off.clone()).route("/adventure/{*page}", off);
    }
    let page = get(async || assets::page(true));
    Routes::new()
        .route("/adventure", page.clone())
        .route("/adventure/siege", page.clone())
        .route("/adventure/realm", page.clone())
        .route("/adventure/runs", page)
        .route("/adventure/run/{id}", get(run_page))
        .route("/adventure/who/{token}", get(sheet_page))
        .route("/adventure/{guid}", get(dispatch_page))
        .api_route("/api/roster", get_with(roster, |op| op.summary("The adventure's board")))
        .api_route("/api/adventure/who/{token}", get_with(who, |op| op.summary("An adventurer")))
        .api_route(
            "/api/adventure/who/{token}/self",
            get_with(belongings, |op| op.summary("The caller's own belongings")),
        )
        .api_route(
            "/api/adventure/dispatches",
            get_with(latest_dispatches, |op| op.summary("The latest dispatches")),
        )
        .api_route(
            "/api/adventure/dispatches/{guid}",
            get_with(dispatch, |op| op.summary("A dispatch")),
        )
        .api_route("/api/adventure/siege", get_with(siege, |op| op.summary("The siege")))
        .api_route("/api/adventure/realm", get_with(realm, |op| op.summary("The realm")))
        .api_route("/api/adventure/runs", get_with(latest_runs, |op| op.summary("The latest runs")))
        .api_route("/api/adventure/runs/{id}", get_with(run, |op| op.summary("A run's log")))
        .merge(orders::routes())
}

async fn sheet_page(
    State(casino): State<Arc<Casino>>,
    PathParam(token): PathParam<Token>,
) -> Result<Response, Refusal> {
    let found = board::who(&casino.adventure, None, &token).await?.is_some();
    Ok(([("x-robots-tag", "noindex")], assets::page(found)).into_response())
}

async fn dispatch_page(
    State(casino): State<Arc<Casino>>,
    PathParam(guid): PathParam<String>,
) -> Result<Response, Refusal> {
    page_of(dispatches::one(&casino.adventure, guid).await)
}

async fn run_page(
    State(casino): State<Arc<Casino>>,
    PathParam(id): PathParam<RunId>,
) -> Result<Response, Refusal> {
    page_of(runs::log(&casino.adventure, &id).await)
}

fn page_of<T>(sought: Result<T, ApiError>) -> Result<Response, Refusal> {
    match sought {
        Err(error) if error.code != ErrorCode::NotFound => Err(error.into()),
        found => assets::page(found.is_ok()),
    }
}

async fn roster(State(casino): State<Arc<Casino>>, Visitor(caller): Visitor) -> Reply<Board> {
    Ok(Json(board::board(&casino.adventure, caller.as_ref()).await?))
}

/// Someone who has left the board is only `{"live": false}`.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Sought {
    Found(Box<Who>),
    Gone { live: bool },
}

async fn who(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(token): PathParam<Token>,
) -> Reply<Sought> {
    let who = board::who(&casino.adventure, caller.as_ref(), &token).await?;
    Ok(Json(who.map_or(Sought::Gone { live: false }, |who| Sought::Found(who.into()))))
}

async fn belongings(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    PathParam(token): PathParam<Token>,
) -> Reply<Belongings> {
    Ok(Json(board::belongings(&casino.adventure, &caller, &token).await?))
}

async fn latest_dispatches(State(casino): State<Arc<Casino>>) -> Reply<Vec<Dispatch>> {
    Ok(Json(dispatches::latest(&casino.adventure).await?))
}

async fn dispatch(
    State(casino): State<Arc<Casino>>,
    PathParam(guid): PathParam<String>,
) -> Reply<Dispatch> {
    Ok(Json(dispatches::one(&casino.adventure, guid).await?))
}

async fn siege(State(casino): State<Arc<Casino>>) -> Reply<Siege> {
    Ok(Json(board::siege(&casino.adventure).await?))
}

async fn realm(State(casino): State<Arc<Casino>>) -> Reply<Realm> {
    Ok(Json(board::realm(&casino.adventure).await?))
}

#[derive(Deserialize, JsonSchema)]
struct Whose {
    /// Only this adventurer's.
    token: Option<Token>,
}

async fn latest_runs(
    State(casino): State<Arc<Casino>>,
    QueryParams(whose): QueryParams<Whose>,
) -> Reply<Vec<RunLine>> {
    Ok(Json(runs::latest(&casino.adventure, whose.token).await?))
}

async fn run(State(casino): State<Arc<Casino>>, PathParam(id): PathParam<RunId>) -> Reply<RunLog> {
    Ok(Json(runs::log(&casino.adventure, &id).await?))
}
