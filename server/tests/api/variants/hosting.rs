//! Changing a table's rules, and ordering a bomb pot.

use super::*;

async fn order(pair: &HeadsUp, order: Value) -> Reply {
    pair.ana.post(&format!("/api/tables/{}/host", pair.table), order).await
}

fn change(rules: Value) -> Value {
    json!({"kind": "change", "rules": rules})
}

#[tokio::test]
async fn new_rules_wait_for_the_hands_end_and_replace_the_old_ones() {
    let mut app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({"rules": {"rabbit": true}})).await;
    pair.ana.play("deal").await;
    let asked = order(&pair, change(json!({"game": "omaha5"}))).await.ok();
    assert_eq!(
        asked["events"][1],
        json!({"kind": "table.rules", "words": "no-limit five-card Omaha", "pending": true})
    );
    assert_eq!(asked["view"]["rules"]["game"], "holdem");
    app.restart().await;
    let ended = pair.bo.play("fold").await;
    assert_eq!(ended["view"]["rules"], json!({"game": "omaha5", "limit": "no", "hi_lo": false}));
    assert_eq!(ended["view"]["next_hand"]["game"], "omaha5");
    let dealt = pair.bo.play("deal").await;
    assert_eq!(
        (&dealt["game"], dealt["view"]["seats"][1]["cards"].as_array().unwrap().len()),
        (&json!("holdem"), 5)
    );
}

#[tokio::test]
async fn a_change_that_cannot_be_played_is_refused_at_once_with_the_reason() {
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({"seats": 10})).await;
    pair.ana.play("deal").await;
    let reason = async |asked| order(&pair, asked).await.refused("invalid").text;
    assert!(reason(change(json!({"hi_lo": true}))).await.contains("hi-lo is played in Omaha"));
    assert!(reason(change(json!({"game": "omaha5"}))).await.contains("at most 9 seats"));
    assert!(reason(json!({"kind": "bomb"})).await.contains("no bomb pots"));
    assert!(pair.ana.state().await["table"]["changes"].is_null());
    order(&pair, merged(change(json!({"game": "omaha5"})), json!({"seats": 9}))).await.ok();
    assert!(reason(json!({"kind": "change", "seats": 10})).await.contains("at most 9 seats"));
}

#[tokio::test]
async fn a_rise_in_cost_sits_guests_out_until_they_accept_it() {
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({})).await;
    let HeadsUp { ana, bo, .. } = &pair;
    let raised = order(&pair, change(json!({"ante": 50}))).await.ok();
    assert_eq!(each(&raised["view"]["seats"], "away"), json!([false, true]));
    let hindrance = &bo.state().await["table"]["hindrance"];
    assert_eq!(hindrance["cause"], "raised_cost");
    assert!(hindrance["message"].as_str().unwrap().contains("an ante of 50"));
    app.refuses("invalid", ana.post(MOVE, json!({"kind": "deal"}))).await;
    app.refuses("conflict", bo.post(MOVE, json!({"kind": "deal"}))).await;
    bo.play("back").await;
    order(&pair, change(json!({"ante": 20, "straddle": true}))).await.ok();
    assert_eq!(bo.play("deal").await["view"]["pot"], 55);
}

#[tokio::test]
async fn only_the_host_orders_a_bomb_pot_and_it_is_announced() {
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({"rules": {"bomb": 20, "bomb_boards": 2}})).await;
    let (path, bomb) = (format!("/api/tables/{}/host", pair.table), json!({"kind": "bomb"}));
    app.refuses("forbidden", pair.bo.post(&path, bomb.clone())).await;
    assert_eq!(each(&order(&pair, bomb).await.ok()["events"], "kind"), json!(["next_hand"]));
    assert_eq!(pair.bo.state().await["view"]["next_hand"]["bomb"], 20);
    let view = &pair.bo.play("deal").await["view"];
    assert_eq!((&view["pot"], &view["street"]), (&json!(40), &json!("flop")));
}

#[tokio::test]
async fn a_nights_host_changes_its_rules_and_orders_bomb_pots() {
    let app = TestApp::start().await;
    let (ana, bo) = (app.guest("Ana").await, app.guest("Bo").await);
    let big_o = json!({"game": "omaha", "rules": {"game": "omaha5", "run_twice": true}});
    assert_eq!(Night::plan(&ana, big_o.clone()).await.read().await["seats"], 8);
    let crowded = merged(big_o, json!({"tier": "low", "seats": 9}));
    app.refuses("invalid", ana.post("/api/nights", crowded)).await;

    let night = Night::plan(&ana, json!({"rules": {"limit": "pot"}})).await;
    night.sit(&ana, 1000).await;
    night.sit(&bo, 1000).await;
    night.order("start").await;
    night.order_by(&ana, change(json!({"hi_lo": true}))).await.refused("invalid");
    let changed = night.order_by(&ana, change(json!({"bomb": 40}))).await.ok();
    assert_eq!(changed["rules"], json!({"bomb": 40}));
    assert_eq!(bo.state().await["table"]["hindrance"]["cause"], "raised_cost");
    bo.play("back").await;
    night.order("bomb").await;
    assert_eq!(ana.play("deal").await["view"]["pot"], 80);
}
