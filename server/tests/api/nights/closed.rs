//! A closed club shows a stranger only its name.

use super::*;

/// What only members may learn. None of it is in the club's name.
const SECRETS: [&str; 8] =
    ["Zelda", "Yusuf", "Midnight", "motto", "psst", "10/20", "Hold'em", "purple"];

#[track_caller]
fn assert_discreet(told: &str, door: &str) {
    assert!(SECRETS.iter().all(|secret| !told.contains(secret)), "{door} told {told}");
}

/// A club with a running night, at which a hand has been played and a line said.
async fn closed_club(app: &TestApp) -> (Club, Night, String, User) {
    let [owner, member] = guests(app, ["Zelda", "Yusuf"]).await;
    let club =
        Club::found(&owner, json!({"approve": true, "tagline": "motto", "felt": "purple"})).await;
    assert_eq!(club.join(&member).await["role"], "applicant");
    assert_eq!(each(&club.read().await["requests"], "name"), json!(["Yusuf"]));
    club.order(json!({"kind": "approve"})).await;
    let night = club.plan(json!({"name": "Midnight"})).await;
    night.sit(&owner, 1000).await;
    let table = night.sit(&member, 1000).await["table"]["id"].as_str().unwrap().to_owned();
    night.order("start").await;
    owner.play("deal").await;
    member.play("fold").await;
    member.post(SAY, json!({"body": "psst"})).await.ok();
    (club, night, table, member)
}

#[tokio::test]
async fn every_route_that_names_a_closed_club_or_what_is_in_it_tells_a_stranger_only_its_name() {
    let app = TestApp::start().await;
    let (club, night, table, member) = closed_club(&app).await;
    let [stranger, applicant] = guests(&app, ["Stranger", "Applicant"]).await;
    club.join(&applicant).await;
    let body = json!({
        "kind": "pause", "buyin": 1000, "coming": true, "body": "hi", "table": table, "client_seed": "abc",
    });
    let (document, mut tried) = (stranger.get("/api/openapi.json").await.ok(), 0);
    for (route, methods) in document["paths"].as_object().unwrap() {
        let id = match route.split_once("/{id}").map(|(kind, _)| kind) {
            Some("/api/clubs") => &club.id,
            Some("/api/nights") => &night.id,
            Some("/api/tables") => &table,
            _ => continue,
        };
        let path = route.replace("{id}", id).replace("{hand_no}", "1").replace("{number}", "1");
        let is_open = ["", "/qr.svg", "/preview.png"].iter().any(|rest| path == club.path(rest));
        let is_picture = path.ends_with("/preview.png");
        for method in methods.as_object().unwrap().keys().filter(|_| !path.ends_with("/join")) {
            let method: reqwest::Method = method.to_uppercase().parse().unwrap();
            let body = match path == club.path("/host") {
                true => json!({"kind": "new_season"}),
                false => body.clone(),
            };
            let asking: &[&User] = match path == club.path("/leave") {
                true => &[&stranger],
                false => &[&stranger, &applicant, &app.visitor()],
            };
            for asker in asking {
                let before = app.books.summary().await;
                let reply = asker.send(method.clone(), &path, &body.to_string()).await;
                assert_discreet(&reply.text, &reply.asked);
                let is_refused =
                    [401, 403].contains(&reply.status) || reply.text.contains("not a member");
                assert!(
                    is_picture || if is_open { reply.status == 200 } else { is_refused },
                    "{reply:#?}"
                );
                assert_eq!(app.books.summary().await, before, "{} changed something", reply.asked);
            }
            if method == reqwest::Method::GET {
                assert_eq!(member.get(&path).await.status, 200, "{path}");
            }
            tried += 1;
        }
    }
    assert!(tried >= 30, "only {tried} routes were tried");
    let page = stranger.get(&club.path("")).await.ok();
    assert_eq!(
        (&page["name"], &page["can_see"], &page["can_join"]),
        (&json!("The Aces"), &json!(false), &json!(true))
    );
    for list in ["/api/nights", "/api/clubs", "/api/tables", "/api/games/holdem/tables"] {
        assert_discreet(&applicant.get(list).await.text, list);
    }
    for game in ["holdem", "uno"] {
        let body = json!({"table": table, "buyin": 1000, "kind": "topup", "amount": 5});
        for door in ["sit", "move"] {
            let refusal = app
                .refuses(
                    "forbidden",
                    stranger.post(&format!("/api/games/{game}/{door}"), body.clone()),
                )
                .await;
            assert_discreet(&refusal.text, door);
        }
    }
}

#[tokio::test]
async fn feeds_and_tools_tell_a_stranger_only_its_name() {
    let app = TestApp::start().await;
    let (club, night, table, member) = closed_club(&app).await;
    let (stranger, query) =
        (app.program("stranger").await, format!("?table={table}&night={}&lobby=true", night.id));
    let polled = stranger.get(&format!("/api/poll{query}&since=1")).await;
    assert_discreet(&polled.text, "poll");
    assert_eq!(
        each(&polled.body["messages"], "type"),
        json!(["hello", "sync", "gone", "no_night", "lobby"])
    );
    assert_eq!(polled.body["messages"][3]["club"], json!({"id": club.id, "name": "The Aces"}));
    let mut stream = stranger.stream(&format!("/api/stream{query}")).await;
    for _ in 0..5 {
        assert_discreet(&stream.next().await.1.to_string(), "stream");
    }
    for (tool, arguments) in [
        ("get_night", json!({"night": night.id})),
        ("sit_at_night", json!({"night": night.id})),
        ("say_at_night", json!({"night": night.id, "body": "hi"})),
        ("plan_night", json!({"club": club.id, "game": "holdem", "tier": "low"})),
        ("sit", json!({"game": "holdem", "table": table, "buyin": 1000})),
    ] {
        let refusal = stranger.try_tool(tool, arguments).await.unwrap_err();
        assert_eq!(refusal["code"], "forbidden", "{tool}");
        assert_discreet(&refusal.to_string(), tool);
    }
    assert_discreet(
        &stranger.tool("get_club", json!({"club": club.id})).await.to_string(),
        "get_club",
    );

    let mut socket = stranger.socket(Wire::Json, &format!("/ws{query}")).await;
    member.post(SAY, json!({"body": "psst"})).await.ok();
    let asked = socket.command(json!({"action": "join_club", "club": club.id})).await;
    assert_discreet(&json!(asked).to_string(), "socket");
    club.order(json!({"kind": "approve"})).await;
    assert_eq!(socket.expect("night").await["name"], "Midnight");
}

#[tokio::test]
async fn a_member_who_is_removed_loses_their_feeds_their_calendar_and_their_place_in_line() {
    let app = TestApp::start().await;
    let (club, night, table, member) = closed_club(&app).await;
    let cy = app.guest("Cy").await;
    club.join(&cy).await;
    let cys = club.order(json!({"kind": "approve"})).await["members"][2]["player"].clone();
    let calendar = cy.get(&club.path("")).await.ok()["calendar"].as_str().unwrap().to_owned();
    assert_eq!(app.visitor().get(&calendar).await.status, 200);
    night.order_by(&night.host, json!({"kind": "change", "seats": 2})).await.ok();
    night.sit(&cy, 1000).await;
    let mut socket = cy.socket(Wire::Json, &format!("/ws?table={table}&night={}", night.id)).await;
    socket.expect("night_chat").await;

    club.order(json!({"kind": "remove", "player": cys})).await;
    member.post(SAY, json!({"body": "psst"})).await.ok();
    let since = socket.command(json!({"action": "withdraw", "night": night.id})).await;
    assert_discreet(&json!(since).to_string(), "socket");
    assert!(since.iter().any(|message| message["type"] == "gone"));
    assert_eq!(night.read().await["waiting"], json!([]));
    app.visitor().get(&calendar).await.refused("forbidden");
    assert_eq!(cy.get("/api/nights").await.ok()["nights"], json!([]));
}
