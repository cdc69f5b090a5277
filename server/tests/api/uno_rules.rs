//! UNO's house rules and replays, through REST and MCP.

use crate::support::*;

const SIT: &str = "/api/games/uno/sit";

async fn seated(app: &TestApp, people: usize, terms: Value) -> (UnoTable, String) {
    let usual =
        json!({"tier": "duel", "buyin": 1000, "bots": 0, "seats": people, "auto_deal": false});
    let mut users = vec![app.program("p0").await];
    let opened = users[0].post(SIT, merged(usual, terms)).await.ok();
    let table = opened["table"]["id"].as_str().unwrap().to_owned();
    for seat in 1..people {
        users.push(app.program(&format!("p{seat}")).await);
        users[seat].post(SIT, json!({"table": table, "buyin": 1000})).await.ok();
    }
    (UnoTable(users), table)
}

fn counts(state: &Value) -> Value {
    each(&state["view"]["seats"], "cards")
}

#[tokio::test]
async fn ten_sit_under_the_hosts_rules_which_change_between_hands() {
    let app = TestApp::start().await;
    let terms = json!({"seven_zero": true, "rules": {"stacking": true}});
    let (table, id) = seated(&app, 10, terms).await;
    let off = json!({"no_mercy": false, "stacking": false, "draw_to_match": false, "jump_in": false,
        "seven_zero": false, "challenge": false, "catch_any_time": false, "play_to": null});
    let rules = async || table.state(9).await["view"]["house_rules"].clone();
    assert_eq!(counts(&table.send(0, json!({"kind": "deal"})).await.ok()), json!([7; 10].to_vec()));

    let path = format!("/api/tables/{id}/host");
    let change = async |rules: Value| {
        table.0[0].post(&path, json!({"kind": "change", "rules": rules})).await
    };
    for bad in [json!({"play_to": 500}), json!({"no_mercy": true}), json!({"jump": true})] {
        app.refuses("invalid", change(bad)).await;
    }
    change(json!({"seven_zero": true})).await.ok();
    assert_eq!(rules().await, merged(off.clone(), json!({"stacking": true})));
    while table.take_turn(true).await.is_some() {}
    assert_eq!(rules().await, merged(off, json!({"seven_zero": true})));
}

#[tokio::test]
async fn a_jump_names_its_decision_and_a_late_one_costs_nothing() {
    let app = TestApp::start().await;
    let (table, _) = seated(&app, 4, json!({"rules": {"jump_in": true}})).await;
    let jump = |state: &Value| json!({"kind": "jump", "index": state["view"]["jumpable"][0], "decision": state["table"]["decision"]});
    let (seat, state) = table.play_until("jump").await;
    table.take_turn(true).await;
    app.refuses("conflict", table.send(seat, jump(&state))).await;

    let (seat, state) = table.play_until("jump").await;
    let told = table.0[seat].tool("wait_for_turn", json!({"timeout_seconds": 0})).await;
    assert_eq!((&told["your_turn"], &told["legal"]), (&json!(false), &json!(["jump"])));
    let after = table.0[seat].tool("move", jump(&state)).await;
    assert_eq!([&after["events"][0]["kind"], &after["events"][1]["kind"]], ["jumped", "played"]);
    assert_eq!(after["view"]["played_by"], seat);
}

#[tokio::test]
async fn of_two_who_race_to_catch_one_does_and_the_other_pays_nothing() {
    let app = TestApp::start().await;
    let (table, _) = seated(&app, 3, json!({"rules": {"catch_any_time": true}})).await;
    let (_, state) = table.play_until("catch").await;
    let silent = number(&state["view"]["catchable"][0]) as usize;
    let catch = |by: usize| table.send((silent + by) % 3, json!({"kind": "catch", "seat": silent}));
    let (one, other) = tokio::join!(catch(1), catch(2));
    assert_eq!([one.status.min(other.status), one.status.max(other.status)], [200, 400]);
    let mut expected = counts(&state);
    expected[silent] = json!(3);
    assert_eq!(counts(&table.state(0).await), expected);
}

#[tokio::test]
async fn a_challenged_hand_is_in_the_challengers_replay_and_nobody_elses() {
    let app = TestApp::start().await;
    let (table, id) = seated(&app, 3, json!({"rules": {"challenge": true}})).await;
    let (by, state) = table.play_until("challenge").await;
    let suspect = number(&state["view"]["played_by"]) as usize;
    let held = table.state(suspect).await["view"]["hand"].clone();
    let answer = table.send(by, json!({"kind": "challenge"})).await.ok();
    assert_eq!((&answer["events"][0]["cards"], &answer["view"]["shown"]["cards"]), (&held, &held));
    while table.take_turn(true).await.is_some() {}

    let path = format!("/api/tables/{id}/hands/{}", state["view"]["hand_no"]);
    let viewers = table.0.iter().cloned().chain([app.visitor()]);
    for (seat, viewer) in viewers.enumerate() {
        let hand = viewer.get(&path).await.ok();
        assert_eq!(
            (&hand["game"], &hand["view"]["house_rules"]["challenge"]),
            (&json!("uno"), &json!(true))
        );
        let events = hand["events"].as_array().unwrap();
        assert_eq!(events[0]["cards"].as_array().unwrap().len(), if seat < 3 { 7 } else { 0 });
        assert_eq!(events.last().unwrap()["kind"], "ended");
        let challenge = events.iter().find(|event| event["kind"] == "challenged").unwrap();
        assert_eq!(challenge["cards"], if seat == by { held.clone() } else { json!([]) });
        for drew in events.iter().filter(|event| event["kind"] == "drew") {
            assert_eq!(drew["card"].is_object(), drew["seat"] == seat);
        }
        assert_eq!(viewer.get(&format!("{path}/proof")).await.ok()["deck"], "uno");
    }
    app.refuses("not_found", app.visitor().get(&format!("{path}/phh"))).await;
}
