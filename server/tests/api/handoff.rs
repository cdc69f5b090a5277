//! Links that sign another device in.

use std::time::Duration;

use qrcode::{Color, QrCode};
use reqwest::Method;

use crate::support::*;

const HANDOFF: &str = "/auth/handoff";

async fn link_of(user: &User) -> String {
    path_of(&user.post(HANDOFF, json!({})).await.ok()["url"]).to_owned()
}

/// Submits a form that signs in, and answers with the browser that then has the cookie.
async fn submit(app: &TestApp, path: &str, form: &str) -> User {
    let reply = app.visitor().send(Method::POST, path, form).await;
    assert_eq!(reply.status, 303, "{reply:#?}");
    app.visitor().with("cookie", reply.header("set-cookie").split(';').next().unwrap())
}

#[tokio::test]
async fn a_link_asks_first_and_then_signs_one_device_in() {
    let app = TestApp::start().await;
    let (ana, bo) = (app.guest("<b>Ana").await, app.guest("Bo").await);
    let link = link_of(&ana).await;
    let before = app.books.summary().await;
    for (reader, is_warned) in [(&app.visitor(), false), (&ana, false), (&bo, true)] {
        let page = reader.get(&link).await;
        assert_eq!((page.status, page.header("set-cookie")), (200, ""));
        assert_eq!(page.header("referrer-policy"), "strict-origin");
        assert!(page.text.contains("&lt;b&gt;Ana") && !page.text.contains("type=\"password\""));
        assert_eq!(page.text.contains("out of reach"), is_warned, "{}", page.text);
    }
    let secret = link.rsplit('/').next().unwrap();
    let as_cookie = app.visitor().with("cookie", &format!("pete_session={secret}"));
    as_cookie.get("/api/me").await.refused("signin_required");
    let elsewhere = app.visitor().with("origin", "https://elsewhere.example");
    elsewhere.send(Method::POST, &link, "").await.refused("forbidden");
    assert_eq!(app.visitor().send(Method::POST, &link, "password=a+new+one+").await.status, 403);
    assert_eq!(app.books.summary().await, before);

    let (one, other) = (app.visitor(), app.visitor());
    let (one, other) =
        tokio::join!(one.send(Method::POST, &link, ""), other.send(Method::POST, &link, ""));
    assert_eq!([one.status.min(other.status), one.status.max(other.status)], [303, 404]);
    let phone = submit(&app, &link_of(&ana).await, "").await;
    ana.post("/auth/signout", json!({})).await.ok();
    assert_eq!(phone.get("/api/me").await.ok()["name"], "<b>Ana");
}

#[tokio::test]
async fn a_link_needs_a_cookie_and_ends_after_ten_minutes_or_with_that_cookie() {
    let app = TestApp::with("admins = 'pete'").await;
    let (ana, pete) = (app.guest("Ana").await, app.program("pete").await);
    app.refuses("forbidden", pete.post(HANDOFF, json!({}))).await;
    app.refuses("signin_required", app.visitor().post(HANDOFF, json!({}))).await;
    let opens = async |link: &str| app.visitor().get(link).await.status;
    let link = link_of(&ana).await;
    app.world.advance(Duration::from_secs(599));
    assert_eq!(opens(&link).await, 200);
    app.world.advance(Duration::from_secs(1));
    assert_eq!(app.visitor().send(Method::POST, &link, "").await.status, 404);
    let link = link_of(&ana).await;
    ana.post("/auth/signout", json!({})).await.ok();
    assert_eq!(opens(&link).await, 404);

    let browser = submit(&app, "/admin/signin", &format!("token={}", pete.token())).await;
    let phone = submit(&app, &link_of(&browser).await, "").await;
    assert_eq!(phone.get("/api/me").await.ok()["admin"], true);
    pete.post("/auth/signout", json!({})).await.ok();
    phone.get("/api/me").await.refused("signin_required");
}

#[tokio::test]
async fn the_drawing_is_the_links_qr_code() {
    let app = TestApp::with("public_url = 'https://casino.example'").await;
    let made = app.guest("Ana").await.post(HANDOFF, json!({})).await.ok();
    let url = made["url"].as_str().unwrap();
    assert!(url.starts_with("https://casino.example/auth/handoff/"), "{url}");
    let (code, path) = (QrCode::new(url).unwrap(), made["qr"]["path"].as_str().unwrap());
    assert_eq!(made["qr"]["size"], code.width() + 8);
    for (x, y) in (0..code.width()).flat_map(|x| (0..code.width()).map(move |y| (x, y))) {
        assert_eq!(path.contains(&format!("M{} {}h", x + 4, y + 4)), code[(x, y)] == Color::Dark);
    }
}

#[tokio::test]
async fn an_admins_link_is_recorded_and_replaces_a_forgotten_password() {
    let app = TestApp::with("admins = 'pete'").await;
    let (ana, pete) = (app.guest("Ana").await, app.program("pete").await);
    let with = |password: &str| json!({"username": "ana", "password": password});
    ana.post("/auth/register", with("long forgotten")).await.ok();
    let why = json!({"reason": "New phone"});
    app.refuses("forbidden", ana.post("/api/players/1/recover", why.clone())).await;
    app.refuses("conflict", pete.post("/api/players/2/recover", why.clone())).await;
    app.refuses("not_found", pete.post("/api/players/3/recover", why.clone())).await;
    app.refuses("invalid", pete.post("/api/players/1/recover", json!({"reason": " "}))).await;

    let made = pete.post("/api/players/1/recover", why).await.ok();
    let phone = submit(&app, path_of(&made["url"]), "password=").await;
    assert_eq!(phone.get("/api/me").await.ok(), ana.get("/api/me").await.ok());

    assert!(pete.get("/admin/players/1").await.text.contains("/admin/players/1/recover"));
    let page = pete.send(Method::POST, "/admin/players/1/recover", "reason=Forgot").await.text;
    let link = &page[page.find(HANDOFF).unwrap()..].split('"').next().unwrap();
    assert!(app.visitor().get(link).await.text.contains("type=\"password\""));
    assert_eq!(app.visitor().send(Method::POST, link, "password=short").await.status, 400);
    submit(&app, link, "password=easy+to+recall").await.get("/api/me").await.ok();
    phone.get("/api/me").await.refused("signin_required");
    app.visitor().enter("/auth/signin", with("easy to recall")).await;
    let record = pete.get("/admin/acts").await.text;
    assert_eq!(record.matches("Made a recovery link").count(), 2);
    assert!(record.contains("New phone") && !record.contains("pete_"), "{record}");
}
