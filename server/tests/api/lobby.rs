//! Which tables are listed.

use std::time::Duration;

use crate::support::*;

const JOINABLE: &str = "/api/games/holdem/tables";

#[tokio::test]
async fn a_private_table_is_unlisted_and_its_id_is_the_invitation() {
    let app = TestApp::start().await;
    let table = app.guest("Ana").await.open_table(json!({"private": true})).await;
    let bo = app.guest("Bo").await;
    for path in [JOINABLE, "/api/tables"] {
        assert_eq!(bo.get(path).await.ok(), json!({"tables": []}));
    }
    assert_eq!(
        bo.socket(Wire::Json, "/ws?lobby=true").await.expect("lobby").await["tables"],
        json!([])
    );
    assert_eq!(bo.join(&table, 500).await["view"]["your_seat"], 1);
}

#[tokio::test]
async fn the_lobby_is_live_with_the_newest_activity_first() {
    let app = TestApp::start().await;
    let mut socket = app.visitor().socket(Wire::Json, "/ws?lobby=true").await;
    socket.expect("lobby").await;
    let ana = app.guest("Ana").await;
    let older = ana.open_table(json!({"bots": 1})).await;
    app.pass(Duration::from_secs(1)).await;
    let row = json!({"id": older, "game": "holdem", "tier": "low", "name": null, "status": "open",
        "phase": "handover", "humans": 1, "seats": 2, "host_name": "Ana", "paused": false});
    assert_eq!(socket.expect("lobby").await["tables"], json!([row]));

    let newer = app.guest("Bo").await.open_table(json!({})).await;
    assert_eq!(each(&ana.get(JOINABLE).await.ok()["tables"], "id"), json!([newer, older]));
    app.pass(Duration::from_secs(1)).await;
    ana.play("deal").await;
    assert_eq!(each(&ana.get(JOINABLE).await.ok()["tables"], "id"), json!([older, newer]));
}

#[tokio::test]
async fn full_tables_do_not_hide_an_older_one_with_a_free_chair() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let oldest = ana.open_table(json!({})).await;
    app.pass(Duration::from_secs(1)).await;
    futures::future::join_all((0..51).map(|_| HeadsUp::seated(&app.site, json!({})))).await;
    assert_eq!(each(&ana.get(JOINABLE).await.ok()["tables"], "id"), json!([oldest]));
    assert_eq!(ana.get("/api/tables").await.ok()["tables"].as_array().unwrap().len(), 52);
    let front_room = ana.socket(Wire::Json, "/ws?lobby=true").await.expect("lobby").await;
    assert_eq!(front_room["tables"][0]["id"], oldest);
}
