//! The casino beside gogobee: the cage, the adventure, mischief and OIDC sign-in.

mod board;
mod cage;
mod cap;
mod faults;
mod mischief;
mod oidc;
mod orders;
mod privacy;
#[path = "../../../examples/stand-in/provider.rs"]
mod provider;
mod pushes;
#[path = "../../../examples/stand-in/gogobee.rs"]
mod stand_in;

use std::time::Duration;

use crate::support::*;

const TOKEN: &str = "gogobees-token";
const PENDING: &str = "/api/games/escrow/pending";
const CLAIM: &str = "/api/games/escrow/claim";
const SETTLED: &str = "/api/games/escrow/settled";
const ROSTER: &str = "/api/ingest/roster";
const DETAIL: &str = "/api/ingest/detail";
const ORDER: &str = "/api/mischief/order";

/// The casino under the gogobee bank, and a caller with gogobee's token.
async fn open(more: &str) -> (TestApp, User) {
    let settings = "bank = 'gogobee'\nmatrix_server = 'example.org'\nadmins = 'boss'";
    open_with(&format!("{settings}\n{more}")).await
}

async fn open_with(settings: &str) -> (TestApp, User) {
    let app = TestApp::with(&format!("ingest_token = '{TOKEN}'\n{settings}")).await;
    let bot = app.visitor().bearing(TOKEN);
    (app, bot)
}

/// With a guest who has registered Ana's username, which only the house bank allows.
async fn open_with_namesake() -> (TestApp, User, User) {
    let (app, bot) = open_with("").await;
    let namesake = app.guest("Not her").await;
    namesake
        .post("/auth/register", json!({"username": "ana", "password": "long enough"}))
        .await
        .ok();
    (app, bot, namesake)
}

/// The stand-in's game, which serves as both a roster push and a detail push.
fn game() -> Value {
    let game = serde_json::from_str(include_str!("../../../examples/stand-in/game.json")).unwrap();
    merged(game, json!({"balances": [{"username": "ana", "euro": 731.25}]}))
}

/// Makes a request at the cage, and answers with `{guid}`.
async fn ask(player: &User, kind: &str, amount: i64) -> Value {
    let state = player.post(&format!("/api/games/{kind}"), json!({ "amount": amount })).await.ok();
    json!({"guid": state["cage"]["requests"][0]["guid"]})
}

fn at_cage(request: &Value, verb: &str) -> String {
    format!("/api/cage/{}/{verb}", request["guid"].as_str().unwrap())
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}
