//! The routes of a player's history and its downloads, and the leaderboard.

use std::sync::Arc;

use aide::axum::routing::get_with;
use axum::{
    Json,
    body::Body,
    extract::State,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use futures::{Stream, StreamExt, TryStreamExt, stream};
use pete_shared::{
    games::Game,
    ids::NightId,
    protocol::{
        AnyGame, ApiError, Balances, Board, ChangeId, ErrorCode, Leaderboard, PastHand, PastPlay,
        Period, PlayId, Plays, WalletChanges,
    },
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Refusal, Routes,
    body::{PathParam, QueryParams},
    describe::Describe,
    reply::Reply,
};
use crate::{
    actions::{Casino, hands, history},
    auth::Caller,
    export::{phh, spreadsheet, stars},
    store::Among,
};

pub const PHH_TYPE: &str = "application/toml; charset=utf-8";

pub fn routes() -> Routes {
    Routes::new()
        .api_route(
            "/api/history/plays",
            get_with(plays, |op| op.summary("The caller's plays, a page at a time")),
        )
        .api_route(
            "/api/history/balances",
            get_with(balances, |op| op.summary("The caller's balance after each latest play")),
        )
        .api_route(
            "/api/history/changes",
            get_with(changes, |op| {
                op.summary("Changes to the caller's wallet that they did not make")
            }),
        )
        .api_route(
            "/api/history/plays.csv",
            get_with(plays_csv, |op| {
                op.summary("All the caller's plays").gives_text("text/csv", "A row for each play.")
            }),
        )
        .api_route(
            "/api/history/night-plays",
            get_with(night_plays, |op| {
                op.summary("The caller's plays at nights, a page at a time")
            }),
        )
        .api_route(
            "/api/history/night-plays.csv",
            get_with(night_plays_csv, |op| {
                op.summary("All the caller's plays at nights")
                    .gives_text("text/csv", "A row for each play.")
            }),
        )
        .api_route(
            "/api/nights/{id}/plays",
            get_with(plays_at_night, |op| op.summary("The caller's plays at one night")),
        )
        .api_route(
            "/api/history/hands.phhs",
            get_with(hands_phhs, |op| {
                op.summary("All the caller's hands of hold'em")
                    .gives_text("application/toml", "Poker Hand Histories.")
            }),
        )
        .api_route(
            "/api/history/hands.txt",
            get_with(hands_txt, |op| {
                op.summary("All the caller's hands of hold'em, for a tracker")
                    .gives_text("text/plain", "In PokerStars' format.")
            }),
        )
        .api_route(
            "/api/leaderboard",
            get_with(leaderboard, |op| op.summary("Who has won the most")),
        )
        .api_route(
            "/api/leaderboards/{board}",
            get_with(board, |op| {
                op.summary("Who has won the most at one game, or from other people")
            }),
        )
}

#[derive(Deserialize, JsonSchema)]
struct Page {
    game: Option<AnyGame>,
    /// The `older` of the page before.
    before: Option<PlayId>,
}

async fn plays(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    QueryParams(Page { game, before }): QueryParams<Page>,
) -> Reply<Plays> {
    Ok(Json(history::plays(&casino, &caller, game, before).await?))
}

async fn night_plays(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    QueryParams(Page { game, before }): QueryParams<Page>,
) -> Reply<Plays> {
    Ok(Json(history::plays_among(&casino, &caller, Among::Nights, game, before).await?))
}

async fn plays_at_night(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    PathParam(night): PathParam<NightId>,
    QueryParams(Page { game, before }): QueryParams<Page>,
) -> Reply<Plays> {
    Ok(Json(history::plays_among(&casino, &caller, Among::Night(night), game, before).await?))
}

async fn balances(State(casino): State<Arc<Casino>>, caller: Caller) -> Reply<Balances> {
    Ok(Json(history::balances(&casino, &caller).await?))
}

#[derive(Deserialize, JsonSchema)]
struct ChangesPage {
    /// The `older` of the page before.
    before: Option<ChangeId>,
}

async fn changes(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    QueryParams(ChangesPage { before }): QueryParams<ChangesPage>,
) -> Reply<WalletChanges> {
    Ok(Json(history::changes(&casino, &caller, before).await?))
}

#[derive(Deserialize, JsonSchema)]
struct Over {
    #[serde(default)]
    period: Period,
}

async fn leaderboard(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    QueryParams(Over { period }): QueryParams<Over>,
) -> Reply<Leaderboard> {
    Ok(Json(history::leaderboard(&casino, &caller, None, period).await?))
}

async fn board(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
    PathParam(board): PathParam<Board>,
    QueryParams(Over { period }): QueryParams<Over>,
) -> Reply<Leaderboard> {
    Ok(Json(history::leaderboard(&casino, &caller, Some(board), period).await?))
}

/// Every play, a page at a time, so that a long history is never all in memory. The first page
/// is read before the reply begins, so that its failure is an error and not a broken download.
async fn pages(
    casino: Arc<Casino>,
    caller: Caller,
    among: Among,
    game: Option<AnyGame>,
) -> Result<impl Stream<Item = Result<Vec<PastPlay>, ApiError>>, ApiError> {
    let first = history::plays_among(&casino, &caller, among, game, None).await?;
    let rest = stream::try_unfold(first.older, move |before| {
        let (casino, caller) = (casino.clone(), caller.clone());
        async move {
            let Some(before) = before else { return Ok(None) };
            let page = history::plays_among(&casino, &caller, among, game, Some(before)).await?;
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
    sheet_of(casino, caller, Among::Wallet, "plays.csv").await
}

async fn night_plays_csv(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
) -> Result<Response, Refusal> {
    sheet_of(casino, caller, Among::Nights, "night-plays.csv").await
}

async fn sheet_of(
    casino: Arc<Casino>,
    caller: Caller,
    among: Among,
    name: &str,
) -> Result<Response, Refusal> {
    let rows = pages(casino, caller, among, None).await?.map(|page| {
        spreadsheet::rows(&page?).map_err(|error| ErrorCode::Unavailable.because(error))
    });
    let file = stream::iter([Ok(spreadsheet::HEADER.into())]).chain(rows);
    Ok(download(name, "text/csv; charset=utf-8", Body::from_stream(file)))
}

async fn hands_phhs(
    State(casino): State<Arc<Casino>>,
    caller: Caller,
) -> Result<Response, Refusal> {
    let of =
        |game| pages(casino.clone(), caller.clone(), Among::Wallet, Some(AnyGame::Table(game)));
    let pages = of(Game::Holdem).await?.chain(of(Game::Omaha).await?);
    let file = pages.and_then(move |page| {
        let (casino, caller) = (casino.clone(), caller.clone());
        async move {
            let mut text = String::new();
            for play in page {
                let Some(hand) = play.table.zip(play.hand_no) else { continue };
                let written = match hands::replay(&casino, Some(&caller), hand).await {
                    Ok(hand) => phh::write(&hand).map_err(|why| why.to_string()),
                    // One hand that can never be read must not cost the player all the others.
                    Err(why) if why.code == ErrorCode::NotFound => Err(why.error),
                    Err(failure) => return Err(failure),
                };
                text += &match written {
                    Ok(phh) => format!("[{}]\n{phh}\n", play.id.0),
                    Err(why) => format!("# Play {} is left out. {why}\n\n", play.id.0),
                };
            }
            Ok(text)
        }
    });
    Ok(download("hands.phhs", PHH_TYPE, Body::from_stream(file)))
}

async fn hands_txt(State(casino): State<Arc<Casino>>, caller: Caller) -> Result<Response, Refusal> {
    let (first, next) = hands::own(&casino, &caller, None).await?;
    let rest = stream::try_unfold(next, move |after| {
        let (casino, caller) = (casino.clone(), caller.clone());
        async move {
            let Some(after) = after else { return Ok(None) };
            hands::own(&casino, &caller, Some(after)).await.map(Some)
        }
    });
    let written = |page: Vec<PastHand>| page.iter().filter_map(stars::write).collect::<String>();
    let file = stream::iter([Ok::<_, ApiError>(first)]).chain(rest).map_ok(written);
    Ok(download("hands.txt", "text/plain; charset=utf-8", Body::from_stream(file)))
}
