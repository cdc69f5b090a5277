//! The siege, the realm, maps and run logs.

use futures::future::join_all;

use super::*;

const RUN: &str = "/api/ingest/run";

async fn push(bot: &User, path: &str, body: Value) {
    let reply = bot.post(path, body).await;
    assert_eq!(reply.status, 204, "{reply:?}");
}

/// Whether `shown` has all that was `pushed`.
fn holds(shown: &Value, pushed: &Value) -> bool {
    match pushed {
        Value::Object(fields) => fields.iter().all(|(name, field)| holds(&shown[name], field)),
        Value::Array(rows) => shown.as_array().is_some_and(|all| {
            all.len() == rows.len() && all.iter().zip(rows).all(|(a, b)| holds(a, b))
        }),
        _ => pushed.is_null() || shown == pushed,
    }
}

#[tokio::test]
async fn the_siege_and_the_realm_are_replaced_by_each_good_push_and_by_no_bad_one() {
    let (mut app, bot) = open("").await;
    let visitor = app.visitor();
    for (name, list) in [("siege", "defenders"), ("realm", "standings")] {
        let (ingest, read) = (format!("/api/ingest/{name}"), format!("/api/adventure/{name}"));
        assert_eq!(visitor.get(&read).await.ok()[list], json!([]));
        let mut socket = visitor.socket(Wire::Bincode, "/ws?adventure=true").await;
        let before = socket.expect("adventure").await;
        push(&bot, &ingest, merged(game()[name].clone(), json!({"newer": "a secret"}))).await;
        app.pass(seconds(1)).await;
        assert_ne!(socket.expect("adventure").await["number"], before["number"]);
        for (bad, why) in [
            (json!({ list: [{"level": "9"}] }), "invalid type"),
            (json!({ list: vec![json!({}); 5001] }), "5001"),
            (json!([]), "not a JSON object"),
        ] {
            let refusal = bot.post(&ingest, bad).await.refused("invalid");
            assert!(refusal.body["error"].as_str().unwrap().contains(why), "{refusal:?}");
        }
        app.restart().await;
        let shown = visitor.get(&read).await.ok();
        assert!(holds(&shown, &game()[name]) && shown["newer"].is_null(), "{shown}");
        push(&bot, &ingest, json!({ list: null })).await;
        assert_eq!(visitor.get(&read).await.ok()[list], json!([]));
        assert_ne!(visitor.get(&format!("/adventure/{name}")).await.status, 404);
    }
}

#[tokio::test]
async fn a_map_is_on_the_public_sheet() {
    let (app, bot) = open("").await;
    let map = &game()["maps"]["t-isolde"];
    bot.post(ROSTER, json!({"adventurers": [{"token": "t", "detail": {"map": map}}]})).await.ok();
    assert_eq!(app.visitor().get("/api/adventure/who/t").await.ok()["detail"]["map"], *map);
}

#[tokio::test]
async fn beats_are_kept_once_in_order_and_their_prose_is_vetted() {
    let (app, bot) = open("").await;
    bot.post(ROSTER, game()).await.ok();
    let beat = |seq: i64, kind: &str, more: Value| {
        merged(json!({"run_id": "a/1", "seq": seq, "kind": kind}), more)
    };
    let late = [
        beat(5, "summary", json!({"name": "Brann", "prose": "Brann left Quill behind."})),
        beat(4, "summary", json!({"name": "Brann", "prose": "Brann will rest."})),
        beat(3, "end", json!({"outcome": "cleared"})),
        beat(2, "room", json!({"prose": "Not a summary."})),
        beat(6, "room", json!({"room": "six"})),
    ];
    let start = beat(1, "start", json!({"token": "t-brann", "name": "Brann", "occurred_at": 9}));
    push(&bot, RUN, json!({ "beats": late })).await;
    push(&bot, RUN, json!({"beats": [start, beat(3, "end", json!({"outcome": "died"}))]})).await;
    bot.post(RUN, json!({"beats": "many"})).await.refused("invalid");
    bot.post(RUN, json!({"beats": vec![start; 201]})).await.refused("invalid");

    let visitor = app.visitor();
    let beats = &visitor.get("/api/adventure/runs/a%2F1").await.ok()["beats"];
    assert_eq!(each(beats, "seq"), json!([1, 2, 3, 4, 5]));
    assert_eq!(each(beats, "prose"), json!([null, null, null, "Brann will rest.", null]));
    let line = json!({"run_id": "a/1", "token": "t-brann", "name": "Brann", "zone": "", "started_at": 9, "outcome": "cleared"});
    assert_eq!(visitor.get("/api/adventure/runs").await.ok(), json!([line]));
    assert_eq!(visitor.get("/api/adventure/runs?token=t-brann").await.ok(), json!([line]));
    assert_eq!(visitor.get("/api/adventure/runs?token=t-quill").await.ok(), json!([]));
    visitor.get("/api/adventure/runs/b").await.refused("not_found");
    assert_eq!(visitor.get("/adventure/run/b").await.status, 404);
}

#[tokio::test]
async fn run_logs_stay_within_their_limits() {
    let (app, bot) = open("").await;
    let batches = async |count: usize, beat: &dyn Fn(usize) -> Value| {
        for batch in Vec::from_iter((0..count).map(beat)).chunks(200) {
            push(&bot, RUN, json!({ "beats": batch })).await;
        }
    };
    let kind = |seq| if seq == 599 { "end" } else { "room" };
    batches(
        600,
        &|seq| json!({"run_id": "long", "seq": seq, "kind": kind(seq), "target": "é".repeat(150)}),
    )
    .await;
    let beats = app.visitor().get("/api/adventure/runs/long").await.ok()["beats"].clone();
    assert_eq!((beats.as_array().unwrap().len(), &beats[500]["kind"]), (501, &json!("end")));
    assert_eq!(beats[0]["target"], "é".repeat(100));

    batches(1000, &|run| json!({"run_id": run.to_string(), "kind": "start"})).await;
    app.visitor().get("/api/adventure/runs/long").await.refused("not_found");
    let counts =
        app.books.rows("SELECT (SELECT COUNT(*) FROM runs), (SELECT COUNT(*) FROM beats)").await;
    assert_eq!(counts, [["1000", "1000"]]);
}

#[tokio::test]
async fn an_escrow_verdict_does_not_wait_for_large_pushes() {
    let (app, bot) = open("").await;
    let ana = app.program("ana").await;
    let request = ask(&ana, "buyin", 5).await;
    bot.post(CLAIM, request.clone()).await.ok();
    let zone = json!({"occupants": vec![json!({"name": "Somebody", "level": 9}); 50]});
    let large = json!({ "zones": vec![zone; 4000] }).to_string();
    let (taken, mut count) = tokio::sync::watch::channel(0);
    let pushes = join_all((0..4).map(|_| async {
        assert_eq!(bot.send(reqwest::Method::POST, "/api/ingest/realm", &large).await.status, 204);
        taken.send_modify(|count| *count += 1);
    }));
    // Once the first is in, the others are being read or are waiting their turn.
    let verdict = async {
        count.changed().await.unwrap();
        bot.post(SETTLED, merged(request, json!({"ok": true}))).await.ok();
        *count.borrow()
    };
    let (_, taken_by_then) = tokio::join!(pushes, verdict);
    assert!(taken_by_then < 4, "the verdict came after every push");
    assert_eq!(ana.chips().await, 5);
}

#[tokio::test]
async fn a_run_with_no_end_is_live_only_while_its_adventurer_is_out() {
    let (app, bot) = open("").await;
    bot.post(ROSTER, game()).await.ok();
    let start = |who: &str, at: i64| json!({"run_id": who, "kind": "start", "token": who, "occurred_at": at});
    push(&bot, RUN, json!({"beats": [start("t-brann", 2), start("t-quill", 1)]})).await;
    let runs = app.visitor().get("/api/adventure/runs").await.ok();
    assert_eq!(each(&runs, "outcome"), json!([null, "ended"]));
}
