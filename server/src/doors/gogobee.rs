//! The routes that gogobee calls. Their shapes are fixed by its client.

use std::sync::Arc;

use aide::{
    OperationInput,
    axum::routing::{get_with, post_with},
};
use axum::{
    Json,
    extract::{FromRequest, Request, State},
    http::StatusCode,
    middleware::{self, Next},
    response::Response,
};
use pete_shared::{
    adventure::{self, Order, OrderStatus, Ruling, SheetOrder},
    chips::Chips,
    euros::Euros,
    protocol::{ApiError, ErrorCode, EscrowKind, EscrowState, Guid},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    Refusal, Routes,
    body::{read_limited, unreadable},
    caller::bearer,
    commands::Route,
    describe::{About, Audience::Gogobee, Describe, Object},
    reply::Reply,
};
use crate::{
    actions::{Casino, cage},
    adventure::{
        board, dispatches,
        orders::{self, Shown},
        runs,
    },
    bank::escrow::Verdict,
    settings::Secret,
    store::{Escrow, OrderKind},
};

/// For the pushes that list every adventurer.
const LIST_KIB: usize = 8 << 10;
const BEATS_KIB: usize = 1 << 10;
const OTHER_KIB: usize = 128;

pub fn routes(token: Option<Secret>) -> Routes {
    let Some(token) = token else { return Routes::new() };
    unguarded_routes().route_layer(middleware::from_fn_with_state(token, only_gogobee))
}

pub fn unguarded_routes() -> Routes {
    let its: About = |op| op.only_for(Gogobee);
    let push: About = |op| op.only_for(Gogobee).takes::<Object>().gives::<Object>();
    let quiet_push: About =
        |op| op.only_for(Gogobee).takes::<Object>().gives_no_body(204, "Stored.");
    Routes::new()
        .api_route(
            "/api/games/escrow/pending",
            get_with(escrow_pending, |op| its(op).summary("Requests on offer")),
        )
        .api_route(
            "/api/games/escrow/claim",
            post_with(escrow_claim, |op| its(op).summary("Claim a request").takes::<EscrowClaim>()),
        )
        .api_route(
            "/api/games/escrow/settled",
            post_with(escrow_settled, |op| {
                its(op).summary("Give a verdict").takes::<EscrowVerdict>()
            }),
        )
        .api_route(
            "/api/ingest/roster",
            post_with(roster, |op| push(op).summary("Replace the board")),
        )
        .api_route(
            "/api/ingest/detail",
            post_with(details, |op| push(op).summary("Replace the adventurers' belongings")),
        )
        .api_route(
            "/api/ingest/adventure",
            post_with(dispatch, |op| push(op).summary("Add a dispatch")),
        )
        .api_route(
            "/api/ingest/siege",
            post_with(siege, |op| quiet_push(op).summary("Replace the siege")),
        )
        .api_route(
            "/api/ingest/realm",
            post_with(realm, |op| quiet_push(op).summary("Replace the realm")),
        )
        .api_route(
            "/api/ingest/run",
            post_with(beats, |op| quiet_push(op).summary("Add to the runs' logs")),
        )
        .api_route("/api/mischief/pending", pending::<Order>(OrderKind::Mischief))
        .api_route("/api/mischief/claim", verdict::<Order, OrderStatus>(OrderKind::Mischief))
        .api_route("/api/equip/pending", pending::<SheetOrder>(OrderKind::Equipment))
        .api_route("/api/equip/verdict", verdict::<SheetOrder, Ruling>(OrderKind::Equipment))
        .api_route("/api/adventure/orders/pending", pending::<SheetOrder>(OrderKind::Adventure))
        .api_route(
            "/api/adventure/orders/verdict",
            verdict::<SheetOrder, Ruling>(OrderKind::Adventure),
        )
}

async fn only_gogobee(
    State(token): State<Secret>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    if !bearer(request.headers()).is_some_and(|shown| token.matches(shown)) {
        return Err(ErrorCode::SigninRequired
            .because("This route needs the `ingest_token`.")
            .into());
    }
    Ok(next.run(request).await)
}

struct Pushed<const MOST_KIB: usize = OTHER_KIB>(Vec<u8>);

impl<const MOST_KIB: usize> OperationInput for Pushed<MOST_KIB> {}

impl<S: Send + Sync, const MOST_KIB: usize> FromRequest<S> for Pushed<MOST_KIB> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let too_large = || {
            ErrorCode::TooLarge.because(match MOST_KIB {
                ..1024 => format!("This push may hold at most {MOST_KIB} KiB."),
                _ => format!("This push may hold at most {} MiB.", MOST_KIB >> 10),
            })
        };
        Ok(Self(read_limited(request, MOST_KIB << 10, too_large).await?))
    }
}

impl Pushed {
    fn read<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        adventure::read(&self.0).map_err(unreadable)
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "EscrowRow")]
struct Row {
    guid: Guid,
    matrix_user: String,
    kind: EscrowKind,
    amount: Chips,
    state: EscrowState,
}

impl From<Escrow> for Row {
    fn from(Escrow { guid, matrix_user, kind, amount, state, .. }: Escrow) -> Self {
        Self { guid, matrix_user, kind, amount, state }
    }
}

async fn escrow_pending(State(casino): State<Arc<Casino>>) -> Reply<Vec<Row>> {
    Ok(Json(cage::on_offer(&casino).await?.into_iter().map(Row::from).collect()))
}

#[derive(Deserialize, JsonSchema)]
struct EscrowClaim {
    guid: Guid,
}

async fn escrow_claim(State(casino): State<Arc<Casino>>, body: Pushed) -> Reply<Row> {
    Ok(Json(cage::claim(&casino, &body.read::<EscrowClaim>()?.guid).await?.into()))
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct EscrowVerdict {
    guid: Guid,
    ok: bool,
    reason: Option<String>,
    /// Only advice, so never a reason to lose a verdict.
    balance_after: Value,
}

async fn escrow_settled(State(casino): State<Arc<Casino>>, body: Pushed) -> Reply<Row> {
    let EscrowVerdict { guid, ok, reason, balance_after } = body.read()?;
    let balance_after = balance_after.as_f64().map(Euros::nearest);
    match cage::decide(&casino, &guid, Verdict { ok, reason, balance_after, admin: None }).await {
        Err(unknown) if unknown.code == ErrorCode::NotFound => {
            Err(ErrorCode::Invalid.because(unknown).into())
        }
        decided => Ok(Json(decided?.into())),
    }
}

fn taken((): ()) -> Json<Value> {
    Json(json!({ "ok": true }))
}

async fn roster(State(casino): State<Arc<Casino>>, Pushed(body): Pushed<LIST_KIB>) -> Reply<Value> {
    Ok(board::take_roster(&casino.adventure, body).await.map(taken)?)
}

async fn details(
    State(casino): State<Arc<Casino>>,
    Pushed(body): Pushed<LIST_KIB>,
) -> Reply<Value> {
    Ok(board::take_details(&casino.adventure, body).await.map(taken)?)
}

async fn dispatch(State(casino): State<Arc<Casino>>, Pushed(body): Pushed) -> Reply<Value> {
    Ok(dispatches::take(&casino.adventure, &body).await.map(taken)?)
}

fn stored((): ()) -> StatusCode {
    StatusCode::NO_CONTENT
}

async fn siege(
    State(casino): State<Arc<Casino>>,
    Pushed(body): Pushed<LIST_KIB>,
) -> Result<StatusCode, Refusal> {
    Ok(board::take_siege(&casino.adventure, body).await.map(stored)?)
}

async fn realm(
    State(casino): State<Arc<Casino>>,
    Pushed(body): Pushed<LIST_KIB>,
) -> Result<StatusCode, Refusal> {
    Ok(board::take_realm(&casino.adventure, body).await.map(stored)?)
}

async fn beats(
    State(casino): State<Arc<Casino>>,
    Pushed(body): Pushed<BEATS_KIB>,
) -> Result<StatusCode, Refusal> {
    Ok(runs::take(&casino.adventure, &body).await.map(stored)?)
}

fn pending<T: Shown>(kind: OrderKind) -> Route {
    let offer = move |State(casino): State<Arc<Casino>>| async move {
        Reply::<Vec<T>>::Ok(Json(orders::offer(&casino.adventure, kind).await?))
    };
    get_with(offer, |op| op.only_for(Gogobee).summary("Orders to carry out"))
}

#[derive(Deserialize, JsonSchema)]
struct OrderVerdict<Status> {
    guid: Guid,
    status: Status,
    #[serde(default)]
    detail: String,
}

/// `Status` only describes the verdicts of the `kind`, which itself checks them.
fn verdict<T: Shown, Status: JsonSchema>(kind: OrderKind) -> Route {
    let answer = move |State(casino): State<Arc<Casino>>, body: Pushed| async move {
        let OrderVerdict { guid, status, detail } = body.read()?;
        let order = orders::answer(&casino.adventure, (kind, &guid), status, detail).await?;
        Reply::<T>::Ok(Json(order.try_into().map_err(ApiError::from)?))
    };
    post_with(answer, |op| {
        op.only_for(Gogobee).summary("Answer an order").takes::<OrderVerdict<Status>>()
    })
}
