//! Changing a name or a password.

use crate::support::*;

const PASSWORD: &str = "/auth/password";

async fn rename(user: &User, name: &str) -> Reply {
    user.post("/api/me", json!({ "name": name })).await
}

async fn names_at(user: &User) -> Value {
    each(&user.state().await["view"]["seats"], "name")
}

#[tokio::test]
async fn a_new_name_shows_at_the_table_in_mid_hand_and_a_namesake_is_numbered() {
    let mut app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let decision = pair.bo.state().await["table"]["decision"].clone();
    let mut watcher = pair.ana.socket(Wire::Json, "/ws").await;
    assert_eq!(rename(&pair.bo, " ANA\n").await.ok()["name"], "ANA");
    let frames = watcher.through(|message| message["events"][0]["kind"] == "table.renamed").await;
    let told = json!([{"kind": "table.renamed", "seat": 1, "was": "Bo", "name": "ANA (2)"}]);
    assert_eq!(frames.last().unwrap()["events"], told);
    drop(watcher);
    app.restart().await;
    assert_eq!(names_at(&pair.ana).await, json!(["Ana", "ANA (2)"]));
    assert_eq!(pair.bo.state().await["table"]["decision"], decision);

    // Nobody is their own namesake.
    rename(&pair.ana, "ana").await.ok();
    rename(&pair.bo, "Cy").await.ok();
    pair.check_down().await;
    let hand = pair.ana.get(&format!("/api/tables/{}/hands/1", pair.table)).await.ok();
    assert_eq!(each(&hand["view"]["seats"], "name"), json!(["ana", "Cy"]));
    assert_eq!(app.visitor().get("/api/tables").await.ok()["tables"][0]["host_name"], "ana");
    for bad in ["", "\u{200b}", &"a".repeat(41)] {
        app.refuses("invalid", rename(&pair.bo, bad)).await;
    }
    app.refuses("signin_required", rename(&app.visitor(), "Di")).await;
}

#[tokio::test]
async fn every_door_renames_once_and_an_open_socket_sits_under_the_new_name() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let first = json!({"name": "Bea", "id": 1});
    ana.post("/api/me", first.clone()).await.ok();
    ana.tool("rename", json!({"name": "Cat"})).await;
    assert_eq!(ana.post("/api/me", first.clone()).await.ok()["name"], "Cat");

    let mut socket = ana.socket(Wire::Json, "/ws").await;
    socket.command(json!({"action": "rename", "name": "Dot"})).await;
    let sit = json!({"action": "sit", "game": "holdem", "tier": "low", "buyin": 500, "bots": 0});
    socket.command(sit).await;
    assert_eq!(names_at(&ana).await[0], "Dot");
    assert_eq!(ana.post("/api/me", first).await.ok()["name"], "Dot");
    app.refuses("conflict", ana.post("/api/me", json!({"name": "Eve", "id": 1}))).await;
}

#[tokio::test]
async fn someone_waiting_for_a_bots_chair_or_at_a_frozen_table_can_rename() {
    let app = TestApp::with("admins = 'pete'").await;
    let (ana, bo, pete) =
        (app.guest("Ana").await, app.guest("Bo").await, app.program("pete").await);
    let table = ana.open_table(json!({"bots": 2, "seats": 3})).await;
    while ana.play("deal").await["view"]["phase"] != "betting" {}
    let bots = names_at(&ana).await;
    assert_eq!(bo.join(&table, 500).await["table"]["you"]["waiting"], true);
    rename(&bo, "Cy").await.ok();
    assert_eq!(each(&ana.state().await["table"]["waiting"], "name"), json!(["Cy"]));
    assert_eq!(names_at(&ana).await, bots);

    pete.post(&format!("/api/tables/{table}/impound"), json!({})).await.ok();
    assert_eq!(rename(&bo, "Di").await.ok()["name"], "Di");
    pete.post(&format!("/api/tables/{table}/settle"), json!({})).await.ok();
    pete.post("/api/players/2/ban", json!({"banned": true, "reason": "Rude"})).await.ok();
    app.refuses("forbidden", rename(&bo, "Ed")).await;
}

#[tokio::test]
async fn a_new_password_ends_the_other_sign_ins_and_keeps_this_one_and_the_tokens() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let change = json!({"old": "the first one", "new": "the second one", "id": "a"});
    let with = |password: &str| json!({"username": "ana", "password": password});
    app.refuses("conflict", ana.post(PASSWORD, merged(change.clone(), json!({"id": null})))).await;
    ana.post("/auth/register", with("the first one")).await.ok();
    let phone = app.visitor().enter("/auth/signin", with("the first one")).await;
    let token = ana.post("/api/tokens", json!({"name": "mine"})).await.ok();
    let link = ana.post("/auth/handoff", json!({})).await.ok();
    let mut socket = phone.socket(Wire::Json, "/ws").await;

    for (code, old, new) in
        [("forbidden", "not that one", "a good one"), ("invalid", "the first one", "short")]
    {
        app.refuses(code, ana.post(PASSWORD, json!({"old": old, "new": new}))).await;
    }
    for _ in 0..2 {
        assert_eq!(ana.post(PASSWORD, change.clone()).await.ok()["username"], "ana");
    }
    socket.closed().await;
    phone.get("/api/me").await.refused("signin_required");
    assert_eq!(app.visitor().get(path_of(&link["url"])).await.status, 404);
    app.visitor().bearing(token["token"].as_str().unwrap()).get("/api/me").await.ok();
    app.visitor().post("/auth/signin", with("the first one")).await.refused("signin_required");
    app.visitor().enter("/auth/signin", with("the second one")).await;
}

#[tokio::test]
async fn at_a_night_nobody_can_take_over_a_name_by_renaming() {
    let app = TestApp::start().await;
    let (ana, bo) = (app.guest("Ana").await, app.guest("Bo").await);
    let night = Night::plan(&ana, json!({"seats": 2})).await;
    night.sit(&ana, 1000).await;
    night.sit(&bo, 1000).await;
    rename(&ana, "Bo").await.ok();
    assert_eq!(names_at(&bo).await, json!(["Bo (2)", "Bo"]));
    assert_eq!(each(&night.read().await["guests"], "name"), json!(["Bo (2)", "Bo"]));
}
