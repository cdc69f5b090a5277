//! The adventure's pages, and the routes that they read.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use pete_shared::{
    adventure::{Belongings, Board, Catalog, Dispatch, Order, Token},
    protocol::{Command, ErrorCode},
};
use serde_json::{Value, json};

use super::{
    Refusal, Routes, assets,
    body::{Fields, Named},
    caller::Visitor,
    reply::Reply,
};
use crate::{
    actions::{self, Done},
    adventure::{board, dispatches, mischief},
    auth::Caller,
    casino::Casino,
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
        .route("/api/roster", get(roster))
        .route("/api/adventure/who/{token}", get(who))
        .route("/api/adventure/who/{token}/self", get(belongings))
        .route("/api/adventure/dispatches", get(latest_dispatches))
        .route("/api/adventure/dispatches/{guid}", get(dispatch))
        .route("/api/mischief/catalog", get(catalog))
        .route("/api/mischief/order", post(order))
        .route("/api/mischief/orders", get(orders))
}

async fn sheet_page(
    State(casino): State<Arc<Casino>>,
    Named(token): Named<Token>,
) -> Result<Response, Refusal> {
    let found = board::who(&casino, None, &token).await?.is_some();
    Ok(([("x-robots-tag", "noindex")], assets::page(found)).into_response())
}

async fn dispatch_page(
    State(casino): State<Arc<Casino>>,
    Named(guid): Named<String>,
) -> Result<Response, Refusal> {
    match dispatches::one(&casino, guid).await {
        Err(error) if error.code != ErrorCode::NotFound => Err(error.into()),
        found => assets::page(found.is_ok()),
    }
}

async fn roster(State(casino): State<Arc<Casino>>, Visitor(caller): Visitor) -> Reply<Board> {
    Ok(Json(board::board(&casino, caller.as_ref()).await?))
}

async fn who(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    Named(token): Named<Token>,
) -> Reply<Value> {
    let who = board::who(&casino, caller.as_ref(), &token).await?;
    Ok(Json(who.map_or(json!({ "live": false }), |who| json!(who))))
}

async fn belongings(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    Named(token): Named<Token>,
) -> Reply<Belongings> {
    Ok(Json(board::belongings(&casino, &caller, &token).await?))
}

async fn latest_dispatches(State(casino): State<Arc<Casino>>) -> Reply<Vec<Dispatch>> {
    Ok(Json(dispatches::latest(&casino).await?))
}

async fn dispatch(
    State(casino): State<Arc<Casino>>,
    Named(guid): Named<String>,
) -> Reply<Dispatch> {
    Ok(Json(dispatches::one(&casino, guid).await?))
}

async fn catalog(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Catalog> {
    Ok(Json(mischief::catalog(&casino, &caller).await?))
}

async fn order(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    mut body: Fields,
) -> Reply<Order> {
    body.0.insert("action".to_owned(), "mischief".into());
    let command: Command = body.read()?;
    let id = command.id.clone();
    Ok(Json(match actions::perform(&casino, &caller, command).await? {
        Done::Mischief(order) => *order,
        _ => mischief::made_by(&casino, &caller, id).await?,
    }))
}

async fn orders(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Vec<Order>> {
    Ok(Json(mischief::orders(&casino, &caller).await?))
}
