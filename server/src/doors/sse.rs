//! Server-sent events: the socket's messages as JSON, for where sockets are blocked.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::State,
    response::{
        IntoResponse, Response,
        sse::{Event, KeepAlive, Sse},
    },
    routing::get,
};
use futures::{StreamExt, future::ready, stream};
use pete_shared::{
    protocol::{AnyGame, ServerMessage, Watch},
    round::RoundKind,
};

use super::{
    Refusal, Routes,
    body::{Asked, Named},
    caller::{Address, Visitor},
    line::Line,
};
use crate::{auth::Caller, casino::Casino};

const COMMENT_INTERVAL: Duration = Duration::from_secs(25);

pub fn routes() -> Routes {
    Routes::new()
        .route("/api/stream", get(whole_feed))
        .route("/api/games/{game}/stream", get(own_game))
}

async fn whole_feed(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    Visitor(caller): Visitor,
    Asked(watch): Asked<Watch>,
) -> Result<Response, Refusal> {
    Ok(respond(Line::open(casino, caller, address, watch).await?, |_| true))
}

/// For programs: it starts with the caller's state, and is quiet unless something happens.
async fn own_game(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    caller: Caller,
    Named(game): Named<AnyGame>,
) -> Result<Response, Refusal> {
    let watch = Watch { crash: game == AnyGame::Round(RoundKind::Crash), ..Watch::default() };
    let line = Line::open(casino, Some(caller), address, watch).await?;
    Ok(respond(line, |message| {
        !matches!(message, ServerMessage::Hello(_) | ServerMessage::Ping { .. })
    }))
}

fn respond(mut line: Line, wanted: fn(&ServerMessage) -> bool) -> Response {
    let first = line.feed.take();
    let later = stream::unfold(line, |mut line| async move {
        let cue = line.cue().await;
        line.answer(cue).await.map(|messages| (messages, line))
    });
    let events = stream::iter([first])
        .chain(later)
        .flat_map(stream::iter)
        .filter(move |message| ready(wanted(message)))
        .map(|message| match message {
            ServerMessage::Sync(_) => Event::default().event("sync").json_data(message),
            _ => Event::default().json_data(message),
        });
    let stream = Sse::new(events).keep_alive(KeepAlive::new().interval(COMMENT_INTERVAL));
    // An event stream's default of `no-cache` would let a cache keep a player's cards.
    ([("x-accel-buffering", "no"), ("cache-control", "no-store")], stream).into_response()
}
