//! What anyone with a table's id can read besides the table: its ledger, how its bots play,
//! its past hands with their proofs and reviews, and its link as a QR code.

use std::sync::Arc;

use aide::axum::routing::get_with;
use axum::{
    Json,
    extract::State,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use pete_shared::{
    fair::DealProof,
    ids::{HandNo, TableId},
    protocol::{
        AnyPastHand, ErrorCode, NextDeal, PastHand, PastUnoHand, Review, TableBots, TableLedger,
    },
};

use super::{
    Refusal, Routes,
    body::PathParam,
    caller::Visitor,
    describe::Describe,
    history::{PHH_TYPE, download},
    links,
    reply::Reply,
};
use crate::{
    actions::{Casino, coach, hands, history, watching},
    auth::Caller,
    export,
};

/// Plain `application/json` at that route has been promised to be a hand of poker.
const UNO_HAND: &str = "application/json; game=uno";

pub fn routes() -> Routes {
    Routes::new()
        .api_route(
            "/api/tables/{id}/ledger",
            get_with(ledger, |op| op.summary("A table's buy-ins, stacks and nets")),
        )
        .api_route(
            "/api/tables/{id}/bots",
            get_with(bots, |op| op.summary("Whether a table's bots are gentle")),
        )
        .api_route(
            "/api/tables/{id}/qr.svg",
            get_with(qr_code, |op| {
                op.summary("A table's link").gives_text("image/svg+xml", "A QR code.")
            }),
        )
        .api_route(
            "/api/tables/{id}/commitment",
            get_with(commitment, |op| op.summary("The commitment to the next deal")),
        )
        .api_route(
            "/api/tables/{id}/hands/{hand_no}",
            get_with(replay, |op| {
                op.summary("A past hand, as the caller saw it")
                    .gives::<PastHand>()
                    .or_gives::<PastUnoHand>(UNO_HAND)
            }),
        )
        .api_route(
            "/api/tables/{id}/hands/{hand_no}/proof",
            get_with(proof, |op| op.summary("Proof of the cards that they saw")),
        )
        .api_route(
            "/api/tables/{id}/hands/{hand_no}/review",
            get_with(review, |op| op.summary("The coach's review of the caller's hand of hold'em")),
        )
        .api_route(
            "/api/tables/{id}/hands/{hand_no}/phh",
            get_with(phh, |op| {
                op.summary("A past hand, for other programs")
                    .gives_text("application/toml", "A Poker Hand History.")
            }),
        )
}

async fn ledger(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<TableId>,
) -> Reply<TableLedger> {
    Ok(Json(history::ledger(&casino, caller.as_ref(), id).await?))
}

async fn bots(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(id): PathParam<TableId>,
) -> Reply<TableBots> {
    Ok(Json(watching::bots(&casino, caller.as_ref(), id).await?))
}

async fn commitment(
    State(casino): State<Arc<Casino>>,
    visitor: Result<Visitor, Refusal>,
    PathParam(id): PathParam<TableId>,
) -> Reply<NextDeal> {
    let caller = visitor.ok().and_then(|Visitor(caller)| caller);
    Ok(Json(hands::next_deal(&casino, caller.as_ref(), id).await?))
}

async fn replay(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(hand): PathParam<(TableId, HandNo)>,
) -> Result<Response, Refusal> {
    Ok(match hands::replay_of_any_game(&casino, caller.as_ref(), hand).await? {
        AnyPastHand::Poker(hand) => Json(hand).into_response(),
        AnyPastHand::Uno(hand) => ([(CONTENT_TYPE, UNO_HAND)], Json(hand)).into_response(),
    })
}

async fn proof(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam(hand): PathParam<(TableId, HandNo)>,
) -> Reply<DealProof> {
    Ok(Json(hands::proof(&casino, caller.as_ref(), hand).await?))
}

async fn review(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    PathParam(hand): PathParam<(TableId, HandNo)>,
) -> Reply<Review> {
    Ok(Json(coach::review(&casino, &caller, hand).await?))
}

async fn phh(
    State(casino): State<Arc<Casino>>,
    Visitor(caller): Visitor,
    PathParam((table, hand_no)): PathParam<(TableId, HandNo)>,
) -> Result<Response, Refusal> {
    let hand = hands::replay(&casino, caller.as_ref(), (table, hand_no)).await?;
    let text = export::phh::write(&hand).map_err(|why| ErrorCode::Invalid.because(why))?;
    Ok(download(&format!("{table}-{hand_no}.phh"), PHH_TYPE, text.into()))
}

async fn qr_code(
    State(casino): State<Arc<Casino>>,
    visitor: Result<Visitor, Refusal>,
    PathParam(id): PathParam<TableId>,
    site: links::Site,
) -> Result<Response, Refusal> {
    let caller = visitor.ok().and_then(|Visitor(caller)| caller);
    watching::table(&casino, caller.as_ref(), id).await?;
    links::qr_code(site, &format!("/table/{id}"))
}
