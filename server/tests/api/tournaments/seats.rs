//! Coming to a table, leaving it, and being moved from it.

use super::*;

#[tokio::test]
async fn someone_in_another_game_is_told_there_and_blinded_off_until_they_come() {
    let app = TestApp::start().await;
    let players = field(&app, 2).await;
    let (ana, bo, elsewhere) = (&players[0], &players[1], players[1].open_table(json!({})).await);
    let mut socket = bo.socket(Wire::Json, "/ws").await;
    let tournament = Tournament::started(&players, json!({})).await;
    let told =
        socket.through(|told| told["tournaments"][0]["notices"][0]["kind"] == "blinded_off").await;
    assert_eq!(told.last().unwrap()["table"]["id"], elsewhere);
    app.refuses("conflict", tournament.ask(bo, "/register")).await;

    // She calls or has the big blind, and he is folded even where he could check.
    for _ in 0..2 {
        ana.play("deal").await;
        Tournament::round(&players[..1], &["call"]).await;
    }
    assert_eq!(each(&tournament.read().await["entries"], "stack"), json!([1030, 970]));

    bo.post(LEAVE, json!({})).await.ok();
    app.pass(Duration::ZERO).await;
    let state = bo.state().await;
    assert_eq!(json!([state["view"]["stack"], state["table"]["you"]["away"]]), json!([970, false]));
    socket.through(|told| told["type"] == "frame" && told["table"]["tournament"].is_object()).await;
}

#[tokio::test]
async fn getting_up_leaves_the_chips_in_play_and_registering_comes_back_to_them() {
    let app = TestApp::start().await;
    let players = field(&app, 3).await;
    let tournament = Tournament::started(&players, json!({})).await;
    let table = players[0].state().await["table"]["id"].as_str().unwrap().to_owned();
    app.refuses("forbidden", players[0].delete(&format!("/api/tables/{table}"))).await;
    app.refuses(
        "conflict",
        app.guest("Rail").await.post(SIT, json!({"table": table, "buyin": 500})),
    )
    .await;

    let gone = players[2].post(LEAVE, json!({})).await.ok();
    assert_eq!(
        json!([gone["chips"], gone["table"], gone["tournaments"][0]["can_take_seat"]]),
        json!([4900, null, true])
    );
    app.pass(Duration::ZERO).await;
    let dealt = players[0].play("deal").await;
    assert_eq!(
        each(&dealt["view"]["seats"], "pos")
            .as_array()
            .unwrap()
            .iter()
            .filter(|pos| !pos.is_null())
            .count(),
        3
    );
    let back = tournament.register(&players[2]).await;
    assert_eq!((&back["chips"], &back["table"]["id"]), (&json!(4900), &json!(table)));
}

#[tokio::test]
async fn a_late_entrant_and_a_reentry_each_get_a_full_stack() {
    let app = TestApp::start().await;
    let players = field(&app, 3).await;
    let tournament =
        Tournament::started(&players[..2], json!({"late_levels": 3, "reentries": 1})).await;
    players[0].play("deal").await;
    assert_eq!(tournament.register(&players[2]).await["view"]["stack"], 1000);
    let seen = tournament.play_down_to(2, &players).await;
    let out = &players[(0..3).find(|at| entry(&seen, *at)["place"] == 3).unwrap()];
    assert_eq!(out.state().await["tournaments"][0]["can_reenter"], true);
    let back = tournament.register(out).await;
    assert_eq!(json!([back["chips"], back["view"]["stack"]]), json!([4800, 1000]));
    let seen = tournament.read().await;
    assert_eq!((&seen["prize_pool"], sum(&seen["entries"], "stack")), (&json!(400), 4000));
}

#[tokio::test]
async fn each_feed_follows_its_player_from_table_to_table_and_stays_once_they_are_out() {
    let mut app = TestApp::start().await;
    let players = field(&app, 6).await;
    let tournament = Tournament::started(&players, json!({"seats": 4})).await;
    Tournament::round(&players, &["deal"]).await;
    app.restart().await;
    let (before, mut sockets) = (tournament.read().await, Vec::new());
    for (at, player) in players.iter().enumerate() {
        let own = format!("/ws?table={}", entry(&before, at)["table"].as_str().unwrap());
        sockets.push(player.socket(Wire::Private, if at % 2 == 0 { "/ws" } else { &own }).await);
    }
    let after = tournament.play_down_to(4, &players).await;
    assert_eq!(
        json!([
            before["tables"].as_array().unwrap().len(),
            after["tables"].as_array().unwrap().len()
        ]),
        json!([2, 1])
    );
    let mut moved = 0;
    for (at, (player, socket)) in players.iter().zip(&mut sockets).enumerate() {
        let (was, is) = (entry(&before, at)["table"].clone(), entry(&after, at)["table"].clone());
        if is.is_null() {
            assert_eq!(notices(player).await, json!(["out"]));
            player.post(&tournament.path("/say"), json!({"body": "gg"})).await.ok();
        } else if is != was {
            let told =
                socket.through(|told| told["type"] == "frame" && told["table"]["id"] == is).await;
            let sync = told.iter().rfind(|told| told["type"] == "sync").unwrap();
            assert!(
                sync["tournaments"][0]["notices"][0]["message"]
                    .as_str()
                    .unwrap()
                    .contains("broken up")
            );
            assert!(notices(player).await.as_array().unwrap().contains(&json!("final_table")));
            moved += 1;
        }
    }
    assert!(moved > 0);
    for (at, socket) in sockets.iter_mut().enumerate() {
        if entry(&after, at)["table"] == after["tables"][0] {
            socket.through(|told| told["type"] == "chat" && told["chat"][0]["body"] == "gg").await;
        }
    }
    assert_eq!(sum(&tournament.play_down_to(0, &players).await["entries"], "prize"), 600);
}

#[tokio::test]
async fn an_impounded_table_is_voided_and_its_players_are_seated_again() {
    let app = TestApp::with("admins = 'boss'").await;
    let (players, boss) = (field(&app, 3).await, app.program("boss").await);
    let tournament = Tournament::started(&players, json!({})).await;
    let table = players[0].play("deal").await["table"]["id"].as_str().unwrap().to_owned();
    for act in ["impound", "settle"] {
        boss.post(&format!("/api/tables/{table}/{act}"), json!({})).await.ok();
        assert_eq!(
            tournament.order(if act == "impound" { "pause" } else { "resume" }).await["left"],
            3
        );
    }
    let state = players[1].state().await;
    assert!(
        state["table"]["id"] != table && state["view"]["stack"] == 1000 && state["chips"] == 4900,
        "{state:#}"
    );
}

#[tokio::test]
async fn namesakes_are_told_apart_and_a_new_name_is_taken_up() {
    let app = TestApp::start().await;
    let players = [app.guest("Dutch").await, app.guest("dutch").await];
    let tournament = Tournament::plan(&players[0], json!({"bots": 2})).await;
    for player in &players {
        tournament.register(player).await;
    }
    players[0].post("/api/me", json!({"name": "The house"})).await.ok();
    app.pass(Duration::ZERO).await;
    assert_eq!(
        each(&tournament.read().await["entries"], "name"),
        json!(["Marjorie", "Dutch", "The house (2)", "dutch (3)"])
    );
}
