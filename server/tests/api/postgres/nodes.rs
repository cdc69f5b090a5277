//! What happens at one node, seen from another.

use std::time::Duration;

use tokio::time::sleep;

use super::*;
use crate::binary::driver::insist;

/// What a listening node keeps asking, quoted for SQL.
const PING: &str = "SELECT ''pete is serving''";
const SECOND: Duration = Duration::from_secs(1);

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_viewer_is_told_of_another_nodes_steps_chat_and_wallet_with_no_sweep() {
    let (app, other) = two_nodes("").await;
    let pair = HeadsUp::seated(&app.site, json!({})).await;
    let mut socket = at(&other.site, &pair.bo).socket(Wire::Private, "/ws").await;
    socket.expect("chat").await;
    pair.ana.play("deal").await;
    let frame = socket.expect("frame").await;
    assert_eq!(frame["events"][0]["kind"], "dealt");
    assert_eq!(frame["view"], pair.bo.state().await["view"]);
    pair.ana.post(SAY, json!({"body": "good luck"})).await.ok();
    assert_eq!(socket.expect("chat").await["chat"][0]["body"], "good luck");
    pair.check_down().await;
    let chips = pair.bo.post(LEAVE, json!({})).await.ok()["chips"].take();
    socket.through(|told| told["type"] == "sync" && told["chips"] == chips).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_lobby_and_the_crash_flight_are_the_same_at_every_node() {
    let (app, other) = two_nodes("").await;
    let mut socket = other.site.visitor().socket(Wire::Json, "/ws?lobby=true&crash=true").await;
    socket.expect("crash").await;
    let table = app.guest("Ana").await.open_table(json!({})).await;
    other.sweep().await;
    assert_eq!(socket.expect("lobby").await["tables"][0]["id"], table);
    for rider in [app.guest("Bo").await, other.site.guest("Cy").await] {
        rider.post("/api/games/crash/start", json!({"bet": 10, "auto": 1.01})).await.ok();
    }
    while app.books.numbers("SELECT COUNT(*) FROM flights").await == [1] {
        tokio::join!(app.pass(SECOND), other.sweep());
    }
    let over = socket.through(|told| told["flights"][1]["phase"] == "busted").await.pop().unwrap();
    assert_eq!(each(&over["flights"][1]["riders"], "name"), json!(["Bo", "Cy"]));
    assert_eq!(app.books.numbers("SELECT player_id FROM plays ORDER BY 1").await, [2, 3]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_clock_that_every_node_sweeps_fires_once_and_the_idle_are_sent_home() {
    let (app, other) = two_nodes("idle_seconds = 300").await;
    let pair = HeadsUp::dealt(&app.site).await;
    let path = format!("/ws?table={}", pair.table);
    let mut socket = other.site.visitor().socket(Wire::Json, &path).await;
    socket.expect("chat").await;
    tokio::join!(app.pass(60 * SECOND), other.sweep());
    assert_eq!(socket.expect("frame").await["table"]["version"], 4);
    assert_eq!(app.books.numbers("SELECT COUNT(*) FROM plays").await, [2]);
    app.world.advance(300 * SECOND);
    other.sweep().await;
    socket.through(|told| told["table"]["status"] == "settled").await;
    assert_eq!(pair.ana.chips().await + pair.bo.chips().await, 10_000);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn clocks_get_grace_only_if_no_node_was_serving() {
    let mut app = TestApp::on(new_database().await, "").await;
    HeadsUp::dealt(&app.site).await;
    let books = app.books.clone();
    let pings = format!(
        "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database() AND query = '{PING}'"
    );
    let until_serving = async |nodes: i64| {
        soon(async {
            while books.numbers(&pings).await != [nodes] {
                sleep(SECOND / 20).await
            }
        })
        .await;
    };
    let graced = async || books.numbers("SELECT COUNT(grace_until) FROM tables").await == [1];
    app.world.advance(20 * SECOND);
    until_serving(1).await;
    let other = app.another_node().await;
    assert!(!graced().await);
    drop(other);
    app.stop().await;
    until_serving(0).await;
    let _next = app.another_node().await;
    assert!(graced().await);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_ban_and_a_sign_out_end_connections_at_every_node() {
    let (app, other) = two_nodes("admins = 'pete'").await;
    let (ana, bo) = (app.guest("Ana").await, app.guest("Bo").await);
    let mut anas = at(&other.site, &ana).socket(Wire::Json, "/ws").await;
    let mut bos = at(&other.site, &bo).socket(Wire::Json, "/ws").await;
    let ban = json!({"banned": true, "reason": "Collusion"});
    app.program("pete").await.post("/api/players/1/ban", ban).await.ok();
    anas.closed().await;
    bo.post("/auth/signout", json!({})).await.ok();
    bos.closed().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_loses_its_listen_connection_resyncs_its_viewers() {
    let (app, other) = two_nodes("").await;
    let pair = HeadsUp::seated(&app.site, json!({})).await;
    let mut socket = at(&other.site, &pair.bo).socket(Wire::Json, "/ws").await;
    socket.expect("chat").await;
    // While nothing can connect, the node cannot listen again.
    let name = app.books.rows("SELECT current_database()").await.remove(0).remove(0);
    let allow = async |yes: bool| {
        let sql = format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {yes}");
        test_cluster().unwrap().execute(&sql).await;
    };
    // So that each pool has the connection that the test needs.
    pair.ana.post(SAY, json!({"body": "heard"})).await.ok();
    socket.expect("chat").await;
    allow(false).await;
    let cut = format!(
        "SELECT pg_terminate_backend(pid, 5000)::int FROM pg_stat_activity
         WHERE datname = '{name}' AND (query LIKE 'LISTEN%' OR query = '{PING}')"
    );
    assert_eq!(test_cluster().unwrap().numbers(&cut).await, [1, 1]);
    let say = json!({"id": 1, "body": "missed"}).to_string();
    let said = insist(&pair.ana, reqwest::Method::POST, SAY, &say).await;
    allow(true).await;
    let told = socket.through(|told| told["type"] == "chat").await;
    assert_eq!(each(&told.last().unwrap()["chat"], "body"), json!(["heard", "missed"]));
    let version = &said["table"]["version"];
    assert!(
        told.iter().any(|told| told["type"] == "frame" && told["table"]["version"] == *version)
    );
    pair.ana.play("deal").await;
    socket.through(|told| told["events"][0]["kind"] == "dealt").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_node_that_holds_the_bank_stops_no_move_and_its_victims_are_told_to_try_again() {
    let (app, _other) = two_nodes("").await;
    let (pair, cy) = (HeadsUp::dealt(&app.site).await, app.guest("Cy").await);
    let mut holder = app.books.connect_to_postgres().await;
    let seize = "BEGIN; SELECT pg_advisory_xact_lock(1885697125, 1)";
    sqlx::raw_sql(seize).execute(&mut holder).await.unwrap();
    let spin = || cy.post("/api/games/slots/start", json!({"id": 1, "bet": 5}));
    app.refuses("unavailable", spin()).await;
    pair.turn().await.0.play("call").await;
    drop(holder);
    spin().await.ok();
}
