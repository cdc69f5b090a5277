//! A night from its plan to its results.

use pete_shared::protocol::NightView;

use super::*;

#[tokio::test]
async fn a_night_is_planned_played_and_ended_with_its_results() {
    let mut app = TestApp::start().await;
    let [ana, bo, cy] = guests(&app, ["Ana", "Bo", "Cy"]).await;
    let night = Night::plan(&ana, json!({"name": "Thursday"})).await;
    cy.post(&night.path("/rsvp"), json!({"coming": false})).await.ok();
    night.sit(&ana, 1000).await;
    let table = night.sit(&bo, 1000).await["table"].clone();
    assert_eq!((&table["paused"], &table["night"]["started"]), (&json!(true), &json!(false)));
    let early = app.refuses("invalid", ana.post(MOVE, json!({"kind": "deal"}))).await;
    assert_eq!(early.body["error"], "Nothing is dealt until the night starts.");
    let planned = night.seen_by(&app.visitor()).await;
    assert_eq!(planned["status"], "planned");
    assert_eq!(each(&planned["guests"], "coming"), json!([true, false, true]));
    assert_eq!(planned["tables"], json!([table["id"]]));

    assert_eq!(night.order("start").await["status"], "running");
    ana.play("deal").await;
    bo.post(MOVE, json!({"kind": "raise", "to": 100})).await.ok();
    app.refuses("conflict", night.order_by(&ana, json!({"kind": "cancel"}))).await;
    let ending = night.order("end").await;
    assert_eq!((&ending["status"], &ending["ending"]), (&json!("running"), &json!(true)));
    app.refuses("conflict", night.try_sit(&cy, 1000)).await;
    app.restart().await;
    assert!(ana.play("fold").await["table"].is_null());
    sweep(&app).await;

    let ended = night.read().await;
    assert_eq!((&ended["status"], &ended["tables"]), (&json!("ended"), &json!([])));
    assert_eq!(each(&ended["people"], "cashed_out"), json!([1020, 980]));
    assert_eq!(each(&ended["people"], "hands"), json!([1, 1]));
    assert_eq!(each(&ended["people"], "best_hand"), json!([20, 0]));
    assert_eq!(ended["podium"], json!(["Bo", "Ana"]));
    assert_eq!(ended["payments"], json!([{"from": "Ana", "to": "Bo", "amount": 20}]));
    let pot = json!({"amount": 40, "winner": "Bo", "table": table["id"], "hand_no": 1, "can_replay": true});
    assert_eq!(ended["biggest_pot"], pot);
    cy.get(&format!("/api/tables/{}/hands/1", table["id"].as_str().unwrap())).await.ok();
    let text = serde_json::from_value::<NightView>(ended).unwrap().results_text("LINK");
    let expected = "Thursday: Hold'em, 10/20 blinds\n1. Bo +20\n2. Ana −20\n\
                    Biggest pot: 40, to Bo\n\nAna pays Bo 20\n\nLINK";
    assert_eq!(text, expected);
    assert_eq!((ana.chips().await, bo.chips().await), (5000, 5000));
}

#[tokio::test]
async fn the_ledgers_csv_keeps_names_as_text_and_nets_as_numbers() {
    let app = TestApp::start().await;
    let [ana, bo] = guests(&app, ["=1+1", "The house"]).await;
    let night = Night::plan(&ana, json!({})).await;
    short_evening(&night, [&ana, &bo]).await;
    let sheet = bo.get(&night.path("/ledger.csv")).await.text;
    let rows = "name,bought_in,cashed_out,stack,net,hands\r\n'=1+1,1000,1010,0,10,1\r\n\
                The house (2),1000,990,0,-10,1\r\n";
    assert_eq!(sheet.strip_prefix('\u{feff}'), Some(rows));
}

#[tokio::test]
async fn bad_terms_are_refused_and_plan_nothing() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    for bad in [
        json!({"tier": "20/10"}),
        json!({"seats": 11}),
        json!({"seats": 2, "bots": 2}),
        json!({"min_buyin": 500, "max_buyin": 400}),
        json!({"min_buyin": 0}),
        json!({"game": "uno", "tier": "10/20"}),
        json!({"turn_seconds": 1}),
        json!({"rules": {"straddle": 7}}),
        json!({"name": "n".repeat(41)}),
        json!({"starts_at_ms": 1_728_043_200}),
        json!({"weekly": true, "starts_at_ms": 1_728_143_200_000_i64}),
        json!({"weekly": true, "starts_at_ms": 1_728_143_200_000_i64, "time_zone": "Mars/Base"}),
    ] {
        let plan = merged(json!({"game": "holdem", "tier": "10/20"}), bad);
        app.refuses("invalid", ana.post("/api/nights", plan)).await;
    }
    app.refuses("not_found", ana.get("/api/nights/AAAAAAAAAAAA")).await;
    app.refuses("not_found", ana.post("/api/nights/short/sit", json!({}))).await;
}

#[tokio::test]
async fn a_host_approves_changes_and_declines_buy_ins_and_rebuys() {
    let app = TestApp::start().await;
    let [ana, bo] = guests(&app, ["Ana", "Bo"]).await;
    let night = Night::plan(&ana, json!({"approve": true})).await;
    assert_eq!(night.sit(&ana, 1000).await["view"]["stack"], 1000);
    assert!(night.sit(&bo, 2000).await["table"].is_null());
    app.refuses("conflict", night.try_sit(&bo, 500)).await;
    app.refuses("forbidden", night.order_by(&bo, json!({"kind": "approve"}))).await;
    app.refuses("invalid", night.order_by(&ana, json!({"kind": "approve", "amount": 5}))).await;
    assert_eq!(each(&night.read().await["people"], "name"), json!(["Ana"]));
    night.order_by(&ana, json!({"kind": "approve", "request": 1, "amount": 600})).await.ok();
    app.refuses("conflict", night.order_by(&ana, json!({"kind": "approve", "request": 1}))).await;

    let rebuy = || bo.post(MOVE, json!({"kind": "topup", "amount": 300}));
    app.refuses("invalid", bo.post(MOVE, json!({"kind": "topup", "amount": 1401}))).await;
    assert_eq!(rebuy().await.ok()["view"]["stack"], 600);
    let asked = night.read().await["requests"][0].clone();
    assert_eq!(
        (&asked["rebuy"], &asked["allowed"]),
        (&json!(true), &json!({"min": 1, "max": 1400}))
    );
    night.order("decline").await;
    assert_eq!(night.seen_by(&bo).await["you"]["declined"], true);
    rebuy().await.ok();
    assert_eq!(each(&night.order("approve").await["people"], "bought_in"), json!([1000, 900]));
    rebuy().await.ok();
    night.order_by(&ana, json!({"kind": "change", "approve": false})).await.ok();
    assert_eq!(bo.state().await["view"]["stack"], 1200);
}

#[tokio::test]
async fn co_hosts_have_the_controls_and_the_longest_seated_stands_in() {
    let app = TestApp::start().await;
    let [ana, bo, cy] = guests(&app, ["Ana", "Bo", "Cy"]).await;
    let night = Night::plan(&ana, json!({})).await;
    night.sit(&bo, 1000).await;
    let table = night.sit(&cy, 1000).await["table"]["id"].as_str().unwrap().to_owned();
    app.refuses("forbidden", night.order_by(&cy, json!({"kind": "start"}))).await;
    night.order_by(&bo, json!({"kind": "start"})).await.ok();
    app.refuses("forbidden", night.order_by(&bo, json!({"kind": "pause"}))).await;

    let at_table = format!("/api/tables/{table}/host");
    ana.post(&at_table, json!({"kind": "pause"})).await.ok();
    let seen = night.seen_by(&bo).await;
    assert_eq!([&seen["paused"], &seen["can_resume"], &seen["can_host"]], [true, true, false]);
    night.order_by(&ana, json!({"kind": "co_host", "player": night.guest("Cy").await})).await.ok();
    app.refuses("forbidden", night.order_by(&bo, json!({"kind": "resume"}))).await;
    let oust = json!({"kind": "remove", "player": night.guest("Ana").await});
    app.refuses("forbidden", night.order_by(&cy, oust)).await;
    app.refuses("forbidden", cy.delete(&format!("/api/tables/{table}"))).await;

    cy.post(&at_table, json!({"kind": "change", "tier": "30/60", "seats": 10})).await.ok();
    let view = bo.state().await["view"].clone();
    assert_eq!((&view["big_blind"], view["seats"].as_array().unwrap().len()), (&json!(60), 10));
    cy.post(&at_table, json!({"kind": "remove", "seat": 0, "bar": true})).await.ok();
    assert!(bo.state().await["table"].is_null());
    app.refuses("forbidden", night.try_sit(&bo, 1000)).await;
    assert_eq!(night.order_by(&cy, json!({"kind": "cancel"})).await.ok()["status"], "cancelled");
    assert!(cy.state().await["table"].is_null());
}
