//! Guests, passwords, tokens and signing out.

use crate::support::*;

const REGISTER: &str = "/auth/register";
const SIGN_IN: &str = "/auth/signin";

fn login(username: &str) -> Value {
    json!({"username": username, "password": "correct horse"})
}

#[tokio::test]
async fn play_needs_a_good_credential() {
    let app = TestApp::start().await;
    let visitor = app.visitor();
    let stale = visitor.with("cookie", "pete_session=gone");
    for caller in [&visitor, &stale, &visitor.bearing("wrong")] {
        let reply = app.refuses("signin_required", caller.get(STATE)).await;
        assert_eq!(reply.header("www-authenticate"), "Bearer");
        app.refuses("signin_required", caller.post(SIT, json!({"tier": "low", "buyin": 500})))
            .await;
    }
    assert_eq!(stale.enter("/auth/guest", json!({"name": "Ana"})).await.chips().await, 5000);
}

#[tokio::test]
async fn a_guest_keeps_their_name_and_cookie_across_a_restart() {
    let mut app = TestApp::start().await;
    for name in [json!(" "), json!("n".repeat(41)), json!(7), Value::Null] {
        app.refuses("invalid", app.visitor().post("/auth/guest", json!({ "name": name }))).await;
    }
    let zoe = app.guest("  <b>Zoë</b> ").await;
    app.refuses("conflict", zoe.post("/auth/guest", json!({"name": "Again"}))).await;
    app.restart().await;
    let account = json!({"name": "<b>Zoë</b>", "username": null, "admin": false});
    assert_eq!(zoe.get("/api/me").await.ok(), account);
}

#[tokio::test]
async fn a_password_brings_the_account_to_another_browser() {
    let app = TestApp::start().await;
    let (ana, bo, visitor) = (app.guest("Ana").await, app.guest("Bo").await, app.visitor());
    ana.open_table(json!({})).await;
    for username in ["a", "two words", "zoë", &"a".repeat(33)] {
        app.refuses("invalid", ana.post(REGISTER, login(username))).await;
    }
    app.refuses("invalid", ana.post(REGISTER, json!({"username": "ana", "password": "1"}))).await;
    assert_eq!(ana.post(REGISTER, login("Ana ")).await.ok()["username"], "ana");
    app.refuses("conflict", ana.post(REGISTER, login("other"))).await;
    app.refuses("conflict", bo.post(REGISTER, login("ANA"))).await;

    let guess = json!({"username": "ana", "password": "battery staple"});
    app.refuses("signin_required", visitor.post(SIGN_IN, guess)).await;
    app.refuses("signin_required", visitor.post(SIGN_IN, login("nobody"))).await;
    assert_eq!(visitor.enter(SIGN_IN, login("ANA")).await.chips().await, 4500);
}

#[tokio::test]
async fn signing_out_ends_that_browsers_sockets_and_no_others() {
    let app = TestApp::start().await;
    let phone = app.guest("Ana").await;
    phone.post(REGISTER, login("ana")).await.ok();
    let laptop = app.visitor().enter(SIGN_IN, login("ana")).await;
    let mut ending = phone.socket(Wire::Json, "/ws").await;
    let mut staying = laptop.socket(Wire::Json, "/ws").await;
    let reply = phone.post("/auth/signout", json!({})).await;
    assert!(reply.header("set-cookie").contains("Max-Age=0"));
    assert_eq!(ending.closed().await, 1000);
    app.refuses("signin_required", phone.get(STATE)).await;
    let sit = json!({"action": "sit", "game": "holdem", "tier": "low", "buyin": 500});
    assert_eq!(staying.command(sit).await.pop().unwrap()["type"], "ack");
}

#[tokio::test]
async fn an_admins_name_cannot_be_registered() {
    let app = TestApp::with("admins = 'Pete, root'").await;
    let guest = app.guest("pete").await;
    app.refuses("conflict", guest.post(REGISTER, login("PETE"))).await;
    assert_eq!(guest.get("/api/me").await.ok()["admin"], false);
    assert_eq!(app.program("pete").await.get("/api/me").await.ok()["admin"], true);
}

#[tokio::test]
async fn a_token_never_adopts_a_self_registered_namesake() {
    let app = TestApp::start().await;
    let squatter = app.guest("Squatter").await;
    squatter.post(REGISTER, login("ana")).await.ok();
    app.program("ana").await.open_table(json!({})).await;
    assert_eq!(app.program("ana").await.chips().await, 4500);
    assert_eq!(app.visitor().enter(SIGN_IN, login("ana")).await.chips().await, 5000);
}

#[tokio::test]
async fn the_gogobee_bank_gives_nothing_away() {
    let app = TestApp::with("bank = 'gogobee'").await;
    let (ana, visitor) = (app.program("ana").await, app.visitor());
    assert_eq!(ana.chips().await, 0);
    app.refuses("forbidden", visitor.post("/auth/guest", json!({"name": "Ana"}))).await;
    app.refuses("forbidden", visitor.post(SIGN_IN, login("ana"))).await;
    app.refuses("forbidden", ana.post(REGISTER, login("bo"))).await;
    app.refuses("forbidden", ana.post("/api/games/refill", json!({}))).await;
}

#[tokio::test]
async fn entering_and_registering_can_be_repeated_under_an_id() {
    let app = TestApp::start().await;
    let players = async || app.books.numbers("SELECT COUNT(*) FROM players").await[0];
    let entry = json!({"name": "Ana", "id": "4f1c2b9e-7a55-4d0e-9c1a-03b6e8f2d711"});
    let first = app.visitor().enter("/auth/guest", entry.clone()).await;
    let again = app.visitor().enter("/auth/guest", entry.clone()).await;
    again.post("/auth/guest", entry.clone()).await.ok();
    assert_eq!(players().await, 1);

    let keep = json!({"id": 1, "username": "ana", "password": "a long evening"});
    for user in [&first, &again] {
        assert_eq!(user.post("/auth/register", keep.clone()).await.ok()["username"], "ana");
    }
    for other in [json!({"username": "ann"}), json!({"id": 2})] {
        app.refuses("conflict", first.post("/auth/register", merged(keep.clone(), other))).await;
    }

    // Neither an old id nor a short one is a key to somebody's account.
    app.pass(std::time::Duration::from_mins(11)).await;
    for body in [entry, json!({"name": "Bo", "id": 1}), json!({"name": "Bo", "id": 1})] {
        app.visitor().enter("/auth/guest", body).await;
    }
    assert_eq!(players().await, 4);
}
