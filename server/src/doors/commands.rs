//! The REST routes that write. Each is a command of the socket, with some fields from the path.

use std::sync::Arc;

use aide::axum::routing::{ApiMethodRouter, delete_with, post_with};
use axum::{Json, extract::State};
use pete_shared::{
    games::Game,
    ids::TableRef,
    protocol::{AnyGame, ApiError, Command, Guid, PlayerRef, PlayerState},
    round::RoundKind,
};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    Routes,
    body::{Fields, JsonBody, PathParam},
    describe::{About, Audience::Admins, Describe},
    reply::Reply,
};
use crate::{
    actions::{self, Casino, Done},
    auth::Caller,
};

pub type Route = ApiMethodRouter<Arc<Casino>>;

pub fn routes() -> Routes {
    let any = post_with(command, |op| op.summary("Any command of the socket"));
    Routes::new().api_route("/api/command", any).merge(games()).merge(tables()).merge(chips())
}

fn games() -> Routes {
    let in_game = |action: &'static str, about: About| with_path::<Game>("game", action, about);
    Routes::new()
        .api_route(
            "/api/games/{game}/sit",
            in_game("sit", |op| op.summary("Open a table at a `tier`, or join a `table`")),
        )
        .api_route(
            "/api/games/{game}/say",
            in_game("say", |op| op.summary("Say a line at the table")),
        )
        .api_route(
            "/api/games/{game}/start",
            with_path::<RoundKind>("game", "start", |op| op.summary("Start a round game")),
        )
        .api_route(
            "/api/games/{game}/move",
            by_kind("move", "play", |op| op.summary("Make a move")),
        )
        .api_route(
            "/api/games/{game}/leave",
            by_kind("get_up", "abandon", |op| op.summary("Get up, or give up a round")),
        )
}

fn tables() -> Routes {
    let at_table =
        |action: &'static str, about: About| with_path::<TableRef>("table", action, about);
    let close = delete_with(close, |op| {
        op.summary("Close an open table, as its host or an admin")
            .takes_command(&["close"], &["table"])
    });
    Routes::new()
        .api_route("/api/tables/{id}", close)
        .api_route("/api/tables/{id}/leave", at_table("leave", |op| op.summary("Leave a table")))
        .api_route(
            "/api/tables/{id}/host",
            at_table("host", |op| op.summary("Give an order, as a table's host")),
        )
        .api_route(
            "/api/tables/{id}/seed",
            at_table("seed", |op| op.summary("Add randomness to the next deal")),
        )
        .api_route(
            "/api/tables/{id}/impound",
            at_table("impound", |op| op.summary("Freeze a table").only_for(Admins)),
        )
        .api_route(
            "/api/tables/{id}/settle",
            at_table("settle", |op| op.summary("Pay out a frozen table").only_for(Admins)),
        )
}

fn chips() -> Routes {
    let at_cage = |action: &'static str, about: About| with_path::<Guid>("guid", action, about);
    let for_player =
        |action: &'static str, about: About| with_path::<PlayerRef>("player", action, about);
    Routes::new()
        .api_route(
            "/api/games/refill",
            act("refill", |op| op.summary("Refill from the day's allowance")),
        )
        .api_route("/api/games/buyin", act("buyin", |op| op.summary("Buy chips with euros")))
        .api_route("/api/games/cashout", act("cashout", |op| op.summary("Sell chips for euros")))
        .api_route(
            "/api/cage/{guid}/cancel",
            at_cage("cancel_request", |op| op.summary("Take back a request")),
        )
        .api_route(
            "/api/cage/{guid}/decide",
            at_cage("decide_request", |op| op.summary("Give a verdict by hand").only_for(Admins)),
        )
        .api_route(
            "/api/players/{player}/adjust",
            for_player("adjust", |op| op.summary("Give or take chips").only_for(Admins)),
        )
        .api_route(
            "/api/players/{player}/ban",
            for_player("ban", |op| op.summary("Ban a player, or lift their ban").only_for(Admins)),
        )
}

/// One action, whose fields are all in the body.
fn act(action: &'static str, about: About) -> Route {
    let handler = move |casino: State<Arc<Casino>>, caller: Caller, body: Fields| {
        perform(casino, caller, action, body)
    };
    post_with(handler, |op| about(op).takes_command(&[action], &[]))
}

/// One action, whose `field` is in the path.
pub fn with_path<T>(field: &'static str, action: &'static str, about: About) -> Route
where
    T: DeserializeOwned + Serialize + JsonSchema + Send + 'static,
{
    let handler =
        move |casino: State<Arc<Casino>>, caller: Caller, named: PathParam<T>, body: Fields| {
            perform(casino, caller, action, body.with(field, named.0))
        };
    post_with(handler, |op| about(op).takes_command(&[action], &[field]))
}

/// One of two actions, by the kind of game that is in the path.
fn by_kind(at_table: &'static str, in_round: &'static str, about: About) -> Route {
    let handler = move |casino: State<Arc<Casino>>,
                        caller: Caller,
                        game: PathParam<AnyGame>,
                        body: Fields| {
        let action: &str = game.0.table().map_or(in_round, |_| at_table);
        perform(casino, caller, action, body.with("game", game.0))
    };
    post_with(handler, |op| about(op).takes_command(&[at_table, in_round], &["game"]))
}

/// Carries out a command that is answered with something other than the caller's state.
pub async fn carry_out(
    casino: &Casino,
    caller: &Caller,
    action: &str,
    body: Fields,
) -> Result<Done, ApiError> {
    actions::perform(casino, caller, body.with("action", action).read()?).await
}

async fn close(
    casino: State<Arc<Casino>>,
    caller: Caller,
    PathParam(table): PathParam<TableRef>,
    body: Fields,
) -> Reply<PlayerState> {
    perform(casino, caller, "close", body.with("table", table)).await
}

async fn perform(
    casino: State<Arc<Casino>>,
    caller: Caller,
    action: &'static str,
    body: Fields,
) -> Reply<PlayerState> {
    command(casino, caller, JsonBody(body.with("action", action).read()?)).await
}

async fn command(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    JsonBody(command): JsonBody<Command>,
) -> Reply<PlayerState> {
    let done = actions::perform(&casino, &caller, command).await?;
    Ok(Json(actions::state(&casino, &caller, Some(&done)).await?))
}
