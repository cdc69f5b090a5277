//! The routes of nights.

use std::sync::Arc;

use aide::axum::routing::{get_with, post_with};
use axum::{Json, extract::State, response::Response};
use pete_shared::{
    ids::{NightId, NightRef, NoSuchNight},
    protocol::{ErrorCode, NightView, Nights},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Refusal, Routes,
    body::{Fields, PathParam, QueryParams},
    caller::Visitor,
    commands::{Route, carry_out, with_path},
    describe::{About, Describe},
    history::download,
    links,
    reads::Chat,
    reply::Reply,
};
use crate::{
    actions::{Casino, Done, nights},
    auth::Caller,
    export::spreadsheet,
};

pub fn routes() -> Routes {
    let all = get_with(list, |op| op.summary("The caller's nights, and their clubs' coming ones"))
        .post_with(plan, |op| op.summary("Plan a night").takes_command(&["plan_night"], &[]));
    let sit = with_path::<NightRef>("night", "sit_at_night", |op| {
        op.summary("Ask for a chair: at once, from the waiting list, or once a host approves")
    });
    let ledger = get_with(ledger, |op| {
        op.summary("A night's ledger").gives_text("text/csv", "A row for each person.")
    });
    let qr_code = get_with(qr_code, |op| {
        op.summary("A night's link").gives_text("image/svg+xml", "A QR code.")
    });
    Routes::new()
        .api_route("/api/nights", all)
        .api_route("/api/nights/{id}", get_with(night, |op| op.summary("A night, and its ledger")))
        .api_route("/api/nights/{id}/chat", get_with(chat, |op| op.summary("A night's chat")))
        .api_route("/api/nights/{id}/ledger.csv", ledger)
        .api_route("/api/nights/{id}/qr.svg", qr_code)
        .api_route("/api/nights/{id}/sit", sit)
        .api_route(
            "/api/nights/{id}/rsvp",
            ask("rsvp", |op| op.summary("Say whether you are coming")),
        )
        .api_route(
            "/api/nights/{id}/withdraw",
            ask("withdraw", |op| op.summary("Take back a request, or leave the waiting list")),
        )
        .api_route(
            "/api/nights/{id}/change_table",
            ask("change_table", |op| op.summary("Take your stack to another table")),
        )
        .api_route(
            "/api/nights/{id}/say",
            ask("say_at_night", |op| op.summary("Say a line, seated or not")),
        )
        .api_route(
            "/api/nights/{id}/host",
            ask("host_night", |op| op.summary("Give an order, as a night's host")),
        )
}

/// One action, which is answered with the night.
fn ask(action: &'static str, about: About) -> Route {
    let handler = move |State(casino): State<Arc<Casino>>,
                        caller: Caller,
                        PathParam(id): PathParam<NightId>,
                        body: Fields| async move {
        carry_out(&casino, &caller, action, body.with("night", id)).await?;
        Reply::Ok(Json(nights::view(&casino, Some(&caller), id).await?))
    };
    post_with(handler, |op| about(op).takes_command(&[action], &["night"]))
}

async fn plan(State(casino): State<Arc<Casino>>, caller: Caller, body: Fields) -> Reply<NightView> {
    let Done::Planned(id) = carry_out(&casino, &caller, "plan_night", body).await? else {
        return Err(NoSuchNight.into());
    };
    Ok(Json(nights::view(&casino, Some(&caller), id).await?))
}

#[derive(Deserialize, JsonSchema)]
pub struct NightsPage {
    /// The `older` of the page before.
    pub before: Option<NightId>,
}

async fn list(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    QueryParams(NightsPage { before }): QueryParams<NightsPage>,
) -> Reply<Nights> {
    Ok(Json(nights::list(&casino, &caller, before).await?))
}

async fn night(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<NightId>,
) -> Reply<NightView> {
    Ok(Json(nights::view(&casino, caller.as_ref(), id).await?))
}

async fn chat(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<NightId>,
) -> Reply<Chat> {
    Ok(Json(Chat { chat: nights::chat(&casino, caller.as_ref(), id).await? }))
}

async fn ledger(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<NightId>,
) -> Result<Response, Refusal> {
    let sheet = spreadsheet::night_ledger(&nights::view(&casino, caller.as_ref(), id).await?);
    let sheet = sheet.map_err(|error| ErrorCode::Unavailable.because(error))?;
    Ok(download("ledger.csv", "text/csv; charset=utf-8", sheet.into()))
}

async fn qr_code(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<NightId>,
    site: links::Site,
) -> Result<Response, Refusal> {
    nights::view(&casino, caller.as_ref(), id).await?;
    links::qr_code(site, &format!("/night/{id}"))
}
