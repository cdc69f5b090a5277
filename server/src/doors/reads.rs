//! The REST routes that read the caller's state, the tables and the server's health.

use std::sync::Arc;

use aide::axum::routing::get_with;
use axum::{
    Json,
    extract::State,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use pete_shared::{
    games::Game,
    ids::{TableId, Version},
    protocol::{
        CageRequests, ChatLine, Contradiction, Frame, Funds, Guid, PlayerState, Poll, TableSummary,
        Unanswered, Watch,
    },
    round::crash,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    Refusal, Routes, assets,
    body::{PathParam, QueryParams},
    caller::Visitor,
    describe::{Audience::Admins, Describe, Object},
    reply::Reply,
};
use crate::{
    actions::{self, Casino, admin, cage, lobby, watching},
    auth::Caller,
};

pub fn routes() -> Routes {
    Routes::new()
        .api_route("/api/games/table", get_with(state, |op| op.summary("The caller's state")))
        .api_route(
            "/api/games/{game}/tables",
            get_with(joinable, |op| op.summary("Public tables with a chair free")),
        )
        .api_route(
            "/api/games/{game}/chat",
            get_with(own_chat, |op| op.summary("The chat at the caller's table")),
        )
        .api_route("/api/games/crash/room", get_with(crash_room, |op| op.summary("The crash room")))
        .api_route("/api/tables", get_with(all_tables, |op| op.summary("Every public live table")))
        .api_route(
            "/api/tables/{id}",
            get_with(table, |op| op.summary("A table as the caller may see it")),
        )
        .api_route("/api/tables/{id}/chat", get_with(table_chat, |op| op.summary("A table's chat")))
        .api_route("/api/poll", get_with(poll, |op| op.summary("What a new socket would be told")))
        .api_route(
            "/api/cage/unanswered",
            get_with(unanswered, |op| {
                op.summary("Claimed requests with no verdict").only_for(Admins)
            }),
        )
        .api_route(
            "/api/cage/contradictions",
            get_with(contradictions, |op| {
                op.summary("Verdicts that contradict the first").only_for(Admins)
            }),
        )
        .api_route(
            "/api/cage/requests",
            get_with(requests, |op| op.summary("All of the caller's requests, in pages")),
        )
        .api_route(
            "/api/cage/funds",
            get_with(funds, |op| op.summary("The caller's euros, as far as is known")),
        )
        .api_route(
            "/healthz",
            get_with(health, |op| {
                op.summary("Whether the clock runs and writes succeed").gives::<Object>()
            }),
        )
        .api_route(
            "/metrics",
            get_with(metrics, |op| {
                op.summary("Metrics")
                    .only_for(Admins)
                    .gives_text("application/openmetrics-text", "For Prometheus.")
            }),
        )
}

async fn state(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<PlayerState> {
    Ok(Json(actions::state(&casino, &caller, None).await?))
}

#[derive(Serialize, JsonSchema)]
struct Tables {
    tables: Vec<TableSummary>,
}

async fn joinable(
    State(casino): State<Arc<Casino>>,
    PathParam(game): PathParam<Game>,
) -> Reply<Tables> {
    Ok(Json(Tables { tables: lobby::joinable(&casino, game).await? }))
}

async fn all_tables(State(casino): State<Arc<Casino>>) -> Reply<Tables> {
    Ok(Json(Tables { tables: lobby::all(&casino).await? }))
}

async fn table(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<TableId>,
) -> Reply<Frame> {
    Ok(Json(watching::table(&casino, caller.as_ref(), id).await?))
}

#[derive(Serialize, JsonSchema)]
pub struct Chat {
    pub chat: Vec<ChatLine>,
}

async fn own_chat(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    _: PathParam<Game>,
) -> Reply<Chat> {
    let table = watching::own_table(&casino, &caller).await?;
    Ok(Json(Chat { chat: watching::chat(&casino, Some(&caller), table).await? }))
}

async fn table_chat(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<TableId>,
) -> Reply<Chat> {
    let table = watching::table(&casino, caller.as_ref(), id).await?.table.id;
    Ok(Json(Chat { chat: watching::chat(&casino, caller.as_ref(), table).await? }))
}

#[derive(Deserialize, JsonSchema)]
struct Since {
    since: Option<Version>,
}

async fn poll(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    QueryParams(watch): QueryParams<Watch>,
    QueryParams(Since { since }): QueryParams<Since>,
) -> Reply<Poll> {
    let Poll { messages } = actions::poll(&casino, caller, watch, since).await?;
    Ok(Json(Poll { messages: assets::with_build(messages) }))
}

async fn crash_room(State(casino): State<Arc<Casino>>) -> Reply<crash::Room> {
    Ok(Json(watching::crash_room(&casino).await?))
}

async fn unanswered(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Vec<Unanswered>> {
    Ok(Json(cage::unanswered(&casino, &caller).await?))
}

async fn contradictions(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
) -> Reply<Vec<Contradiction>> {
    Ok(Json(cage::contradictions(&casino, &caller).await?))
}

#[derive(Deserialize, JsonSchema)]
struct RequestsPage {
    /// The last page's `older`.
    before: Option<Guid>,
}

async fn requests(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    QueryParams(page): QueryParams<RequestsPage>,
) -> Reply<CageRequests> {
    Ok(Json(cage::requests(&casino, &caller, page.before).await?))
}

async fn funds(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Funds> {
    Ok(Json(cage::funds(&casino, &caller).await?))
}

async fn health(State(casino): State<Arc<Casino>>) -> Reply<serde_json::Value> {
    casino.check_health().await?;
    Ok(Json(json!({ "ok": true })))
}

async fn metrics(State(casino): State<Arc<Casino>>, caller: Caller) -> Result<Response, Refusal> {
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(CONTENT_TYPE, kind)], admin::metrics(&casino, &caller).await?).into_response())
}
