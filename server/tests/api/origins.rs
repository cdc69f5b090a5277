//! The same-origin check, cookies' attributes, and caching.

use crate::support::*;

#[tokio::test]
async fn another_site_can_neither_write_nor_open_a_socket() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let table = ana.open_table(json!({})).await;
    for origin in ["https://elsewhere.example", "null", "http://127.0.0.1:1"] {
        let tricked = ana.with("origin", origin);
        app.refuses("forbidden", tricked.post(LEAVE, json!({}))).await;
        app.refuses("forbidden", tricked.post("/auth/signout", json!({}))).await;
        app.refuses("forbidden", tricked.delete(&format!("/api/tables/{table}"))).await;
        app.refuses("forbidden", tricked.post(&format!("/tables/{table}/close"), json!({}))).await;
        tricked.refused_upgrade("forbidden").await;
    }
    let at_home = ana.with("origin", &format!("http://{}", app.site.address().await));
    at_home.socket(Wire::Json, "/ws").await.expect("hello").await;
    at_home.post(LEAVE, json!({})).await.ok();
}

#[tokio::test]
async fn public_url_is_the_only_origin_and_https_makes_cookies_secure() {
    for (url, secure) in [("https://casino.example", true), ("http://casino.example", false)] {
        let app = TestApp::with(&format!("public_url = '{url}'")).await;
        let enter = async |origin: &str| {
            app.visitor().with("origin", origin).post("/auth/guest", json!({"name": "Ana"})).await
        };
        app.refuses("forbidden", enter(&format!("http://{}", app.site.address().await))).await;
        let reply = enter(url).await;
        let attributes: Vec<&str> = reply.header("set-cookie").split("; ").collect();
        assert!(attributes.contains(&"HttpOnly") && attributes.contains(&"SameSite=Lax"));
        assert_eq!(attributes.contains(&"Secure"), secure);
    }
}

#[tokio::test]
async fn private_replies_are_never_stored() {
    let app = TestApp::start().await;
    let HeadsUp { ana, table, .. } = HeadsUp::dealt(&app.site).await;
    for path in [STATE, CHAT, "/api/me", "/api/poll", &format!("/api/tables/{table}"), "/api/no"] {
        assert_eq!(ana.get(path).await.header("cache-control"), "no-store", "{path}");
    }
    assert_eq!(ana.post(SAY, json!({"body": "hi"})).await.header("cache-control"), "no-store");
    for path in ["/api/stream", "/api/games/holdem/stream"] {
        let headers = ana.stream(path).await.response.headers().clone();
        assert_eq!(headers["content-type"], "text/event-stream");
        assert_eq!(headers["x-accel-buffering"], "no");
        assert_eq!(headers["cache-control"], "no-store");
    }
}
