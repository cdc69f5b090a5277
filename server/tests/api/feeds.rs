//! Following a table by stream, by polling, and too slowly.

use crate::support::*;

#[tokio::test]
async fn a_games_stream_starts_with_the_state_and_goes_on_with_frames() {
    let app = TestApp::start().await;
    let HeadsUp { ana, bo, .. } = HeadsUp::seated(&app.site, json!({})).await;
    let mut stream = bo.stream("/api/games/holdem/stream").await;
    let sync = merged(bo.state().await, json!({"type": "sync"}));
    assert_eq!(stream.next().await, (Some("sync".to_owned()), sync));
    ana.play("deal").await;
    for kind in ["frame", "chat"] {
        assert_eq!(stream.next().await.1["type"], kind);
    }
    let (_, frame) = stream.next().await;
    assert_eq!(frame["events"][0]["kind"], "dealt");
    assert_eq!(frame["view"], bo.state().await["view"]);
    app.refuses("signin_required", app.visitor().get("/api/games/holdem/stream")).await;
}

#[tokio::test]
async fn every_door_greets_with_the_same_messages() {
    let app = TestApp::start().await;
    let HeadsUp { ana, .. } = HeadsUp::dealt(&app.site).await;
    let polled = ana.get("/api/poll?lobby=true").await.ok()["messages"].take();
    assert_eq!(each(&polled, "type"), json!(["hello", "sync", "frame", "chat", "lobby"]));
    let mut stream = ana.stream("/api/stream?lobby=true").await;
    let mut socket = ana.socket(Wire::Private, "/ws?lobby=true").await;
    let mut v1 = ana.socket(Wire::Bincode, "/ws?lobby=true").await;
    for message in polled.as_array().unwrap() {
        assert_eq!(&stream.next().await.1, message);
        assert_eq!(&socket.next().await, message);
        let unsaid = match message["type"].as_str() {
            Some("hello") => json!({"build": null}),
            Some("sync") => json!({"allowance": null}),
            _ => json!({}),
        };
        assert_eq!(v1.next().await, merged(message.clone(), unsaid));
    }
    socket.send(json!({"type": "watch", "table": "nowhere"})).await;
    assert_eq!(socket.expect("gone").await["table"], "nowhere");
}

#[tokio::test]
async fn a_poll_brings_the_events_since_a_version_redacted_for_the_caller() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    pair.turn().await.0.play("call").await;
    let events = async |user: &User, since: u32| {
        let mut poll =
            user.get(&format!("/api/poll?table={}&since={since}", pair.table)).await.ok();
        let mut messages = poll["messages"].as_array_mut().unwrap().iter_mut();
        messages.find(|message| message["type"] == "frame").unwrap()["events"].take()
    };
    let missed = events(&pair.bo, 2).await;
    assert_eq!(each(&missed, "kind"), json!(["dealt", "posted", "posted", "acted"]));
    assert_eq!(missed[0]["cards"], pair.bo.state().await["view"]["seats"][1]["cards"]);
    assert_eq!(events(&app.visitor(), 2).await[0]["cards"], json!([]));
    assert_eq!(each(&events(&pair.bo, 3).await, "kind"), json!(["acted"]));
    for since in [4, u32::MAX] {
        assert_eq!(events(&pair.bo, since).await, json!([]));
    }
    app.refuses("invalid", pair.bo.get("/api/poll?since=-1")).await;
}

#[tokio::test]
async fn a_viewer_who_never_reads_delays_nobody_and_then_gets_a_fresh_view() {
    const STEPS: usize = 100;
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let table = ana.open_table(json!({"seats": 9})).await;
    let mut asleep = app.visitor().socket(Wire::Json, &format!("/ws?table={table}")).await;
    for _ in 0..STEPS {
        ana.post(SAY, json!({"body": "🂡".repeat(240)})).await.ok();
    }
    let mut heard = asleep.through(|said| said["table"]["version"] == STEPS + 1).await;
    let frames = heard.iter().filter(|said| said["type"] == "frame");
    let versions: Vec<i64> = frames.map(|frame| number(&frame["table"]["version"])).collect();
    assert!(versions.is_sorted() && versions.len() < STEPS, "nothing was skipped: {versions:?}");
    // The last steps may come one by one, after the fresh view.
    heard.push(asleep.expect("chat").await);
    let lines = heard.iter().filter_map(|said| said["chat"].as_array()).flatten();
    let ids: Vec<i64> = lines.map(|line| number(&line["id"])).collect();
    assert!((51..=100).all(|id| ids.contains(&id)), "{ids:?}");
}
