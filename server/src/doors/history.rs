//! The routes of a player's history and its downloads, and the leaderboard.

use std::sync::Arc;

use axum::{
    Json,
    body::Body,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
    routing::get,
};
use futures::{Stream, StreamExt, TryStreamExt, stream};
use pete_shared::{
    games::Game,
    protocol::{
        AnyGame, ApiError, Balances, ErrorCode, Leaderboard, PastPlay, Period, PlayId, Plays,
    },
};
use serde::Deserialize;

use super::{Refusal, Routes, body::Asked, reply::Reply};
use crate::{
    actions::{hands, history},
    auth::Caller,
    casino::Casino,
    export::{phh, spreadsheet},
};

pub const PHH_TYPE: &str = "application/toml; charset=utf-8";

pub fn routes() -> Routes {
    Routes::new()
        .route("/api/history/plays", get(plays))
        .route("/api/history/balances", get(balances))
        .route("/api/history/plays.csv", get(plays_csv))
        .route("/api/history/hands.phhs", get(hands_phhs))
        .route("/api/leaderboard", get(leaderboard))
}

#[derive(Deserialize)]
struct Page {
    game: Option<AnyGame>,
    /// The `older` of the page before.
    before: Option<PlayId>,
}

async fn plays(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    Asked(Page { game, before }): Asked<Page>,
) -> Reply<Plays> {
    Ok(Json(history::plays(&casino, &caller, game, before).await?))
}

async fn balances(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Balances> {
    Ok(Json(history::balances(&casino, &caller).await?))
}

#[derive(Deserialize)]
struct Over {
    #[serde(default)]
    period: Period,
}

async fn leaderboard(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    Asked(Over { period }): Asked<Over>,
) -> Reply<Leaderboard> {
    Ok(Json(history::leaderboard(&casino, &caller, period).await?))
}

/// Every play, a page at a time, so that a long history is never all in memory. The first page
/// is read before the reply begins, so that its failure is an error and not a broken download.
async fn pages(
    casino: Arc<Casino>,
    caller: Caller,
    game: Option<AnyGame>,
) -> Result<impl Stream<Item = Result<Vec<PastPlay>, ApiError>>, ApiError> {
    let first = history::plays(&casino, &caller, game, None).await?;
    let rest = stream::try_unfold(first.older, move |before| {
        let (casino, caller) = (casino.clone(), caller.clone());
        async move {
            let Some(before) = before else { return Ok(None) };
            let page = history::plays(&casino, &caller, game, Some(before)).await?;
            Ok(Some((page.plays, page.older)))
        }
    });
    Ok(stream::iter([Ok(first.plays)]).chain(rest))
}

pub fn download(name: &str, kind: &str, body: Body) -> Response {
    let attachment = format!("attachment; filename=\"{name}\"");
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, attachment.as_str())], body).into_response()
}

async fn plays_csv(State(casino): State<Arc<Casino>>, caller: Caller) -> Result<Response, Refusal> {
    let rows = pages(casino, caller, None).await?.map(|page| {
        spreadsheet::rows(&page?).map_err(|error| ErrorCode::Unavailable.because(error))
    });
    let file = stream::iter([Ok(spreadsheet::HEADER.into())]).chain(rows);
    Ok(download("plays.csv", "text/csv; charset=utf-8", Body::from_stream(file)))
}

async fn hands_phhs(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
) -> Result<Response, Refusal> {
    let pages = pages(casino.clone(), caller.clone(), Some(AnyGame::Table(Game::Holdem))).await?;
    let file = pages.and_then(move |page| {
        let (casino, caller) = (casino.clone(), caller.clone());
        async move {
            let mut text = String::new();
            for play in page {
                let Some(hand) = play.table.zip(play.hand_no) else { continue };
                let hand = hands::replay(&casino, Some(&caller), hand).await?;
                text.extend(phh::write(&hand).map(|phh| format!("[{}]\n{phh}\n", play.id.0)));
            }
            Ok(text)
        }
    });
    Ok(download("hands.phhs", PHH_TYPE, Body::from_stream(file)))
}
