//! Commands that are sent twice, or late.

use futures::future::join_all;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn copies_of_a_command_act_once_even_across_a_restart() {
    let mut app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let sit = json!({"id": "sit", "tier": "low", "buyin": 500});
    for reply in join_all((0..6).map(|_| ana.post(SIT, sit.clone()))).await {
        assert_eq!(reply.ok()["chips"], 4500);
    }
    let topup = json!({"id": 2, "kind": "topup", "amount": 100});
    ana.post(MOVE, topup.clone()).await.ok();
    app.restart().await;
    for (path, body) in [(SIT, &sit), (MOVE, &topup)] {
        let state = ana.post(path, body.clone()).await.ok();
        assert_eq!((number(&state["chips"]), number(&state["table"]["version"])), (4400, 2));
    }
    let same = merged(topup, json!({"action": "move", "game": "holdem"}));
    let answer = ana.socket(Wire::Bincode, "/ws").await.command(same).await.pop().unwrap();
    assert_eq!(answer, json!({"type": "ack", "id": "2"}));

    for _ in 0..2 {
        assert_eq!(ana.post(LEAVE, json!({"id": "up"})).await.ok()["chips"], 5000);
    }
    assert_eq!(ana.post(SIT, sit).await.ok()["table"], Value::Null);
}

#[tokio::test]
async fn a_refusal_is_repeated_even_when_the_move_has_become_legal() {
    let mut app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let (actor, other) = pair.turn().await;
    let early = json!({"id": "early", "kind": "check"});
    let first = app.refuses("invalid", other.post(MOVE, early.clone())).await;
    actor.play("call").await;
    app.restart().await;
    assert_eq!(app.refuses("invalid", other.post(MOVE, early)).await.body, first.body);
    other.play("check").await;
}

#[tokio::test]
async fn an_id_belongs_to_one_body_and_one_account() {
    let app = TestApp::start().await;
    let HeadsUp { ana, bo, .. } = HeadsUp::seated(&app.site, json!({})).await;
    ana.post(SAY, json!({"id": "1", "body": "one"})).await.ok();
    app.refuses("conflict", ana.post(SAY, json!({"id": "1", "body": "two"}))).await;
    app.refuses("conflict", ana.post(MOVE, json!({"id": "1", "kind": "deal"}))).await;
    bo.post(SAY, json!({"id": "1", "body": "one"})).await.ok();
    assert_eq!(each(&ana.get(CHAT).await.ok()["chat"], "name"), json!(["Ana", "Bo"]));
}

#[tokio::test]
async fn a_delayed_call_never_calls_a_larger_bet() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let (actor, other) = pair.turn().await;
    let call = |state: Value| json!({"kind": "call", "table": pair.table, "decision": state["table"]["decision"]});
    let small = call(actor.state().await);
    other.post(SAY, json!({"body": "talk outdates nothing"})).await.ok();
    actor.post(MOVE, small.clone()).await.ok();
    let large = call(other.play("shove").await);
    app.refuses("conflict", actor.post(MOVE, small)).await;
    assert_eq!(actor.post(MOVE, large).await.ok()["view"]["phase"], "handover");
}

#[tokio::test]
async fn a_move_that_names_its_decision_is_remembered_by_its_table() {
    let mut app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let (actor, other) = pair.turn().await;
    let answer = |state: Value, id: &str, kind: &str| json!({"id": id, "kind": kind, "table": pair.table, "decision": state["table"]["decision"]});
    actor.post(SAY, json!({"id": "spent", "body": "hello"})).await.ok();
    app.refuses("conflict", actor.post(MOVE, answer(actor.state().await, "spent", "call"))).await;

    let call = answer(actor.state().await, "1", "call");
    actor.post(MOVE, call.clone()).await.ok();
    assert_eq!(
        app.books.numbers("SELECT COUNT(*) FROM receipts WHERE command_id = '1'").await,
        [0]
    );
    other.play("check").await;
    let version = other.play("check").await["table"]["version"].take();
    app.restart().await;
    assert_eq!(actor.post(MOVE, call).await.ok()["table"]["version"], version);
    let reused = actor.post(MOVE, answer(actor.state().await, "1", "check")).await;
    assert!(reused.refused("conflict").body.to_string().contains("different command"));
    assert_eq!(actor.state().await["table"]["version"], version);
}
