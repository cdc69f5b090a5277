//! Omaha and the rules of home games, through the doors.

mod hosting;
mod records;

use crate::support::*;

fn has(list: &Value, item: &str) -> bool {
    list.as_array().unwrap().contains(&json!(item))
}

async fn choose(user: &User, kind: &str) -> Value {
    user.post(MOVE, json!({"kind": kind, "on": true})).await.ok()
}

#[tokio::test]
async fn omaha_has_its_own_door_and_its_bots_count_towards_the_daily_limit() {
    let app = TestApp::with("daily_house_win = 100000").await;
    let ana = app.guest("Ana").await;
    let sit = json!({"tier": "low", "buyin": 1000, "bots": 2, "rules": {"hi_lo": true}});
    let seated = ana.post("/api/games/omaha/sit", sit).await.ok();
    assert_eq!(seated["view"]["rules"], json!({"game": "omaha", "limit": "pot", "hi_lo": true}));
    assert_eq!(
        each(&ana.get("/api/games/omaha/tables").await.ok()["tables"], "game"),
        json!(["omaha"])
    );
    app.refuses("conflict", ana.post(MOVE, json!({"kind": "deal"}))).await;
    let play = async |kind| ana.post("/api/games/omaha/move", json!({ "kind": kind })).await.ok();
    let mut view = play("deal").await["view"].clone();
    assert_eq!(view["seats"][0]["cards"].as_array().unwrap().len(), 4);
    while view["phase"] == "betting" {
        view = play(passive_move(&view)).await["view"].clone();
    }
    let net = number(&view["stack"]) - 1000;
    assert_eq!(ana.state().await["daily_limit"]["left"], 100_000 - net);
    let played = &ana.get("/api/history/plays?game=omaha").await.ok()["plays"][0];
    assert_eq!(played["details"]["variant"], "pot-limit Omaha hi-lo");
    let figures = &ana.get("/api/history/figures").await.ok()["wallet"]["figures"];
    assert_eq!((&figures["hands"], &figures["net"]), (&json!(1), &json!(net)));
}

#[tokio::test]
async fn a_standing_choice_outdates_no_decision_survives_a_restart_and_is_nobodys_turn() {
    let mut app = TestApp::start().await;
    let rules = json!({"straddle": true, "run_twice": true, "rabbit": true});
    let HeadsUp { ana, bo, .. } = HeadsUp::seated(&app.site, json!({ "rules": rules })).await;
    let before = ana.play("deal").await["table"].clone();
    let after = choose(&ana, "run_twice").await["table"].clone();
    assert_eq!(
        [&before["decision"], &before["deadline_ms"]],
        [&after["decision"], &after["deadline_ms"]]
    );
    let waiting = ana.tool("get_state", json!({})).await;
    assert_eq!(
        (&waiting["legal"], &waiting["your_turn"]),
        (&json!(["straddle", "run_twice"]), &json!(false))
    );
    assert!(bo.state().await["view"]["run_twice"].is_null());

    app.restart().await;
    bo.tool("move", json!({"kind": "run_twice", "on": true, "decision": 0})).await;
    bo.play("shove").await;
    let ended = ana.play("call").await;
    assert!(has(&each(&ended["events"], "kind"), "run_twice"));
    assert_eq!(ended["view"]["second_board"].as_array().unwrap().len(), 5);
}

#[tokio::test]
async fn a_rabbit_is_nobodys_turn() {
    let app = TestApp::start().await;
    let HeadsUp { ana, bo, table } =
        HeadsUp::seated(&app.site, json!({"rules": {"rabbit": true}})).await;
    ana.play("deal").await;
    ana.post(&format!("/api/tables/{table}/host"), json!({"kind": "pause"})).await.ok();
    bo.play("fold").await;
    let state = bo.tool("get_state", json!({})).await;
    assert!(has(&state["legal"], "rabbit") && state["your_turn"] == false, "{state}");
}
