//! Server-sent events: the socket's messages as JSON, for where sockets are blocked.

use std::{sync::Arc, time::Duration};

use aide::axum::routing::get_with;
use axum::{
    extract::State,
    response::{
        IntoResponse, Response,
        sse::{Event, KeepAlive, Sse},
    },
};
use futures::{StreamExt, future::ready, stream};
use pete_shared::{
    protocol::{AnyGame, ServerMessage, Watch},
    round::RoundKind,
};

use super::{
    Refusal, Routes,
    body::{PathParam, QueryParams},
    caller::{Address, Visitor},
    connection::Connection,
    describe::{About, Describe},
};
use crate::{actions::Casino, auth::Caller};

const COMMENT_INTERVAL: Duration = Duration::from_secs(25);

pub fn routes() -> Routes {
    let events: About = |op| op.gives_text("text/event-stream", "The socket's messages, as JSON.");
    Routes::new()
        .api_route(
            "/api/stream",
            get_with(whole_feed, |op| events(op).summary("All that a socket is told")),
        )
        .api_route(
            "/api/games/{game}/stream",
            get_with(own_game, |op| events(op).summary("The caller's state, then its changes")),
        )
}

async fn whole_feed(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    Visitor(caller): Visitor,
    QueryParams(watch): QueryParams<Watch>,
) -> Result<Response, Refusal> {
    Ok(respond(Connection::open(casino, caller, address, watch).await?, |_| true))
}

/// For programs: it starts with the caller's state, and is quiet unless something happens.
async fn own_game(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    caller: Caller,
    PathParam(game): PathParam<AnyGame>,
) -> Result<Response, Refusal> {
    let watch = Watch { crash: game == AnyGame::Round(RoundKind::Crash), ..Watch::default() };
    let connection = Connection::open(casino, Some(caller), address, watch).await?;
    Ok(respond(connection, |message| {
        !matches!(message, ServerMessage::Hello(_) | ServerMessage::Ping { .. })
    }))
}

fn respond(mut connection: Connection, wanted: fn(&ServerMessage) -> bool) -> Response {
    let first = connection.greeting();
    let later = stream::unfold(connection, |mut connection| async move {
        let wakeup = connection.wakeup().await;
        connection.answer(wakeup).await.map(|messages| (messages, connection))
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
