use std::time::Duration;

use pete_shared::round::crash::Multiplier;
use serde_json::{Value, json};

use crate::support::{TestApp, User, Wire, each, number};

const SLOTS: &str = "/api/games/slots/start";
const ROULETTE: &str = "/api/games/roulette/start";
pub const CRASH: &str = "/api/games/crash/start";
pub const CRASH_MOVE: &str = "/api/games/crash/move";

/// Lets time pass in steps short enough that the flight is not interrupted.
pub async fn fly(app: &TestApp, seconds: u64) {
    for _ in 0..seconds {
        app.pass(Duration::from_secs(1)).await;
    }
}

async fn flights(user: &User) -> Value {
    user.get("/api/games/crash/room").await.ok()["flights"].clone()
}

/// Waits out the betting window, and answers the bust point that only the server knows.
async fn take_off(app: &TestApp, user: &User) -> Multiplier {
    fly(app, 8).await;
    assert_eq!(flights(user).await[0]["phase"], "climbing");
    Multiplier(
        app.books.numbers("SELECT bust FROM flights WHERE phase = 'climbing'").await[0]
            .try_into()
            .unwrap(),
    )
}

/// Bets on flight after flight until one will pass 2.00, and answers each wallet before that bet.
pub async fn long_flight(app: &TestApp, bets: &[(&User, Value)]) -> Vec<i64> {
    loop {
        let mut wallets = Vec::new();
        for (user, bet) in bets {
            wallets.push(user.chips().await);
            user.post(CRASH, bet.clone()).await.ok();
        }
        if take_off(app, bets[0].0).await > Multiplier(200) {
            return wallets;
        }
        fly(app, 8).await;
    }
}

#[tokio::test]
async fn a_spin_settles_at_once_under_the_commitment_shown_before_it() {
    let app = TestApp::start().await;
    let ana = app.program("ana").await;
    let commitment = ana.state().await["next_commitment"].clone();
    let spin = json!({"id": "s", "bet": 50, "client_seed": "lucky"});
    let state = ana.post(SLOTS, spin.clone()).await.ok();
    let (view, proof) = (&state["view"], &state["round"]["proof"]);
    assert_eq!((&state["game"], &view["phase"]), (&json!("slots"), &json!("done")));
    assert_eq!(number(&state["chips"]), 4950 + number(&view["payout"]));
    assert_eq!((&proof["commitment"], &proof["client_seed"]), (&commitment, &json!("lucky")));
    assert_ne!(state["next_commitment"], commitment);

    assert_eq!(ana.post(SLOTS, spin).await.ok(), state);
    let after = ana.state().await;
    assert_eq!((&after["game"], &after["view"]), (&Value::Null, &Value::Null));
    let play = "SELECT bet_amount FROM plays UNION ALL SELECT balance_after FROM plays";
    assert_eq!(app.books.numbers(play).await, [50, number(&state["chips"])]);
}

#[tokio::test]
async fn roulette_remembers_a_players_numbers_across_other_games() {
    let app = TestApp::start().await;
    let ana = app.program("ana").await;
    let bets = json!({"bets": [{"kind": "red", "amount": 10}, {"kind": "split", "numbers": [2, 1], "amount": 1}]});
    let first = ana.post(ROULETTE, bets.clone()).await.ok()["view"]["winning"].clone();
    ana.post(SLOTS, json!({"bet": 5})).await.ok();
    let view = &ana.post(ROULETTE, bets).await.ok()["view"];
    assert_eq!(view["recent"], json!([view["winning"], first]));
}

#[tokio::test]
async fn a_bad_stake_is_refused_and_costs_nothing() {
    let app = TestApp::start().await;
    let ana = app.program("ana").await;
    let commitment = ana.state().await["next_commitment"].clone();
    for (path, body) in [
        (SLOTS, json!({"bet": 7})),
        (SLOTS, json!({"bet": -5})),
        (SLOTS, json!({})),
        (SLOTS, json!({"bet": 5, "client_seed": "x".repeat(65)})),
        (ROULETTE, json!({"bets": [{"kind": "split", "numbers": [3, 4], "amount": 1}]})),
        (ROULETTE, json!({"bets": [{"kind": "red", "amount": 1001}]})),
        (CRASH, json!({"bet": 501})),
        (CRASH, json!({"bet": 5, "auto": 1})),
        (CRASH, json!({"bet": 5, "auto": 1.234})),
    ] {
        app.refuses("invalid", ana.post(path, body)).await;
    }
    app.refuses("not_found", ana.post("/api/games/holdem/start", json!({"bet": 5}))).await;
    app.refuses("conflict", ana.post(CRASH_MOVE, json!({"kind": "cashout"}))).await;
    assert_eq!(ana.state().await["next_commitment"], commitment);
    assert_eq!(flights(&ana).await[0]["phase"], "waiting");

    while ana.chips().await >= 1000 {
        ana.post(ROULETTE, json!({"bets": [{"kind": "straight", "numbers": [0], "amount": 1000}]}))
            .await
            .ok();
    }
    app.refuses("invalid", ana.post(SLOTS, json!({"bet": 5}))).await;
}

#[tokio::test]
async fn a_player_is_in_one_game_at_a_time() {
    let app = TestApp::start().await;
    let (ana, ben) = (app.program("ana").await, app.program("ben").await);
    let table = ana.open_table(json!({})).await;
    app.refuses("conflict", ana.post(SLOTS, json!({"bet": 5}))).await;

    let state = ben.post(CRASH, json!({"bet": 100})).await.ok();
    assert_eq!((&state["chips"], &state["view"]["phase"]), (&json!(4900), &json!("playing")));
    app.refuses("conflict", ben.post(CRASH, json!({"bet": 100}))).await;
    app.refuses(
        "conflict",
        ben.post("/api/games/holdem/sit", json!({"table": table, "buyin": 500})),
    )
    .await;
    app.refuses("conflict", ben.post("/api/games/crash/leave", json!({}))).await;
    assert_eq!(ben.get(&format!("/api/tables/{table}")).await.ok()["table"]["can_join"], false);
}

#[tokio::test]
async fn one_flight_carries_everyone_and_shows_its_bust_point_only_when_it_busts() {
    let app = TestApp::start().await;
    let (ana, ben, cy) =
        (app.program("ana").await, app.program("ben").await, app.program("cy").await);
    let wallets =
        long_flight(&app, &[(&ana, json!({"bet": 100})), (&ben, json!({"bet": 100, "auto": 1.5}))])
            .await;
    let mut watcher = app.visitor().socket(Wire::Json, "/ws?crash=true").await;
    app.refuses("conflict", cy.post(CRASH, json!({"bet": 5}))).await;

    fly(&app, 2).await;
    let state = ana.post(CRASH_MOVE, json!({"kind": "cashout"})).await.ok();
    assert_eq!(
        (&state["view"]["cashed_at"], number(&state["chips"])),
        (&json!(1.18), wallets[0] + 18)
    );
    fly(&app, 45).await;
    assert_eq!(ben.chips().await, wallets[1] + 50);

    let mut told = watcher.through(|message| message["flights"][0]["phase"] == "waiting").await;
    let busted = told.pop().unwrap()["flights"][1].clone();
    assert_eq!(each(&busted["riders"], "cashed_at"), json!([1.18, 1.5]));
    let seed = busted["proof"]["server_seed"].as_str().unwrap();
    let early: Vec<&Value> = told.iter().filter(|message| message["type"] == "crash").collect();
    assert!(early.len() >= 2);
    for message in early.into_iter().chain([&state]) {
        assert!(message["flights"][0]["bust"].is_null() && !message.to_string().contains(seed));
    }
}

#[tokio::test]
async fn a_flight_goes_on_through_a_quick_restart_and_is_interrupted_by_a_long_one() {
    let mut app = TestApp::start().await;
    let (ana, ben, cy) =
        (app.program("ana").await, app.program("ben").await, app.program("cy").await);
    let bets = [
        (&ana, json!({"bet": 100})),
        (&ben, json!({"bet": 100, "auto": 2})),
        (&cy, json!({"bet": 100})),
    ];
    let wallets = long_flight(&app, &bets).await;
    app.restart().await;
    fly(&app, 2).await;
    cy.post(CRASH_MOVE, json!({"kind": "cashout"})).await.ok();

    app.pass(Duration::from_secs(60)).await;
    assert_eq!(ana.state().await["round"]["view"]["ending"], "returned");
    assert_eq!(
        [ana.chips().await, ben.chips().await, cy.chips().await],
        [wallets[0], wallets[1] + 100, wallets[2] + 18]
    );
}

#[tokio::test]
async fn an_empty_crash_room_writes_nothing() {
    let app = TestApp::start().await;
    let seen = "SELECT seen_at FROM flights";
    let before = app.books.numbers(seen).await;
    fly(&app, 30).await;
    assert_eq!((app.books.numbers(seen).await, before.len()), (before, 1));
}

#[tokio::test]
async fn a_round_that_will_not_load_gives_its_stake_back() {
    let app = TestApp::with("idle_seconds = 60").await;
    let ana = app.program("ana").await;
    ana.post(CRASH, json!({"bet": 100})).await.ok();
    app.books.execute("UPDATE rounds SET state = substr(state, 1, 1)").await;
    app.pass(Duration::from_secs(60)).await;
    assert_eq!(ana.chips().await, 5000);
    ana.post(SLOTS, json!({"bet": 5})).await.ok();
}
