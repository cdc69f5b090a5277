//! Avatars, who is about, and the owner's name and colour.

use std::time::Duration;

use crate::support::*;

async fn about(user: &User) -> Value {
    let people = user.get("/api/here").await.ok()["people"].take();
    let row = |who: &Value| json!([who["name"], who["game"], who["table"]]);
    people.as_array().unwrap().iter().map(row).collect()
}

#[tokio::test]
async fn everyone_has_an_avatar_and_a_new_one_reaches_their_table() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let at_table = format!("/api/tables/{}/avatars", pair.table);
    assert_eq!(app.visitor().get(&at_table).await.ok()["avatars"], json!(["owl", "frog"]));

    let mut socket = pair.bo.socket(Wire::Json, "/ws").await;
    socket.expect("chat").await;
    let chosen = pair.ana.post("/api/me/avatar", json!({"avatar": "ghost"})).await.ok();
    assert_eq!(chosen, json!({"avatar": "ghost"}));
    let event = json!({"kind": "table.avatar", "seat": 0, "avatar": "ghost"});
    assert_eq!(socket.expect("frame").await["events"], json!([event]));
    assert_eq!(pair.bo.get(&at_table).await.ok()["avatars"], json!(["ghost", "frog"]));

    let cy = app.guest("Cy").await;
    cy.post("/api/me/avatar", json!({"avatar": "duck"})).await.ok();
    app.refuses("invalid", cy.post("/api/me/avatar", json!({"avatar": "marjorie"}))).await;
    assert_eq!(cy.get("/api/me/avatar").await.ok()["avatar"], "duck");
    let listed = app.visitor().get("/api/avatars?players=3,1,18").await.ok();
    assert_eq!(listed["avatars"], json!(["duck", "ghost", "fox"]));
    for players in ["1,x".to_owned(), "1,".repeat(201)] {
        cy.get(&format!("/api/avatars?players={players}")).await.refused("invalid");
    }
}

#[tokio::test]
async fn the_list_has_only_those_in_public_rooms() {
    let app = TestApp::start().await;
    let (ana, bo, cy) = (app.guest("Ana").await, app.guest("Bo").await, app.guest("Cy").await);
    let (di, ed) = (app.guest("Di").await, app.guest("Ed").await);
    let table = ana.open_table(json!({})).await;
    for player in [&bo, &cy] {
        let spin = json!({"action": "start", "game": "slots", "bet": 5});
        player.post("/api/command", spin).await.ok();
    }
    bo.open_table(json!({"private": true})).await;
    let night = ed.post("/api/nights", json!({"game": "holdem", "tier": "low"})).await.ok();
    let sit = json!({"action": "sit_at_night", "night": night["id"], "buyin": 500});
    ed.post("/api/command", sit).await.ok();

    let mut socket = di.socket(Wire::Json, "/ws?here=true").await;
    socket.expect("here").await;
    app.casino().call_roll().await.unwrap();
    assert_eq!(each(&socket.expect("here").await["people"], "name"), json!(["Ana", "Di", "Cy"]));
    let at_table = json!(["Ana", "holdem", table]);
    assert_eq!(about(&bo).await, json!([at_table, ["Di", null, null], ["Cy", "slots", null]]));
    assert_eq!(about(&app.visitor()).await, json!([at_table]));

    // Cy has stopped playing, and Di's node keeps vouching for her until she leaves the page.
    for _ in 0..2 {
        app.pass(Duration::from_secs(40)).await;
        app.casino().call_roll().await.unwrap();
    }
    assert_eq!(about(&bo).await, json!([at_table, ["Di", null, null]]));
    socket.send(json!({"type": "watch", "lobby": true})).await;
    socket.expect("lobby").await;
    app.casino().call_roll().await.unwrap();
    assert_eq!(about(&bo).await, json!([at_table]));
}

#[tokio::test]
async fn someone_who_polls_is_here_until_they_stop_or_their_node_does() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    for by_node_dying in [false, true] {
        ana.get("/api/poll?here=true").await.ok();
        app.casino().call_roll().await.unwrap();
        assert_eq!(about(&ana).await, json!([["Ana", null, null]]));
        match by_node_dying {
            true => app.pass(Duration::from_secs(61)).await,
            false => app.casino().call_roll().await.unwrap(),
        }
        assert_eq!(about(&ana).await, json!([]));
    }
}

#[tokio::test]
async fn the_owners_name_stays_text_and_replaces_no_players_words() {
    let settings = "admins = 'pete'\ncasino_name = '<b>Den & Co'\naccent_colour = 'skyblue'";
    let app = TestApp::with(settings).await;
    app.guest("Pete’s Casino").await;
    let page = app.program("pete").await.get("/admin/players/1").await.text;
    assert!(page.contains("<title>Pete’s Casino · &lt;b&gt;Den &amp; Co</title>"), "{page}");
    assert!(page.contains("<h1><bdi>Pete’s Casino</bdi></h1>") && page.contains("/accent.css"));
    assert_eq!(app.visitor().get("/accent.css").await.text, ":root:root { --gold: #87ceeb; }\n");
}
