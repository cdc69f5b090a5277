//! The adventure's pages, and the routes that they read.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{
    Json,
    extract::State,
    response::{IntoResponse, Response},
    routing::get,
};
use pete_shared::{
    adventure::{Belongings, Board, Catalog, Dispatch, Order, Token, Who},
    protocol::{Command, ErrorCode},
};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Refusal, Routes, assets,
    body::{Fields, PathParam},
    caller::Visitor,
    describe::Describe,
    reply::Reply,
};
use crate::{
    actions::{self, Casino, Done},
    adventure::{board, dispatches, mischief},
    auth::Caller,
};

pub fn routes(on: bool) -> Routes {
    if !on {
        let off = get(async || assets::page(false));
        return Routes::new().route("/adventure", off.clone()).route("/adventure/{*page}", off);
    }
    Routes::new()
        .route("/adventure", get(async || assets::page(true)))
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
        .api_route("/api/mischief/catalog", get_with(catalog, |op| op.summary("Mischief for sale")))
        .api_route(
            "/api/mischief/order",
            post_with(order, |op| op.summary("Order mischief").takes_command(&["mischief"], &[])),
        )
        .api_route("/api/mischief/orders", get_with(orders, |op| op.summary("The caller's orders")))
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
    match dispatches::one(&casino.adventure, guid).await {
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

async fn catalog(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Catalog> {
    Ok(Json(mischief::catalog(&casino.adventure, &caller).await?))
}

async fn order(State(casino): State<Arc<Casino>>, caller: Caller, body: Fields) -> Reply<Order> {
    let command: Command = body.with("action", "mischief").read()?;
    let id = command.id.clone();
    Ok(Json(match actions::perform(&casino, &caller, command).await? {
        Done::Mischief(order) => *order,
        _ => mischief::made_by(&casino.adventure, &caller, id).await?,
    }))
}

async fn orders(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Vec<Order>> {
    Ok(Json(mischief::orders(&casino.adventure, &caller).await?))
}
