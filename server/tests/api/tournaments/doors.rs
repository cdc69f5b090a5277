//! A tournament over sockets, streams, polls and MCP.

use super::*;

fn of_type(messages: &[Value], kind: &str) -> Value {
    messages.iter().rfind(|message| message["type"] == kind).cloned().unwrap_or_default()
}

#[tokio::test]
async fn a_socket_plans_enters_and_hears_of_its_rank() {
    for wire in [Wire::Json, Wire::Private] {
        let app = TestApp::start().await;
        let players = field(&app, 2).await;
        let mut host = players[0].socket(wire, "/ws").await;
        let plan = json!({"action": "plan_tournament", "id": "a", "buyin": 10, "entrants": 2});
        let id = of_type(&host.command(plan.clone()).await, "tournament")["id"].clone();
        assert_eq!(of_type(&host.command(plan).await, "tournament")["id"], id);
        let mut old_program = players[1].socket(Wire::Bincode, "/ws").await;
        players[1]
            .post(&format!("/api/tournaments/{}/register", id.as_str().unwrap()), json!({}))
            .await
            .ok();
        let entered = host.command(json!({"action": "register", "tournament": id})).await;
        assert_eq!(of_type(&entered, "frame")["table"]["tournament"]["level"], 1);
        assert_eq!(old_program.expect("frame").await["view"]["stack"], 10_000);

        host.command(json!({"action": "move", "game": "holdem", "kind": "deal"})).await;
        Tournament::round(&players, &["fold"]).await;
        app.pass(Duration::ZERO).await;
        let own = host.expect("entry").await;
        assert_eq!(own["rank"], if number(&own["stack"]) > 10_000 { 1 } else { 2 });
        assert!(own["clock"]["next"]["big"].as_i64() > own["clock"]["blinds"]["big"].as_i64());
    }
}

#[tokio::test]
async fn a_pause_stops_the_deal_and_one_chat_crosses_the_tables() {
    let app = TestApp::start().await;
    let players = field(&app, 4).await;
    let tournament = Tournament::started(&players, json!({"seats": 2})).await;
    let mut stream =
        app.visitor().stream(&format!("/api/stream?tournament={}", tournament.id)).await;
    assert_eq!(tournament.order("pause").await["clock"]["paused_seconds"], 300);
    while stream.next().await.1["paused"] != true {}
    let refusal = app.refuses("conflict", players[1].post(MOVE, json!({"kind": "deal"}))).await;
    assert_eq!(refusal.body["error"], "The host has paused the tournament.");

    players[1].post(SAY, json!({"body": "<hi>"})).await.ok();
    while stream.next().await.1["chat"][0]["body"] != "<hi>" {}
    for player in &players {
        assert_eq!(each(&player.get(CHAT).await.ok()["chat"], "name"), json!(["P1"]));
    }
    let mute = json!({"kind": "mute", "player": entry(&tournament.read().await, 1)["player"]});
    players[0].post(&tournament.path("/host"), mute).await.ok();
    for silent in [&players[1], &app.guest("Rail").await] {
        app.refuses("forbidden", silent.post(&tournament.path("/say"), json!({"body": "oh"})))
            .await;
    }
    tournament.order("resume").await;
    players[1].play("deal").await;
}

#[tokio::test]
async fn what_is_pushed_of_a_thousand_entrants_stays_small() {
    let app = TestApp::start().await;
    let players = field(&app, 1).await;
    let tournament = Tournament::started(&players, json!({"buyin": 10, "bots": 999})).await;
    let whole = tournament.read().await;
    assert_eq!(
        [&whole["entries"], &whole["tables"]].map(|list| list.as_array().unwrap().len()),
        [1000, 112]
    );
    let polled = players[0].get(&format!("/api/poll?tournament={}", tournament.id)).await.ok();
    let polled = polled["messages"].as_array().unwrap();
    let (page, own) =
        (of_type(polled, "tournament"), of_type(polled, "sync")["tournaments"].to_string());
    assert_eq!(page["entries"].as_array().unwrap().len(), 31);
    assert!(
        page.to_string().len() < 14_000 && own.len() < 700,
        "{} and {}",
        page.to_string().len(),
        own.len()
    );
    tournament.order("cancel").await;
}

#[tokio::test]
async fn impossible_terms_and_unknown_tournaments_change_nothing() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    for terms in [
        json!({}),
        json!({"buyin": -1}),
        json!({"buyin": 1, "payouts": [50.001, 49.999]}),
        json!({"buyin": 1, "starts_at_ms": 5}),
        json!({"buyin": 1, "name": "x".repeat(41)}),
        json!({"buyin": 1, "rules": {"straddle": true}}),
    ] {
        app.refuses("invalid", ana.post("/api/tournaments", terms)).await;
    }
    for id in ["AAAAAAAAAAAA", "x"] {
        ana.get(&format!("/api/tournaments/{id}")).await.refused("not_found");
        app.refuses("not_found", ana.post(&format!("/api/tournaments/{id}/register"), json!({})))
            .await;
    }
}

#[tokio::test]
async fn an_assistant_waits_for_the_start_and_makes_a_deal() {
    let app = TestApp::start().await;
    let (ana, bo) = (app.program("ana").await, app.program("bo").await);
    let id = ana.tool("plan_tournament", json!({"buyin": 100, "entrants": 2})).await["id"].clone();
    assert_eq!(
        each(&bo.tool("list_tournaments", json!({})).await["tournaments"], "id"),
        json!([id])
    );
    ana.tool("register", json!({ "tournament": id })).await;
    assert_eq!(ana.tool("wait_for_turn", json!({"timeout_seconds": 0})).await["timed_out"], true);
    let (woken, _) = tokio::join!(
        ana.tool("wait_for_turn", json!({})),
        bo.tool("register", json!({ "tournament": id }))
    );
    assert_eq!(woken["legal"], json!(["deal"]));
    ana.tool("move", json!({"kind": "deal"})).await;
    let said = bo.tool("say_at_tournament", json!({"tournament": id, "body": "chop?"})).await;
    assert_eq!(said["chat"][0]["body"], "chop?");
    ana.tool("tournament_deal", json!({ "tournament": id })).await;
    let ended = bo.tool("tournament_deal", json!({ "tournament": id })).await;
    assert_eq!(
        json!([ended["status"], each(&ended["entries"], "prize")]),
        json!(["finished", [100, 100]])
    );
}
