//! What anyone with a table's id can read besides the table: its ledger, its past hands and
//! their proofs, and its link as a QR code.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{
        HeaderMap,
        header::{CONTENT_TYPE, HOST, REFERER},
    },
    response::{IntoResponse, Response},
    routing::get,
};
use pete_shared::{
    fair::DealProof,
    ids::{HandNo, TableId},
    protocol::{NextDeal, PastHand, TableLedger},
};
use qrcode::{QrCode, render::svg};
use url::Url;

use super::{
    Refusal, Routes,
    body::{Named, no_such_route, unreadable},
    caller::Visitor,
    history::{PHH_TYPE, download},
    reply::Reply,
};
use crate::{
    actions::{hands, history, watching},
    casino::Casino,
    export,
};

pub fn routes() -> Routes {
    Routes::new()
        .route("/api/tables/{id}/ledger", get(ledger))
        .route("/api/tables/{id}/qr.svg", get(qr_code))
        .route("/api/tables/{id}/commitment", get(commitment))
        .route("/api/tables/{id}/hands/{hand_no}", get(replay))
        .route("/api/tables/{id}/hands/{hand_no}/proof", get(proof))
        .route("/api/tables/{id}/hands/{hand_no}/phh", get(phh))
}

async fn ledger(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    Named(id): Named<TableId>,
) -> Reply<TableLedger> {
    Ok(Json(history::ledger(&casino, caller.as_ref(), id).await?))
}

async fn commitment(
    State(casino): State<Arc<Casino>>,
    Named(id): Named<TableId>,
) -> Reply<NextDeal> {
    Ok(Json(hands::next_deal(&casino, id).await?))
}

async fn replay(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    Named(hand): Named<(TableId, HandNo)>,
) -> Reply<PastHand> {
    Ok(Json(hands::replay(&casino, caller.as_ref(), hand).await?))
}

async fn proof(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    Named(hand): Named<(TableId, HandNo)>,
) -> Reply<DealProof> {
    Ok(Json(hands::proof(&casino, caller.as_ref(), hand).await?))
}

async fn phh(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    Named((table, hand_no)): Named<(TableId, HandNo)>,
) -> Result<Response, Refusal> {
    let hand = hands::replay(&casino, caller.as_ref(), (table, hand_no)).await?;
    let text = export::phh::write(&hand).ok_or_else(no_such_route)?;
    Ok(download(&format!("{table}-{hand_no}.phh"), PHH_TYPE, text.into()))
}

async fn qr_code(
    State(casino): State<Arc<Casino>>,
    Named(id): Named<TableId>,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    watching::table(&casino, None, id).await?;
    let site = casino.settings.public_url.clone().or_else(|| asked_site(&headers));
    let link = site.and_then(|site| site.join(&format!("/table/{id}")).ok());
    let link = link.ok_or_else(|| unreadable("it names no host"))?;
    let picture = QrCode::new(link.as_str()).map_err(unreadable)?.render::<svg::Color>().build();
    Ok(([(CONTENT_TYPE, "image/svg+xml")], picture).into_response())
}

/// A proxy may have taken off the TLS, but the page that asks has it in its own address.
fn asked_site(headers: &HeaderMap) -> Option<Url> {
    let secure = headers.get(REFERER).is_some_and(|page| page.as_bytes().starts_with(b"https:"));
    let (scheme, host) = (if secure { "https" } else { "http" }, headers.get(HOST)?.to_str().ok()?);
    Url::parse(&format!("{scheme}://{host}")).ok()
}
