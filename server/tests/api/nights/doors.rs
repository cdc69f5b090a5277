//! A night over sockets, streams, polls and MCP.

use super::*;

fn of_type(messages: &[Value], kind: &str) -> Value {
    messages.iter().rfind(|message| message["type"] == kind).cloned().unwrap_or_default()
}

#[tokio::test]
async fn a_host_approves_from_their_table_and_the_waiter_learns_of_their_seat() {
    for wire in [Wire::Json, Wire::Private] {
        let app = TestApp::start().await;
        let [ana, bo] = guests(&app, ["Ana", "Bo"]).await;
        let mut host = ana.socket(wire, "/ws").await;
        let plan =
            json!({"action": "plan_night", "game": "holdem", "tier": "10/20", "approve": true});
        let id = of_type(&host.command(plan).await, "night")["id"].clone();
        host.send(json!({"type": "watch", "night": id})).await;
        let sit = json!({"action": "sit_at_night", "night": id, "buyin": 500});
        let sat = host.command(sit.clone()).await;
        assert_eq!(of_type(&sat, "frame")["table"]["night"]["can_host"], true);

        let mut guest = bo.socket(wire, &format!("/ws?night={}", id.as_str().unwrap())).await;
        assert_eq!(of_type(&guest.command(sit).await, "night")["can_withdraw"], true);
        assert_eq!(each(&host.expect("night").await["requests"], "name"), json!(["Bo"]));
        let approved =
            host.command(json!({"action": "host_night", "night": id, "kind": "approve"})).await;
        assert_eq!(of_type(&approved, "night")["requests"], json!([]));
        assert_eq!(of_type(&approved, "frame")["events"][0]["kind"], "table.sat");
        assert_eq!(guest.expect("sync").await["view"]["stack"], 500);
    }
}

#[tokio::test]
async fn one_chat_crosses_the_tables_and_watchers_talk_in_it() {
    let app = TestApp::start().await;
    let [ana, bo, cy] = guests(&app, ["Ana", "Bo", "Cy"]).await;
    let night = Night::plan(&ana, json!({})).await;
    cy.post(&night.path("/say"), json!({"body": "early"})).await.ok();
    night.sit(&ana, 1000).await;
    night.sit(&bo, 1000).await;
    assert_eq!(each(&night.order("add_table").await["seating"], "people"), json!([1, 1]));
    let mut old_program = bo.socket(Wire::Bincode, "/ws").await;
    assert_eq!(each(&old_program.expect("chat").await["chat"], "body"), json!(["early"]));
    let mut stream = app.visitor().stream(&format!("/api/stream?night={}", night.id)).await;
    ana.post(SAY, json!({"body": "<hi>"})).await.ok();
    assert_eq!(each(&old_program.expect("chat").await["chat"], "body"), json!(["<hi>"]));
    while stream.next().await.1["chat"][0]["body"] != "<hi>" {}

    night.order_by(&ana, json!({"kind": "mute", "player": night.guest("Cy").await})).await.ok();
    app.refuses("forbidden", cy.post(&night.path("/say"), json!({"body": "oh"}))).await;
    let polled = cy.get(&format!("/api/poll?night={}", night.id)).await.ok();
    let polled = polled["messages"].as_array().unwrap();
    assert_eq!(of_type(polled, "night")["can_talk"], false);
    assert_eq!(each(&of_type(polled, "night_chat")["chat"], "mine"), json!([true, false]));
    assert_eq!(each(&bo.get(CHAT).await.ok()["chat"], "name"), json!(["Cy", "Ana"]));
    let missing = cy.get("/api/poll?night=nothing").await.ok();
    assert_eq!(of_type(missing["messages"].as_array().unwrap(), "no_night")["night"], "nothing");
}

#[tokio::test]
async fn a_repeated_command_plans_founds_and_buys_in_once() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let (night, club) =
        (Night::plan(&ana, json!({"id": "a"})).await, Club::found(&ana, json!({"id": "b"})).await);
    assert_eq!(Night::plan(&ana, json!({"id": "a"})).await.id, night.id);
    assert_eq!(Club::found(&ana, json!({"id": "b"})).await.id, club.id);
    for _ in 0..2 {
        ana.post(&night.path("/sit"), json!({"id": "c", "buyin": 500})).await.ok();
        ana.post(MOVE, json!({"id": "d", "kind": "topup", "amount": 100})).await.ok();
    }
    assert_eq!(each(&night.read().await["people"], "bought_in"), json!([600]));
    assert_eq!(each(&ana.get("/api/nights").await.ok()["nights"], "id"), json!([night.id]));
    for link in [night.path("/qr.svg"), club.path("/qr.svg")] {
        assert_eq!(ana.get(&link).await.header("content-type"), "image/svg+xml");
    }
}

#[tokio::test]
async fn an_assistant_founds_a_club_and_hosts_its_night() {
    let app = TestApp::start().await;
    let (ana, bo) = (app.program("ana").await, app.program("bo").await);
    let club = ana.tool("found_club", json!({"name": "Robots"})).await["id"].clone();
    let plan = json!({"game": "holdem", "tier": "10/20", "club": club});
    let night = ana.tool("plan_night", plan).await["id"].clone();
    bo.tool("join_club", json!({ "club": club })).await;
    assert_eq!(each(&bo.tool("list_nights", json!({})).await["nights"], "name"), json!(["Robots"]));
    for player in [&ana, &bo] {
        player.tool("sit_at_night", json!({ "night": night })).await;
    }
    ana.tool("host_night", json!({"night": night, "kind": "start"})).await;
    ana.tool("move", json!({"kind": "deal"})).await;
    bo.tool("move", json!({"kind": "fold"})).await;
    bo.tool("say_at_night", json!({"night": night, "body": "gg"})).await;
    let ended = ana.tool("host_night", json!({"night": night, "kind": "end"})).await;
    assert_eq!(
        (&ended["podium"], &ended["chat"][0]["body"]),
        (&json!(["ana", "bo"]), &json!("gg"))
    );
    let standings =
        bo.tool("get_club", json!({ "club": club })).await["season"]["standings"].clone();
    assert_eq!(each(&standings, "net"), json!([10, -10]));
}
