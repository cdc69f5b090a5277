use reqwest::Method;

use super::*;

const DISPATCH: &str = "/api/ingest/adventure";

#[tokio::test]
async fn a_push_replaces_the_board_and_a_bad_one_leaves_it() {
    let (mut app, bot) = open("").await;
    let (visitor, ana) = (app.visitor(), app.program("ana").await);
    bot.post(ROSTER, merged(game(), json!({"snapshot_at": 1234}))).await.ok();
    let board = visitor.get("/api/roster").await.ok();
    assert_eq!(
        each(&board["adventurers"], "token"),
        json!(["t-isolde", "t-brann", "t-quill", "t-tam"])
    );
    assert_eq!((&board["stale"], &board["snapshot_at"]), (&json!(false), &json!(1234)));
    for (bad, why) in [
        (json!({"adventurers": [{"token": "a"}, {"token": "b", "level": "9"}]}), "row 2"),
        (json!({"adventurers": [{"name": "Nobody"}]}), "no `token`"),
        (json!({"adventurers": vec![json!({"token": "a"}); 5001]}), "5001"),
        (json!([]), "not a JSON object"),
    ] {
        let refusal = bot.post(ROSTER, bad).await.refused("invalid");
        assert!(refusal.body["error"].as_str().unwrap().contains(why), "{refusal:?}");
    }
    app.restart().await;
    assert_eq!(visitor.get("/api/roster").await.ok(), board);

    let sparse = json!({
        "adventurers": [{"token": "a", "detail": {"hp_max": "many"}, "mood": 1}],
        "balances": [{"username": "bo", "euro": "lots"}, 7, {"username": "Ana"}],
        "tiers": [{"display": "No key"}],
    });
    bot.post(ROSTER, sparse).await.ok();
    assert_eq!(visitor.get("/api/adventure/who/a").await.ok()["has_detail"], false);
    assert_eq!(visitor.get("/api/adventure/who/t-brann").await.ok(), json!({"live": false}));
    let page = visitor.get("/adventure/who/t-brann").await;
    assert_eq!((page.status, page.header("x-robots-tag")), (404, "noindex"));
    let catalog =
        json!({"tiers": game()["tiers"], "euro": 0, "has_balance": true, "unattended": true});
    assert_eq!(ana.get("/api/mischief/catalog").await.ok(), catalog);

    bot.post(ROSTER, json!({"adventurers": null})).await.ok();
    assert_eq!(visitor.get("/api/roster").await.ok()["adventurers"], json!([]));
    assert_eq!(ana.get("/api/mischief/catalog").await.ok()["has_balance"], false);
}

#[tokio::test]
async fn an_open_tab_hears_of_each_push_and_of_the_board_going_stale() {
    let (app, bot) = open("").await;
    let mut socket = app.visitor().socket(Wire::Bincode, "/ws?adventure=true").await;
    let before = socket.expect("adventure").await;
    bot.post(ROSTER, game()).await.ok();
    app.pass(seconds(599)).await;
    let after = socket.expect("adventure").await;
    assert!(after["number"] != before["number"] && after["stale"] == false);
    app.pass(seconds(1)).await;
    assert_eq!(socket.expect("adventure").await["stale"], true);
    assert_eq!(app.visitor().get("/api/roster").await.ok()["stale"], true);
}

#[tokio::test]
async fn dispatches_are_kept_once_and_prose_about_a_bystander_is_replaced() {
    let (app, bot) = open("").await;
    bot.post(ROSTER, game()).await.ok();
    let event = json!({"event_type": "zone_clear", "actors": ["Brann"], "zone": "the Pit"});
    for more in [
        json!({"guid": "a:2", "occurred_at": 20, "headline": "Brann wins", "lede": "Quill wept."}),
        json!({"guid": "a:3.5", "occurred_at": 30, "headline": "Brann wins"}),
        json!({"guid": "a:3.5", "occurred_at": 40, "headline": "Again"}),
        json!({"guid": "a:1", "occurred_at": 10, "event_type": "new_thing", "actors": null}),
    ] {
        bot.post(DISPATCH, merged(event.clone(), more)).await.ok();
    }
    bot.post(DISPATCH, event).await.refused("invalid");
    let told = app.visitor().get("/api/adventure/dispatches").await.ok();
    assert_eq!(
        each(&told, "headline"),
        json!(["Brann wins", "Brann clears the Pit", "An adventurer: new thing"])
    );
    assert!(!told.to_string().contains("Quill"));
    assert_eq!(app.visitor().get("/api/adventure/dispatches/a%3A3.5").await.ok(), told[0]);
    assert_ne!(app.visitor().get("/adventure/a:3.5").await.status, 404);
    assert_eq!(app.visitor().get("/adventure/a:4").await.status, 404);
}

#[tokio::test]
async fn gogobees_token_and_a_players_open_only_their_own_routes() {
    let (app, bot) = open("").await;
    let (off, boss) = (TestApp::start().await, app.program("boss").await);
    let gets =
        [PENDING, "/api/mischief/pending", "/api/equip/pending", "/api/adventure/orders/pending"]
            .map(|path| (Method::GET, path));
    let more = [
        "/api/ingest/siege",
        "/api/ingest/realm",
        "/api/ingest/run",
        "/api/equip/verdict",
        "/api/adventure/orders/verdict",
    ];
    let posts = [CLAIM, SETTLED, ROSTER, DETAIL, DISPATCH, "/api/mischief/claim"];
    let posts = posts.into_iter().chain(more).map(|path| (Method::POST, path));
    for (method, path) in posts.chain(gets) {
        for stranger in [app.visitor(), app.visitor().bearing("gogobees"), boss.clone()] {
            stranger.send(method.clone(), path, "{}").await.refused("signin_required");
        }
        off.visitor().bearing(TOKEN).send(method, path, "{}").await.refused("not_found");
    }
    bot.get(STATE).await.refused("signin_required");
    bot.get("/api/pets/pending").await.refused("not_found");
    for path in ["/adventure", "/adventure/who/a", "/api/roster"] {
        assert_eq!(off.visitor().get(path).await.status, 404);
    }
}

#[tokio::test]
async fn the_largest_board_is_taken_whole() {
    let (app, bot) = open_with("").await;
    let model = game()["adventurers"][0].clone();
    let crowd = (0..5000).map(|n| {
        merged(model.clone(), json!({"token": n.to_string(), "name": format!("Hero {n}")}))
    });
    bot.post(ROSTER, json!({"adventurers": crowd.collect::<Vec<_>>()})).await.ok();
    assert_eq!(app.visitor().get("/api/adventure/who/4999").await.ok()["detail"]["hp_max"], 72);
}

#[tokio::test]
async fn a_push_past_its_size_is_refused_before_it_is_sent() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let (app, _) = open_with("").await;
    for (path, most, said) in [(DETAIL, 8 << 20, "8 MiB"), (DISPATCH, 128 << 10, "128 KiB")] {
        let mut line = tokio::net::TcpStream::connect(app.site.address().await).await.unwrap();
        let head = format!(
            "POST {path} HTTP/1.1\r\nHost: casino\r\nAuthorization: Bearer {TOKEN}\r\n\
             Connection: close\r\nContent-Length: {}\r\n\r\n",
            most + 1
        );
        line.write_all(head.as_bytes()).await.unwrap();
        let mut reply = String::new();
        soon(line.read_to_string(&mut reply)).await.unwrap();
        assert!(reply.starts_with("HTTP/1.1 413") && reply.contains(said), "{reply}");
    }
}
