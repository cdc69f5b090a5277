//! The released subprotocols, beside the private one.

use pete_shared::protocol::private;

use crate::support::*;

#[tokio::test]
async fn a_table_opened_with_rules_is_played_alike_on_every_wire() {
    let app = TestApp::start().await;
    let [ana, bo] = [app.program("ana").await, app.program("bo").await];
    let sit = json!({"action": "sit", "game": "uno", "buyin": 500});
    let terms = json!({"tier": "nm-duel", "bots": 0, "seats": 2, "auto_deal": false, "rules": {"seven_zero": true}});
    let told = ana.socket(Wire::Private, "/ws").await.command(merged(sit.clone(), terms)).await;
    assert_eq!(told.last().unwrap()["type"], "ack");

    let mut old = bo.socket(Wire::Bincode, "/ws").await;
    old.command(merged(sit, json!({"table": ana.state().await["table"]["id"]}))).await;
    let mut others = [bo.socket(Wire::Json, "/ws").await, bo.socket(Wire::Private, "/ws").await];
    let is_deal = |message: &Value| message["view"]["phase"] == "play";
    let dealt = old.command(json!({"action": "move", "game": "uno", "kind": "deal"})).await;
    let dealt = dealt.into_iter().find(is_deal).unwrap();
    assert_eq!(dealt["view"]["seven_zero"], true);
    for socket in &mut others {
        assert_eq!(as_v1(&socket.through(is_deal).await.pop().unwrap()), dealt);
    }
}

#[tokio::test]
async fn only_a_tab_of_the_first_client_is_greeted_with_another_number() {
    let app = TestApp::start().await;
    let (ana, program) = (app.guest("Ana").await, app.program("bo").await);
    let origin = format!("http://{}", app.site.address().await);
    let in_browser =
        |user: &User| user.with("origin", &origin).with("user-agent", "Mozilla/5.0 (X11)");
    for (user, wire, protocol) in [
        (in_browser(&app.visitor()), Wire::Bincode, 2),
        (in_browser(&ana), Wire::Bincode, 2),
        (in_browser(&ana), Wire::Json, 1),
        (in_browser(&ana), Wire::Private, 1),
        (in_browser(&program), Wire::Bincode, 1),
        (ana.with("origin", &origin), Wire::Bincode, 1),
        (ana.with("user-agent", "Mozilla/5.0"), Wire::Bincode, 1),
        (app.visitor(), Wire::Bincode, 1),
    ] {
        assert_eq!(user.socket(wire, "/ws").await.next().await["protocol"], protocol, "{wire:?}");
    }
}

#[tokio::test]
async fn a_client_of_another_build_is_answered_in_json() {
    let app = TestApp::start().await;
    let offer = format!("{}0, pete.v1.json", private::SUBPROTOCOL);
    let socket = app.visitor().with("sec-websocket-protocol", &offer).upgrade("/ws").await;
    assert_eq!(socket.ok().unwrap().next().await["type"], "hello");
}
