//! The routes that gogobee calls. Their shapes are fixed by its client.

use std::sync::Arc;

use axum::{
    Json,
    body::Body,
    extract::{FromRequest, Request, State},
    http::StatusCode,
    middleware::{self, Next},
    response::Response,
    routing::{get, post},
};
use futures::StreamExt;
use pete_shared::{
    adventure::{self, Order, OrderStatus},
    chips::Chips,
    euros::Euros,
    protocol::{ApiError, ErrorCode, EscrowKind, EscrowState, Guid},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::{
    Refusal, Routes,
    body::{read_limited, unreadable},
    caller::bearer,
    reply::Reply,
};
use crate::{
    actions::cage,
    adventure::{board, dispatches, mischief},
    bank::escrow::{Escrow, Verdict},
    casino::Casino,
    settings::Secret,
};

const MOST_BYTES: usize = 8 << 20;

pub fn routes(token: Option<Secret>) -> Routes {
    let Some(token) = token else { return Routes::new() };
    Routes::new()
        .route("/api/games/escrow/pending", get(escrow_pending))
        .route("/api/games/escrow/claim", post(escrow_claim))
        .route("/api/games/escrow/settled", post(escrow_settled))
        .route("/api/ingest/roster", post(roster))
        .route("/api/ingest/detail", post(details))
        .route("/api/ingest/adventure", post(dispatch))
        .route("/api/ingest/siege", post(discard))
        .route("/api/ingest/realm", post(discard))
        .route("/api/ingest/run", post(discard))
        .route("/api/mischief/pending", get(mischief_pending))
        .route("/api/mischief/claim", post(mischief_claim))
        .route_layer(middleware::from_fn_with_state(token, only_gogobee))
}

async fn only_gogobee(
    State(token): State<Secret>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    // Hashes are all one length, so the comparison does not give away the token's.
    let [shown, ours] = [bearer(request.headers()).unwrap_or_default(), token.expose().trim()];
    if shown.is_empty() || !bool::from(Sha256::digest(shown).ct_eq(&Sha256::digest(ours))) {
        return Err(ErrorCode::SigninRequired
            .because("This route needs the `ingest_token`.")
            .into());
    }
    Ok(next.run(request).await)
}

struct Pushed(Vec<u8>);

impl<S: Send + Sync> FromRequest<S> for Pushed {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let too_large = || ErrorCode::TooLarge.because("A push may hold at most 8 MiB.");
        Ok(Self(read_limited(request, MOST_BYTES, too_large).await?))
    }
}

impl Pushed {
    fn read<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        adventure::read(&self.0).map_err(unreadable)
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "EscrowRow")]
pub struct Row {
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
pub struct EscrowClaim {
    guid: Guid,
}

async fn escrow_claim(State(casino): State<Arc<Casino>>, body: Pushed) -> Reply<Row> {
    Ok(Json(cage::claim(&casino, &body.read::<EscrowClaim>()?.guid).await?.into()))
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EscrowVerdict {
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

async fn roster(State(casino): State<Arc<Casino>>, Pushed(body): Pushed) -> Reply<Value> {
    Ok(board::take_roster(&casino, body).await.map(taken)?)
}

async fn details(State(casino): State<Arc<Casino>>, Pushed(body): Pushed) -> Reply<Value> {
    Ok(board::take_details(&casino, body).await.map(taken)?)
}

async fn dispatch(State(casino): State<Arc<Casino>>, Pushed(body): Pushed) -> Reply<Value> {
    Ok(dispatches::take(&casino, &body).await.map(taken)?)
}

/// The body is read to its end, or gogobee might see a broken connection and send it again.
async fn discard(body: Body) -> StatusCode {
    let mut chunks = body.into_data_stream();
    while let Some(Ok(_)) = chunks.next().await {}
    StatusCode::NO_CONTENT
}

async fn mischief_pending(State(casino): State<Arc<Casino>>) -> Reply<Vec<Order>> {
    Ok(Json(mischief::pending(&casino).await?))
}

#[derive(Deserialize, JsonSchema)]
pub struct MischiefClaim {
    guid: Guid,
    status: OrderStatus,
    #[serde(default)]
    detail: String,
}

async fn mischief_claim(State(casino): State<Arc<Casino>>, body: Pushed) -> Reply<Order> {
    let MischiefClaim { guid, status, detail } = body.read()?;
    Ok(Json(mischief::answer(&casino, &guid, status, detail).await?))
}
