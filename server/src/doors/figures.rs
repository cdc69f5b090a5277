//! The routes of players' figures.

use std::sync::Arc;

use aide::axum::routing::get_with;
use axum::{Json, extract::State};
use pete_shared::{
    ids::{ClubId, NightId, SeasonNo},
    protocol::{GroupFigures, OwnFigures},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Routes,
    body::{PathParam, QueryParams},
    caller::Visitor,
    reply::Reply,
};
use crate::{
    actions::{Casino, figures},
    auth::Caller,
};

pub fn routes() -> Routes {
    Routes::new()
        .api_route(
            "/api/history/figures",
            get_with(own, |op| op.summary("How the caller has played hold'em")),
        )
        .api_route(
            "/api/nights/{id}/figures",
            get_with(night, |op| op.summary("How each person has played hold'em at a night")),
        )
        .api_route(
            "/api/clubs/{id}/figures",
            get_with(season, |op| op.summary("The same over a season's ended nights")),
        )
}

async fn own(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<OwnFigures> {
    Ok(Json(figures::own(&casino, &caller).await?))
}

async fn night(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<NightId>,
) -> Reply<GroupFigures> {
    Ok(Json(figures::night(&casino, caller.as_ref(), id).await?))
}

#[derive(Deserialize, JsonSchema)]
struct Which {
    /// By default, the one that is open.
    season: Option<SeasonNo>,
}

async fn season(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<ClubId>,
    QueryParams(Which { season }): QueryParams<Which>,
) -> Reply<GroupFigures> {
    Ok(Json(figures::season(&casino, caller.as_ref(), id, season).await?))
}
