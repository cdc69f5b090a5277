//! The REST routes. Each write is the socket's command, with some fields taken from the path.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::header::CONTENT_TYPE,
    response::IntoResponse,
    routing::{MethodFilter, MethodRouter, get, on, post},
};
use pete_shared::{
    games::Game,
    ids::{TableId, TableRef, Version},
    protocol::{
        AnyGame, ChatLine, Frame, Guid, PlayerRef, PlayerState, Poll, TableSummary, Unanswered,
        Watch,
    },
    round::{RoundKind, crash},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;

use super::{
    Refusal, Routes,
    body::{Asked, Fields, Named},
    caller::Visitor,
    reply::Reply,
};
use crate::{
    actions::{self, admin, cage, lobby, watching},
    auth::Caller,
    casino::Casino,
};

pub fn routes() -> Routes {
    let in_game = |action: &'static str| write(MethodFilter::POST, "game", move |_: &Game| action);
    let at_table =
        |action: &'static str| write(MethodFilter::POST, "table", move |_: &TableRef| action);
    let at_cage = |action: &'static str| write(MethodFilter::POST, "guid", move |_: &Guid| action);
    let for_player =
        |action: &'static str| write(MethodFilter::POST, "player", move |_: &PlayerRef| action);
    let by_kind = |at_table: &'static str, in_round: &'static str| {
        write(MethodFilter::POST, "game", move |game: &AnyGame| {
            game.table().map_or(in_round, |_| at_table)
        })
    };
    Routes::new()
        .route("/api/games/table", get(state))
        .route("/api/games/refill", act("refill"))
        .route("/api/games/buyin", act("buyin"))
        .route("/api/games/cashout", act("cashout"))
        .route("/api/cage/{guid}/cancel", at_cage("cancel_request"))
        .route("/api/cage/{guid}/decide", at_cage("decide_request"))
        .route("/api/cage/unanswered", get(unanswered))
        .route("/api/games/{game}/tables", get(joinable))
        .route("/api/games/{game}/sit", in_game("sit"))
        .route("/api/games/{game}/move", by_kind("move", "play"))
        .route(
            "/api/games/{game}/start",
            write(MethodFilter::POST, "game", |_: &RoundKind| "start"),
        )
        .route("/api/games/crash/room", get(crash_room))
        .route("/api/games/{game}/leave", by_kind("get_up", "abandon"))
        .route("/api/games/{game}/say", in_game("say"))
        .route("/api/games/{game}/chat", get(own_chat))
        .route("/api/tables", get(all_tables))
        .route(
            "/api/tables/{id}",
            write(MethodFilter::DELETE, "table", |_: &TableRef| "close").get(table),
        )
        .route("/api/tables/{id}/chat", get(table_chat))
        .route("/api/tables/{id}/leave", at_table("leave"))
        .route("/api/tables/{id}/host", at_table("host"))
        .route("/api/tables/{id}/seed", at_table("seed"))
        .route("/api/tables/{id}/impound", at_table("impound"))
        .route("/api/tables/{id}/settle", at_table("settle"))
        .route("/api/players/{player}/adjust", for_player("adjust"))
        .route("/api/players/{player}/ban", for_player("ban"))
        .route("/api/command", post(command))
        .route("/api/poll", get(poll))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
}

/// A route whose path gives the command's `field`, and may decide its action.
fn write<T: DeserializeOwned + Serialize + Send + 'static>(
    method: MethodFilter,
    field: &'static str,
    action: impl Fn(&T) -> &'static str + Clone + Send + Sync + 'static,
) -> MethodRouter<Arc<Casino>> {
    on(
        method,
        move |casino: State<Arc<Casino>>,
              caller: Caller,
              Named(named): Named<T>,
              mut body: Fields| {
            body.0.extend([
                ("action".to_owned(), action(&named).into()),
                (field.to_owned(), json!(named)),
            ]);
            command(casino, caller, body)
        },
    )
}

/// A route that is one action, whose fields are all in the body.
fn act(action: &'static str) -> MethodRouter<Arc<Casino>> {
    post(move |casino: State<Arc<Casino>>, caller: Caller, mut body: Fields| {
        body.0.insert("action".to_owned(), action.into());
        command(casino, caller, body)
    })
}

async fn command(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    body: Fields,
) -> Reply<PlayerState> {
    let done = actions::perform(&casino, &caller, body.read()?).await?;
    Ok(Json(actions::state(&casino, &caller, Some(&done)).await?))
}

async fn state(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<PlayerState> {
    Ok(Json(actions::state(&casino, &caller, None).await?))
}

#[derive(Serialize, JsonSchema)]
pub struct Tables {
    tables: Vec<TableSummary>,
}

async fn joinable(State(casino): State<Arc<Casino>>, Named(game): Named<Game>) -> Reply<Tables> {
    Ok(Json(Tables { tables: lobby::joinable(&casino, game).await? }))
}

async fn all_tables(State(casino): State<Arc<Casino>>) -> Reply<Tables> {
    Ok(Json(Tables { tables: lobby::all(&casino).await? }))
}

async fn table(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    Named(id): Named<TableId>,
) -> Reply<Frame> {
    Ok(Json(watching::table(&casino, caller.as_ref(), id).await?))
}

#[derive(Serialize, JsonSchema)]
pub struct Chat {
    chat: Vec<ChatLine>,
}

async fn own_chat(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    _: Named<Game>,
) -> Reply<Chat> {
    let table = watching::own_table(&casino, &caller).await?;
    Ok(Json(Chat { chat: watching::chat(&casino, Some(&caller), table).await? }))
}

async fn table_chat(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    Named(id): Named<TableId>,
) -> Reply<Chat> {
    let table = watching::table(&casino, caller.as_ref(), id).await?.table.id;
    Ok(Json(Chat { chat: watching::chat(&casino, caller.as_ref(), table).await? }))
}

#[derive(Deserialize)]
struct Since {
    since: Option<Version>,
}

async fn poll(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    Asked(watch): Asked<Watch>,
    Asked(Since { since }): Asked<Since>,
) -> Reply<Poll> {
    Ok(Json(actions::poll(&casino, caller, watch, since).await?))
}

async fn crash_room(State(casino): State<Arc<Casino>>) -> Reply<crash::Room> {
    Ok(Json(watching::crash_room(&casino).await?))
}

async fn unanswered(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Vec<Unanswered>> {
    Ok(Json(cage::unanswered(&casino, &caller).await?))
}

async fn health(State(casino): State<Arc<Casino>>) -> Reply<serde_json::Value> {
    casino.check_health().await?;
    Ok(Json(json!({ "ok": true })))
}

async fn metrics(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
) -> Result<impl IntoResponse, Refusal> {
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(CONTENT_TYPE, kind)], admin::metrics(&casino, &caller).await?))
}
