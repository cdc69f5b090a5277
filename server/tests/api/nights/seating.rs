//! Chairs, the waiting list, and several tables.

use super::*;

#[tokio::test]
async fn ten_sit_at_one_table_and_nobody_who_sat_early_owes_a_blind() {
    let app = TestApp::start().await;
    let players = guests(&app, ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"]).await;
    let eleven = json!({"tier": "low", "buyin": 500, "seats": 11});
    app.refuses("invalid", players[0].post(SIT, eleven)).await;
    let night = Night::plan(&players[0], json!({"seats": 10})).await;
    for player in &players {
        night.sit(player, 1000).await;
    }
    night.order("start").await;
    let dealt = players[0].play("deal").await;
    let mut bets = each(&dealt["view"]["seats"], "bet").as_array().unwrap().clone();
    bets.retain(|bet| *bet != 0);
    assert_eq!(bets, [20, 10]);
    let positions = each(&dealt["view"]["seats"], "pos");
    assert_eq!(positions, json!(["BB", "UTG", "UTG+1", "MP", "MP", "LJ", "HJ", "CO", "BTN", "SB"]));
    Night::all(&players.each_ref(), "check").await;
    let hand = format!("/api/tables/{}/hands/1", dealt["table"]["id"].as_str().unwrap());
    for record in ["", "/proof", "/phh"] {
        assert_eq!(players[9].get(&format!("{hand}{record}")).await.status, 200, "{record}");
    }
    assert_eq!(night.read().await["biggest_pot"]["amount"], 200);
}

#[tokio::test]
async fn the_waiting_list_is_served_in_order_and_passes_over_someone_in_another_game() {
    let app = TestApp::start().await;
    let [ana, bo, cy, di, ed] = guests(&app, ["Ana", "Bo", "Cy", "Di", "Ed"]).await;
    let night = Night::plan(&ana, json!({"seats": 2})).await;
    for player in [&ana, &bo, &cy, &di, &ed] {
        night.sit(player, 1000).await;
    }
    assert_eq!(each(&night.read().await["waiting"], "name"), json!(["Cy", "Di", "Ed"]));
    cy.open_table(json!({})).await;
    ed.post(&night.path("/withdraw"), json!({})).await.ok();
    bo.post(LEAVE, json!({})).await.ok();
    sweep(&app).await;
    assert_eq!(di.state().await["table"]["night"]["id"], night.id);
    assert_eq!(each(&night.read().await["waiting"], "name"), json!(["Cy"]));
}

#[tokio::test]
async fn a_second_table_is_evened_out_once_the_hand_is_over() {
    let app = TestApp::start().await;
    let [ana, bo, cy, di] = guests(&app, ["Ana", "Bo", "Cy", "Di"]).await;
    let night = Night::plan(&ana, json!({"seats": 3})).await;
    for player in [&ana, &bo, &cy, &di] {
        night.sit(player, 1000).await;
    }
    night.order("start").await;
    ana.play("deal").await;
    let added = night.order("add_table").await;
    assert_eq!(each(&added["seating"], "people"), json!([3, 1]));
    let [first, second] = [0, 1].map(|at| added["tables"][at].clone());
    assert_eq!(night.seen_by(&cy).await["you"]["moving_to"], second);
    Night::all(&[&ana, &bo, &cy], "fold").await;
    app.refuses("conflict", ana.post(MOVE, json!({"kind": "deal"}))).await;
    sweep(&app).await;
    let moved = cy.state().await;
    assert_eq!((&moved["table"]["id"], &moved["view"]["stack"]), (&second, &json!(990)));
    assert_eq!(each(&night.read().await["people"], "bought_in"), json!([1000, 1000, 1000, 1000]));

    let change = night.path("/change_table");
    let back = di.post(&change, json!({ "table": first })).await.ok();
    assert_eq!(each(&back["seating"], "people"), json!([3, 1]));
    app.refuses("conflict", cy.post(&change, json!({ "table": first }))).await;
    let break_up = json!({"kind": "break_table", "table": second});
    app.refuses("conflict", night.order_by(&ana, break_up.clone())).await;
    bo.post(LEAVE, json!({})).await.ok();
    assert_eq!(night.order_by(&ana, break_up).await.ok()["tables"], json!([first]));
}

#[tokio::test]
async fn someone_who_returns_brings_at_least_the_stack_that_they_left_with() {
    let app = TestApp::start().await;
    let [ana, bo] = guests(&app, ["Ana", "Bo"]).await;
    let night = Night::plan(&ana, json!({"min_buyin": 1000, "max_buyin": 1000})).await;
    app.refuses("invalid", night.try_sit(&ana, 999)).await;
    night.sit(&ana, 1000).await;
    night.sit(&bo, 1000).await;
    night.order("start").await;
    ana.play("deal").await;
    bo.play("fold").await;
    ana.post(LEAVE, json!({})).await.ok();
    bo.post(LEAVE, json!({})).await.ok();
    let empty = night.read().await;
    assert_eq!((&empty["status"], &empty["tables"]), (&json!("running"), &json!([])));
    let short = app.refuses("invalid", night.try_sit(&ana, 1000)).await;
    assert_eq!(short.body["error"], "Someone who left with 1,010 chips comes back with 1,010.");
    assert_eq!(night.sit(&ana, 1010).await["view"]["stack"], 1010);
    assert_eq!(each(&night.read().await["people"], "net"), json!([10, -10]));
}

#[tokio::test]
async fn someone_with_no_chips_gives_up_their_chair_after_three_hands_if_others_wait() {
    let app = TestApp::start().await;
    let [ana, bo, cy, di] = guests(&app, ["Ana", "Bo", "Cy", "Di"]).await;
    let night = Night::plan(&ana, json!({"seats": 3, "min_buyin": 1})).await;
    for (player, buyin) in [(&ana, 2000), (&bo, 2000), (&cy, 1), (&di, 500)] {
        night.sit(player, buyin).await;
    }
    night.order("start").await;
    let hand = async || {
        ana.play("deal").await;
        Night::all(&[&ana, &bo, &cy], "check").await;
        sweep(&app).await;
    };
    while cy.state().await["view"]["stack"] != 0 {
        hand().await;
    }
    for _ in 0..3 {
        assert!(di.state().await["table"].is_null() && !cy.state().await["table"].is_null());
        hand().await;
    }
    assert!(cy.state().await["table"].is_null());
    assert_eq!(di.state().await["view"]["stack"], 500);
    assert_eq!(night.seen_by(&cy).await["you"]["buy_in"], json!({"min": 1, "max": 2000}));
}
