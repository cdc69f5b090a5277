//! Table talk.

use crate::support::*;

#[tokio::test]
async fn lines_are_trimmed_and_bounded_and_the_last_50_are_served() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    app.refuses("conflict", ana.post(SAY, json!({"body": "anyone?"}))).await;
    ana.open_table(json!({})).await;
    for body in [json!(""), json!(" \n"), json!("é".repeat(241)), json!(7), Value::Null] {
        app.refuses("invalid", ana.post(SAY, json!({ "body": body }))).await;
    }
    ana.post(SAY, json!({"body": "é".repeat(240)})).await.ok();
    let lines: Vec<String> = (0..50).map(|n| format!("<i>{n}</i>")).collect();
    for line in &lines {
        ana.post(SAY, json!({"body": format!("  {line}\n")})).await.ok();
    }
    assert_eq!(each(&ana.get(CHAT).await.ok()["chat"], "body"), json!(lines));
}

#[tokio::test]
async fn mine_goes_by_account_and_talk_outlasts_the_table() {
    let app = TestApp::start().await;
    let (ana, bo) = (app.guest("Sam").await, app.guest("Sam").await);
    let table = ana.open_table(json!({})).await;
    bo.join(&table, 500).await;
    let pair = HeadsUp { ana, bo, table };
    pair.ana.post(SAY, json!({"body": "before"})).await.ok();
    pair.ana.play("deal").await;
    let mut socket = pair.ana.socket(Wire::Json, "/ws").await;
    assert_eq!(each(&socket.expect("chat").await["chat"], "mine"), json!([true]));
    pair.bo.post(SAY, json!({"body": "during"})).await.ok();
    let line = json!({"id": 2, "hand_no": 1, "name": "Sam (2)", "body": "during",
        "said_at": 1_728_043_200, "mine": false});
    assert_eq!(socket.expect("chat").await["chat"], json!([line]));

    pair.check_down().await;
    for player in [&pair.ana, &pair.bo] {
        player.post(LEAVE, json!({})).await.ok();
    }
    let path = format!("/api/tables/{}", pair.table);
    assert_eq!(pair.bo.get(&path).await.ok()["table"]["status"], "settled");
    let chat = pair.bo.get(&format!("{path}/chat")).await.ok()["chat"].take();
    assert_eq!(
        (each(&chat, "mine"), each(&chat, "hand_no")),
        (json!([false, true]), json!([0, 1]))
    );
}

#[tokio::test]
async fn text_is_measured_as_it_is_seen() {
    let app = TestApp::start().await;
    let nobody = json!({"name": "\u{3164}\u{2800}"});
    app.refuses("invalid", app.visitor().post("/auth/guest", nobody)).await;
    let ana = app.guest(&"🇳🇿".repeat(40)).await;
    ana.open_table(json!({})).await;
    let family = "👩\u{200d}👩\u{200d}👧\u{200d}👦";
    ana.post(SAY, json!({"body": family.repeat(240)})).await.ok();
    app.refuses("invalid", ana.post(SAY, json!({"body": family.repeat(241)}))).await;
}
