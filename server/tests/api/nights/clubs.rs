//! Clubs: their members, seasons, weekly nights and calendar.

use super::*;

#[tokio::test]
async fn a_season_sums_its_nights_and_stays_when_the_next_begins() {
    let app = TestApp::start().await;
    let [ana, bo] = guests(&app, ["Ana", "Bo"]).await;
    let club = Club::found(&ana, json!({})).await;
    for tier in ["10/20", "25/50"] {
        short_evening(&club.plan(json!({ "tier": tier })).await, [&ana, &bo]).await;
        app.pass(Duration::from_secs(1)).await;
    }
    let late = club.plan(json!({"seats": 4})).await;
    let page = club.read().await;
    assert_eq!(each(&page["members"], "role"), json!(["owner", "member"]));
    assert_eq!(each(&page["nights"], "status"), json!(["planned", "ended", "ended"]));
    assert_eq!(each(&page["nights"], "winner_net"), json!([null, 25, 10]));
    assert_eq!((&page["usual"]["seats"], &page["tournaments"]), (&json!(4), &json!([])));
    let first = page["season"]["standings"].clone();
    let figures =
        ["name", "nights", "net", "net_bb_tenths", "points"].map(|field| each(&first, field));
    assert_eq!(json!(figures), json!([["Ana", "Bo"], [2, 2], [35, -35], [10, -10], [0, 0]]));

    let next = club.order(json!({"kind": "new_season", "name": "Winter"})).await;
    assert_eq!(
        (&next["seasons"], &next["season"]["standings"]),
        (&json!(["Season 1", "Winter"]), &json!([]))
    );
    short_evening(&late, [&ana, &bo]).await;
    assert_eq!(each(&club.read().await["season"]["standings"], "net"), json!([10, -10]));
    assert_eq!(ana.get(&club.path("/seasons/1")).await.ok()["standings"], first);
    app.refuses("not_found", ana.get(&club.path("/seasons/3"))).await;
}

#[tokio::test]
async fn hosts_run_the_club_and_its_tables_wear_its_felt() {
    let app = TestApp::start().await;
    let [ana, bo, cy] = guests(&app, ["Ana", "Bo", "Cy"]).await;
    let club = Club::found(&ana, json!({"felt": "blue", "tagline": "Thursdays"})).await;
    let bos = club.join(&bo).await["members"][1]["player"].clone();
    assert_eq!(each(&bo.get("/api/clubs").await.ok()["clubs"], "name"), json!(["The Aces"]));
    let plan = json!({"game": "holdem", "tier": "10/20", "club": club.id});
    app.refuses("forbidden", bo.post("/api/nights", plan)).await;
    app.refuses("forbidden", bo.post(&club.path("/host"), json!({"kind": "new_season"}))).await;
    app.refuses("conflict", ana.post(&club.path("/leave"), json!({}))).await;

    let night = club.plan(json!({})).await;
    for host in [true, false] {
        club.order(json!({"kind": "co_host", "player": bos, "host": host})).await;
        sweep(&app).await;
        assert_eq!(night.seen_by(&bo).await["can_host"], host);
    }
    assert_eq!(night.sit(&cy, 1000).await["table"]["felt"], "blue");
    app.refuses("conflict", cy.post(&club.path("/leave"), json!({}))).await;
    let changed = club.order(json!({"kind": "change", "felt": "red", "tagline": ""})).await;
    assert!(changed["tagline"].is_null());
    sweep(&app).await;
    assert_eq!(cy.state().await["table"]["felt"], "red");

    club.order(json!({"kind": "hand_over", "player": bos})).await;
    let left = ana.post(&club.path("/leave"), json!({})).await.ok();
    assert_eq!(each(&left["members"], "role"), json!(["owner", "member"]));
}

#[tokio::test]
async fn a_weekly_night_keeps_its_local_hour_and_is_in_the_calendar() {
    const WEEK_MS: i64 = 7 * 86_400_000;
    // Thursday 24 October 2024, at 20:00 in London. The clocks go back that Sunday.
    const FIRST: i64 = 1_729_796_400_000;
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let club = Club::found(&ana, json!({})).await;
    let weekly = json!({"name": "Cards, chips; fun", "starts_at_ms": FIRST, "weekly": true, "time_zone": "Europe/London"});
    let night = club.plan(weekly).await;
    let lines = async |field: &str| -> Vec<String> {
        let feed = app.visitor().get(&club.path("/calendar.ics")).await.text;
        feed.lines().filter_map(|line| line.strip_prefix(field)).map(str::to_owned).collect()
    };
    assert_eq!(lines("DTSTART:").await[..2], ["20241024T190000Z", "20241031T200000Z"]);
    assert_eq!(lines("SUMMARY:").await[0], r"Cards\, chips\; fun");
    let foreseen = lines("UID:").await[1].clone();

    let next = night.order("cancel").await["next"].as_str().unwrap().to_owned();
    let next = Night { id: next, host: ana };
    assert_eq!(next.read().await["starts_at_ms"], FIRST + WEEK_MS + 3_600_000);
    assert_eq!(
        (&lines("UID:").await[0], lines("STATUS:").await),
        (&foreseen, vec!["CANCELLED".to_owned()])
    );
    next.order_by(&next.host, json!({"kind": "change", "weekly": false})).await.ok();
    assert!(next.order("cancel").await["next"].is_null());
}

#[tokio::test]
async fn past_nights_come_a_page_at_a_time() {
    let app = TestApp::start().await;
    let club = Club::found(&app.guest("Ana").await, json!({})).await;
    let mut planned = Vec::new();
    for _ in 0..12 {
        planned.push(club.plan(json!({})).await.order("cancel").await["id"].clone());
        app.pass(Duration::from_secs(1)).await;
    }
    planned.reverse();
    let page = club.read().await;
    assert_eq!(each(&page["nights"], "id"), json!(planned[..10]));
    let before = page["older"].as_str().unwrap();
    for list in [club.path("/nights"), "/api/nights".to_owned()] {
        let rest = club.owner.get(&format!("{list}?before={before}")).await.ok();
        assert_eq!(
            (each(&rest["nights"], "id"), &rest["older"]),
            (json!(planned[10..]), &Value::Null)
        );
    }
}
