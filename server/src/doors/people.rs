//! The REST routes for avatars, and for who is about.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{Json, extract::State};
use pete_shared::{
    ids::TableId,
    protocol::{Action, Avatars, Command, ErrorCode, Here, OwnAvatar, PlayerRef},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Routes,
    body::{JsonBody, PathParam, QueryParams, WithId},
    caller::Visitor,
    reply::Reply,
};
use crate::{
    actions::{self, Casino, avatars, presence},
    auth::Caller,
};

pub fn routes() -> Routes {
    Routes::new()
        .api_route("/api/here", get_with(here, |op| op.summary("Who is in the public rooms")))
        .api_route("/api/me/avatar", get_with(own, |op| op.summary("The caller's avatar")))
        .api_route("/api/me/avatar", post_with(choose, |op| op.summary("Choose an avatar")))
        .api_route("/api/avatars", get_with(of_players, |op| op.summary("Some players' avatars")))
        .api_route(
            "/api/tables/{id}/avatars",
            get_with(at_table, |op| op.summary("The avatars at a table, by chair")),
        )
}

async fn here(State(casino): State<Arc<Casino>>, Visitor(caller): Visitor) -> Reply<Here> {
    Ok(Json(presence::here(&casino, caller.as_ref()).await?))
}

async fn own(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<OwnAvatar> {
    Ok(Json(OwnAvatar { avatar: avatars::own(&casino, &caller).await? }))
}

async fn choose(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    JsonBody(WithId { id, request }): JsonBody<WithId<OwnAvatar>>,
) -> Reply<OwnAvatar> {
    let action = Action::ChooseAvatar { avatar: request.avatar };
    actions::perform(&casino, &caller, Command { id, action }).await?;
    own(State(casino), caller).await
}

#[derive(Deserialize, JsonSchema)]
struct Asked {
    /// Their numbers, with commas between.
    players: String,
}

async fn of_players(
    State(casino): State<Arc<Casino>>,
    QueryParams(Asked { players }): QueryParams<Asked>,
) -> Reply<Avatars> {
    let players = players.split_terminator(',').map(|number| number.trim().parse().map(PlayerRef));
    let players: Vec<PlayerRef> = players.collect::<Result<_, _>>().map_err(|_| {
        ErrorCode::Invalid.because("Write `players` as numbers with commas between, such as 3,14.")
    })?;
    Ok(Json(avatars::of(&casino, players).await?))
}

async fn at_table(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<TableId>,
) -> Reply<Avatars> {
    Ok(Json(avatars::at(&casino, caller.as_ref(), id).await?))
}
