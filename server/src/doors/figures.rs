//! The routes of players' figures.

use std::sync::Arc;

use aide::axum::routing::get_with;
use axum::{Json, extract::State};
use pete_shared::protocol::OwnFigures;

use super::{Routes, reply::Reply};
use crate::{
    actions::{Casino, figures},
    auth::Caller,
};

pub fn routes() -> Routes {
    Routes::new().api_route(
        "/api/history/figures",
        get_with(own, |op| op.summary("How the caller has played hold'em")),
    )
}

async fn own(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<OwnFigures> {
    Ok(Json(figures::own(&casino, &caller).await?))
}
