//! The refill's allowance, and word of changes that a wallet's owner did not make.

use std::time::Duration;

use crate::support::*;

const REFILL: &str = "/api/games/refill";
const WEEK: Duration = Duration::from_hours(7 * 24);

async fn casino() -> (TestApp, User, User) {
    let app = TestApp::with("admins = 'pete'").await;
    let (ana, admin) = (app.program("ana").await, app.program("pete").await);
    (app, ana, admin)
}

async fn adjust(admin: &User, way: &str, amount: i64) {
    let adjustment = json!({"way": way, "amount": amount, "reason": "A <b>mistake"});
    admin.post("/api/players/1/adjust", adjustment).await.ok();
}

#[tokio::test]
async fn the_allowance_is_1000_a_utc_day_however_it_is_taken() {
    let (app, ana, admin) = casino().await;
    for (lost, due, chips, left) in
        [(4001, 1, 1000, 999), (600, 600, 1000, 399), (1000, 399, 399, 0)]
    {
        adjust(&admin, "take", lost).await;
        assert_eq!(ana.state().await["refill"], due);
        let state = ana.post(REFILL, json!({})).await.ok();
        assert_eq!(
            [&state["chips"], &state["allowance"]["left"], &state["refill"]],
            [chips, left, 0]
        );
    }
    app.world.advance(Duration::from_hours(12) - Duration::from_millis(1));
    let refusal = app.refuses("conflict", ana.post(REFILL, json!({}))).await;
    assert_eq!(
        refusal.body["error"],
        "You have had today's 1,000 chips. More come at midnight UTC."
    );
    assert_eq!(ana.state().await["allowance"]["renews_ms"], app.casino().world.now().0 + 1);
    app.world.advance(Duration::from_millis(1));
    assert_eq!(ana.post(REFILL, json!({})).await.ok()["chips"], 1000);
}

#[tokio::test]
async fn an_adjustment_is_told_until_it_is_old_and_played_past_and_stays_in_the_history() {
    let (app, ana, admin) = casino().await;
    let mut socket = ana.socket(Wire::Json, "/ws").await;
    adjust(&admin, "take", 70).await;
    let told = socket.through(|told| told["chips"] == 4930).await.pop().unwrap();
    let at = app.casino().world.now();
    let change = json!([{"id": 1, "amount": -70, "cause": "adjustment", "note": "A <b>mistake", "at_ms": at}]);
    assert_eq!(told["changes"], change);
    assert_eq!(admin.state().await["changes"], json!([]));

    app.world.advance(WEEK);
    assert_eq!(ana.state().await["changes"], change);
    let spun = ana.post("/api/games/slots/start", json!({"bet": 5})).await.ok();
    assert_eq!(spun["changes"], json!([]));

    for amount in 1..=50 {
        adjust(&admin, "give", amount).await;
    }
    assert_eq!(each(&ana.state().await["changes"], "amount"), json!([50, 49, 48, 47, 46]));
    let first = ana.get("/api/history/changes").await.ok();
    assert_eq!(each(&first["changes"], "amount"), json!(Vec::from_iter((1..=50).rev())));
    let second = ana.get(&format!("/api/history/changes?before={}", first["older"])).await.ok();
    assert_eq!(second, json!({"changes": change, "older": null}));
    app.visitor().get("/api/history/changes").await.refused("signin_required");
}

#[tokio::test]
async fn the_balances_open_before_the_first_play() {
    let (_app, ana, _) = casino().await;
    assert_eq!(ana.get("/api/history/balances").await.ok()["opening"], Value::Null);
    for _ in 0..2 {
        let bets = json!({"bets": [{"kind": "red", "amount": 100}]});
        ana.post("/api/games/roulette/start", bets).await.ok();
        assert_eq!(ana.get("/api/history/balances").await.ok()["opening"], 5000);
    }
}
