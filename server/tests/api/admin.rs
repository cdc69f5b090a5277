//! The admin pages and the metrics.

use reqwest::Method;

use crate::support::*;

async fn submit(user: &User, form: &str) -> Reply {
    user.send(Method::POST, "/admin", form).await
}

async fn casino() -> (TestApp, HeadsUp, User) {
    let app = TestApp::with("admins = 'pete'").await;
    let (pair, admin) = (HeadsUp::dealt(&app.site).await, app.program("pete").await);
    (app, pair, admin)
}

#[tokio::test]
async fn only_admins_see_the_pages_and_players_words_stay_words() {
    let (app, pair, admin) = casino().await;
    let eve = app.guest("<script>eve").await;
    eve.open_table(json!({"name": "<script>table"})).await;
    pair.ana.post(SAY, json!({"body": "<script>chat"})).await.ok();
    pair.check_down().await;
    let table = format!("/admin/tables/{}?hand=1", pair.table);
    for (page, shows) in [
        ("/admin", "&lt;script&gt;table"),
        ("/admin?table=%3CSCRIPT%3ET", "&lt;script&gt;table"),
        ("/admin?table=%25", "No table or host has that name."),
        ("/admin", ">Ana’s table<"),
        ("/admin/take", "<td data-heading=\"Game\">Hold'em<"),
        ("/admin/players?name=%3CSCRIPT", "&lt;script&gt;eve"),
        ("/admin/players?name=%25", "Nobody has that name."),
        ("/admin/players/1", &table),
        (&table, "&lt;script&gt;chat"),
        ("/admin/acts", "Nothing so far."),
        ("/metrics", "\npete_live_tables 2\n"),
    ] {
        assert_eq!((app.visitor().get(page).await.status, eve.get(page).await.status), (401, 403));
        let text = admin.get(page).await.text;
        assert!(text.contains(shows), "{page}: {text}");
        assert!(!text.contains("<script") && !text.contains("style="), "{page}: {text}");
    }
    for page in ["/admin/players/99", "/admin/players/x", "/admin/tables/AAAAAAAAAAAA"] {
        assert_eq!(admin.get(page).await.status, 404);
    }
    assert_eq!(submit(&eve, "act=give&player=3&amount=5&reason=mine").await.status, 403);
}

#[tokio::test]
async fn the_take_is_what_the_house_kept_that_week() {
    let app = TestApp::with("admins = 'pete'").await;
    let admin = app.program("pete").await;
    let bets =
        json!([{"kind": "red", "amount": 10}, {"kind": "straight", "numbers": [0], "amount": 1}]);
    admin.post("/api/games/roulette/start", json!({"bets": bets})).await.ok();
    let kept = format!("<dd>{}</dd>", 5000 - admin.chips().await).replace('-', "−");
    assert!(admin.get("/admin/take").await.text.contains(&kept));
    app.pass(std::time::Duration::from_hours(7 * 24)).await;
    assert!(admin.get("/admin/take").await.text.contains("Nobody played."));
    assert!(admin.get("/admin/take?weeks_ago=1").await.text.contains(&kept));
}

#[tokio::test]
async fn an_adjustment_needs_a_reason_and_a_second_click_does_nothing() {
    let (app, pair, admin) = casino().await;
    for _ in 0..2 {
        let reply = submit(&admin, "once=a&act=give&player=1&amount=1%2C500&reason=A+prize").await;
        assert_eq!(reply.header("location"), "/admin/players/1?done");
    }
    assert_eq!(pair.ana.chips().await, 6000);
    let take = json!({"way": "take", "amount": 6000, "reason": "A mistake"});
    let path = "/api/players/1/adjust";
    for wrong in [json!({"reason": " "}), json!({"amount": 6001}), json!({"amount": 0})] {
        app.refuses("invalid", admin.post(path, merged(take.clone(), wrong))).await;
    }
    app.refuses("forbidden", pair.bo.post(path, take.clone())).await;
    app.refuses("not_found", admin.post("/api/players/99/adjust", take.clone())).await;
    admin.post(path, take).await.ok();
    assert_eq!(pair.ana.chips().await, 0);

    for act in ["impound", "settle"] {
        assert_eq!(submit(&admin, &format!("act={act}&table={}", pair.table)).await.status, 303);
    }
    let record = admin.get("/admin/acts").await.text;
    for words in ["A prize", "A mistake", "Impounded", "Settled"] {
        assert_eq!(record.matches(words).count(), 1, "{words}: {record}");
    }
}

#[tokio::test]
async fn a_ban_reaches_open_sockets_and_leaves_the_way_out_open() {
    let app = TestApp::with("admins = 'pete'").await;
    let HeadsUp { bo, table, .. } = HeadsUp::seated(&app.site, json!({})).await;
    let admin = app.program("pete").await;
    let mut socket = bo.socket(Wire::Json, "/ws").await;
    submit(&admin, "act=ban&player=2&reason=Rude").await;
    socket.closed().await;
    app.refuses("forbidden", bo.post(SAY, json!({"body": "hey"}))).await;
    assert_eq!(bo.post(LEAVE, json!({})).await.ok()["chips"], 5000);
    app.refuses("forbidden", bo.post(SIT, json!({"table": table, "buyin": 500}))).await;
    submit(&admin, "act=unban&player=2&reason=Sorry").await;
    bo.join(&table, 500).await;
    let oneself = json!({"banned": true, "reason": "Oops"});
    app.refuses("conflict", admin.post("/api/players/3/ban", oneself)).await;
}

#[tokio::test]
async fn an_admins_token_signs_a_browser_in_until_it_is_revoked() {
    let app = TestApp::with("admins = 'pete'").await;
    let sign_in = async |user: &User| {
        let form = format!("token=+{}%0A", user.token());
        app.visitor().send(Method::POST, "/admin/signin", &form).await
    };
    assert!(app.visitor().get("/admin").await.text.contains("admins = [&quot;USERNAME&quot;]"));
    let unlisted = sign_in(&app.program("ana").await).await;
    assert_eq!(unlisted.status, 403);
    assert!(unlisted.text.contains("its username is not in the `admins` setting"), "{unlisted:?}");
    let admin = app.program("pete").await;
    let reply = sign_in(&admin).await;
    let browser =
        app.visitor().with("cookie", reply.header("set-cookie").split(';').next().unwrap());
    assert_eq!(browser.get("/admin").await.status, 200);
    admin.post("/auth/signout", json!({})).await.ok();
    assert_eq!(browser.get("/admin").await.status, 401);
}

#[tokio::test]
async fn the_metrics_count_commands_refusals_and_connections() {
    let (_app, pair, admin) = casino().await;
    let mut socket = pair.ana.socket(Wire::Json, "/ws").await;
    socket.command(json!({"action": "close", "table": pair.table})).await;
    let report = admin.get("/metrics").await.text;
    for line in [
        "pete_command_seconds_count 4",
        "pete_refusals_total{code=\"conflict\"} 1",
        "pete_connections 1",
        "pete_players_in_games 2",
    ] {
        assert!(report.lines().any(|reported| reported == line), "{line}: {report}");
    }
}

#[tokio::test]
async fn chat_is_read_in_pages_and_searched() {
    let (_app, pair, admin) = casino().await;
    for number in 1..=103 {
        let speaker = if number == 2 { &pair.bo } else { &pair.ana };
        speaker.post(SAY, json!({"body": format!("line {number}.")})).await.ok();
    }
    let lines = async |query: &str| {
        let page = admin.get(&format!("/admin/tables/{}?{query}", pair.table)).await.text;
        let shown: Vec<u32> =
            (1..=103).filter(|n| page.contains(&format!(">line {n}.<"))).collect();
        (shown, page.contains("name=\"before\" value=\"4\""))
    };
    assert_eq!(lines("").await, ((4..=103).collect(), true));
    assert_eq!(lines("before=4").await, (vec![1, 2, 3], false));
    assert_eq!(lines("words=LINE+10").await.0, [10, 100, 101, 102, 103]);
    assert_eq!(lines("words=bo").await.0, [2]);
    assert_eq!(lines("words=_").await.0, [0; 0]);
}
