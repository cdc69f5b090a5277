//! The tools that an assistant plays with.

use crate::support::*;

#[tokio::test]
async fn every_tool_takes_one_plain_object() {
    let app = TestApp::start().await;
    let listed = app.program("ana").await.rpc("tools/list", json!({})).await.ok();
    let tools = &listed["result"]["tools"];
    let names = "list_tables get_state sit start move wait_for_turn say leave_table close_table \
                 rename get_figures \
                 list_nights get_night plan_night sit_at_night rsvp withdraw change_table \
                 say_at_night host_night get_club found_club join_club leave_club host_club \
                 list_tournaments get_tournament plan_tournament register unregister \
                 host_tournament tournament_deal say_at_tournament";
    assert_eq!(each(tools, "name"), json!(names.split(' ').collect::<Vec<_>>()));
    for schema in each(tools, "inputSchema").as_array().unwrap() {
        assert_eq!(schema["type"], "object");
        for name in schema["required"].as_array().unwrap() {
            assert!(schema["properties"][name.as_str().unwrap()].is_object(), "{name} in {schema}");
        }
    }
    // A raise goes to an amount, and a solitaire card to a pile.
    let to = &tools[4]["inputSchema"]["properties"]["to"];
    assert_eq!(each(&to["anyOf"], "type"), json!(["integer", "string"]));
}

#[tokio::test]
async fn a_wait_ends_with_the_turn_or_with_its_time() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let (actor, waiter) = pair.turn().await;
    let early = waiter.tool("wait_for_turn", json!({"timeout_seconds": 0})).await;
    assert_eq!((&early["timed_out"], &early["your_turn"]), (&json!(true), &json!(false)));
    let out_of_turn = waiter.try_tool("move", json!({"kind": "check"})).await.unwrap_err();
    assert_eq!(out_of_turn["code"], "invalid");

    let (woken, _) = tokio::join!(
        waiter.tool("wait_for_turn", json!({})),
        actor.tool("move", json!({"kind": "call"}))
    );
    assert_eq!((&woken["timed_out"], &woken["legal"]), (&json!(false), &woken["view"]["legal"]));
    assert!(woken["legal"].as_array().unwrap().contains(&json!("check")));
    waiter.tool("say", json!({"body": "hm"})).await;
    assert_eq!(each(&actor.tool("get_state", json!({})).await["chat"], "body"), json!(["hm"]));
}

#[tokio::test]
async fn a_round_is_played_by_its_legal_moves_and_its_last_can_be_repeated() {
    let app = TestApp::start().await;
    let ana = app.program("ana").await;
    assert_eq!(
        ana.try_tool("move", json!({"kind": "draw"})).await.unwrap_err()["code"],
        "conflict"
    );
    let started = ana.tool("start", json!({"game": "solitaire", "bet": 100, "tier": "easy"})).await;
    assert_eq!(started["legal"][0], "draw");
    for _ in 0..2 {
        let ended = ana.tool("move", json!({"kind": "cashout", "id": "last"})).await;
        assert_eq!((&ended["view"]["phase"], &ended["legal"]), (&json!("done"), &json!([])));
    }
    let trivia = ana.tool("start", json!({"game": "trivia", "bet": 10, "tier": "easy"})).await;
    assert_eq!(trivia["legal"], json!(["answer"]));
    ana.tool("leave_table", json!({})).await;
    assert_eq!(ana.state().await["game"], Value::Null);
    assert_eq!(ana.post("/mcp", json!({})).await.body["code"], "invalid");
    let long = json!({"name": "say", "arguments": {"body": "a".repeat(17_000)}});
    app.refuses("too_large", ana.rpc("tools/call", long)).await;
}
