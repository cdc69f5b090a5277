//! The tokens that players make for themselves.

use crate::support::*;

#[tokio::test]
async fn a_token_plays_as_its_maker_until_they_revoke_it() {
    let app = TestApp::start().await;
    let (ana, bo) = (app.guest("Ana").await, app.guest("Bo").await);
    let request = json!({"name": " My laptop ", "id": 1});
    let made = ana.post("/api/tokens", request.clone()).await.ok();
    let program = app.visitor().bearing(made["token"].as_str().unwrap());
    assert_eq!(program.get("/api/me").await.ok()["name"], "Ana");
    app.refuses("conflict", ana.post("/api/tokens", request)).await;
    app.refuses("invalid", ana.post("/api/tokens", json!({"name": ""}))).await;
    app.refuses("forbidden", program.post("/api/tokens", json!({"name": "spare"}))).await;

    let listed = ana.get("/api/tokens").await.ok();
    assert_eq!(each(&listed["tokens"], "name"), json!(["My laptop"]));
    let revoke = format!("/api/tokens/{}/revoke", listed["tokens"][0]["id"].as_str().unwrap());
    bo.post(&revoke, json!({})).await.ok();
    let mut socket = program.socket(Wire::Json, "/ws").await;
    assert_eq!(ana.post(&revoke, json!({})).await.ok()["tokens"], json!([]));
    socket.closed().await;
    app.refuses("signin_required", program.get("/api/me")).await;

    for _ in 0..20 {
        ana.post("/api/tokens", json!({"name": "one more"})).await.ok();
    }
    app.refuses("conflict", ana.post("/api/tokens", json!({"name": "too many"}))).await;
}
