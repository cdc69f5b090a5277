//! Bad requests get the right error and change nothing.

use futures::future::join_all;
use reqwest::Method;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_tungstenite::tungstenite::Message;

use crate::support::*;

#[tokio::test]
async fn malformed_and_illegal_moves_are_invalid() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let (actor, other) = pair.turn().await;
    let nested = "[".repeat(5000);
    for body in ["", "{", "[]", "null", "kind=fold", r#"{"kind":"fold"} x"#, &nested] {
        app.refuses("invalid", actor.send(Method::POST, MOVE, body)).await;
    }
    for kind in [json!("dance"), json!(0), json!("check"), json!("deal"), json!("raise")] {
        app.refuses("invalid", actor.post(MOVE, json!({ "kind": kind }))).await;
    }
    for to in ["-20", "20.5", "1e30", "18446744073709551615", "null", "19", "501"] {
        let body = format!(r#"{{"kind": "raise", "to": {to}}}"#);
        app.refuses("invalid", actor.send(Method::POST, MOVE, &body)).await;
    }
    for id in [json!(""), json!("x".repeat(129)), json!(["a"]), json!("a\nb")] {
        app.refuses("invalid", actor.post(MOVE, json!({"kind": "fold", "id": id}))).await;
    }
    app.refuses("invalid", other.post(MOVE, json!({"kind": "fold"}))).await;
    actor.play("fold").await;
    for amount in [json!(0), json!(-1), json!(0.5), json!(1000), json!(u64::MAX)] {
        app.refuses("invalid", actor.post(MOVE, json!({"kind": "topup", "amount": amount}))).await;
    }
}

#[tokio::test]
async fn a_table_is_opened_only_on_terms_that_are_offered() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    for terms in [
        json!({"tier": "nosebleed"}),
        json!({"tier": null}),
        json!({"buyin": 199}),
        json!({"buyin": 1001}),
        json!({"buyin": -500}),
        json!({"buyin": 500.5}),
        json!({"buyin": null}),
        json!({"seats": 0}),
        json!({"seats": 1}),
        json!({"seats": 11}),
        json!({"bots": -1}),
        json!({"bots": 255}),
        json!({"bots": 2, "seats": 2}),
        json!({"name": "n".repeat(41)}),
        json!({"private": "yes"}),
    ] {
        let body = merged(json!({"tier": "low", "buyin": 500}), terms);
        app.refuses("invalid", ana.post(SIT, body)).await;
    }
}

#[tokio::test]
async fn nobody_brings_more_than_their_wallet_holds() {
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({"tier": "high", "buyin": 5000})).await;
    pair.ana.play("deal").await;
    let (loser, _) = pair.turn().await;
    loser.play("fold").await;
    app.refuses("invalid", loser.post(MOVE, json!({"kind": "topup", "amount": 25}))).await;
    assert_eq!(loser.post(LEAVE, json!({})).await.ok()["chips"], 4975);
    app.refuses("invalid", loser.post(SIT, json!({"table": pair.table, "buyin": 5000}))).await;
    app.refuses("invalid", loser.post(SIT, json!({"tier": "high", "buyin": 5000}))).await;
}

#[tokio::test]
async fn a_player_has_one_seat_or_none() {
    let app = TestApp::start().await;
    let HeadsUp { bo, table, .. } = HeadsUp::seated(&app.site, json!({"seats": 3})).await;
    let cy = app.guest("Cy").await;
    app.refuses("conflict", cy.post(MOVE, json!({"kind": "deal"}))).await;
    app.refuses("conflict", cy.post(MOVE, json!({"kind": "deal", "table": table}))).await;
    app.refuses("conflict", cy.post(LEAVE, json!({}))).await;
    app.refuses("conflict", cy.post(SIT, json!({"table": table, "buyin": 500, "seat": 1}))).await;
    app.refuses("invalid", cy.post(SIT, json!({"table": table, "buyin": 500, "seat": 3}))).await;
    let elsewhere = cy.open_table(json!({})).await;
    for place in [json!({"table": table}), json!({"table": elsewhere}), json!({"tier": "low"})] {
        app.refuses("conflict", bo.post(SIT, merged(place, json!({"buyin": 500})))).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn simultaneous_claims_have_one_winner() {
    let app = TestApp::start().await;
    let table = app.guest("Ana").await.open_table(json!({"seats": 6})).await;
    let rivals = join_all((0..8).map(|_| app.guest("Rival"))).await;
    let claim = json!({"table": table, "buyin": 500, "seat": 3});
    let replies = join_all(rivals.iter().map(|rival| rival.post(SIT, claim.clone()))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 1);
    for (rival, reply) in rivals.iter().zip(replies).filter(|(_, reply)| reply.status != 200) {
        reply.refused("conflict");
        assert_eq!(rival.chips().await, 5000);
    }

    let hasty = app.guest("Hasty").await;
    let replies = join_all((0..8).map(|_| hasty.post(SIT, json!({"tier": "low", "buyin": 500}))));
    assert_eq!(replies.await.iter().filter(|reply| reply.status == 409).count(), 7);
    assert_eq!(hasty.chips().await, 4500);
}

#[tokio::test]
async fn what_names_nothing_is_not_found() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    for id in ["AAAAAAAAAAAA", "1", "%FF%00", "%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9%C3%A9"] {
        let path = format!("/api/tables/{id}");
        app.refuses("not_found", ana.get(&path)).await;
        app.refuses("not_found", ana.delete(&path)).await;
        app.refuses("not_found", ana.post(&format!("{path}/leave"), json!({}))).await;
        app.refuses("not_found", ana.post(SIT, json!({"table": id, "buyin": 500}))).await;
    }
    for path in ["/api", "/api/nothing", "/api/games/whist/tables", "/auth/nothing"] {
        app.refuses("not_found", ana.get(path)).await;
    }
    app.refuses("not_found", ana.post("/api/games/whist/sit", json!({}))).await;
    let wrong_method = ana.get(SIT).await;
    assert_eq!((wrong_method.status, &wrong_method.body["code"]), (405, &json!("invalid")));
}

#[tokio::test]
async fn a_body_may_hold_16_kib() {
    let app = TestApp::start().await;
    let visitor = app.visitor();
    let padded = |bytes: usize| format!("{:bytes$}", r#"{"name": "Ana"}"#);
    visitor.send(Method::POST, "/auth/guest", &padded(16_384)).await.ok();
    app.refuses("too_large", visitor.send(Method::POST, "/auth/guest", &padded(16_385))).await;

    let head = "POST /auth/guest HTTP/1.1\r\nHost: casino\r\nConnection: close\r\n\
        Transfer-Encoding: chunked";
    let request = format!("{head}\r\n\r\n4000\r\n{}\r\n1\r\n \r\n0\r\n\r\n", padded(16_384));
    let mut line = TcpStream::connect(app.site.address().await).await.unwrap();
    line.write_all(request.as_bytes()).await.unwrap();
    let mut status = [0; 12];
    soon(line.read_exact(&mut status)).await.unwrap();
    assert_eq!(&status, b"HTTP/1.1 413");
    assert_eq!(app.books.numbers("SELECT COUNT(*) FROM players").await, [1]);
}

#[tokio::test]
async fn a_bad_frame_is_refused_and_the_socket_goes_on() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let before = app.books.summary().await;
    for wire in [Wire::Json, Wire::Bincode] {
        let mut socket = pair.ana.socket(wire, "/ws").await;
        for (frame, code) in [
            (Message::text("{"), "invalid"),
            (Message::text(r#"{"type": "dance"}"#), "invalid"),
            (Message::binary(Vec::new()), "invalid"),
            (Message::binary(vec![0xff; 40]), "invalid"),
            (Message::text(" ".repeat(16_385)), "too_large"),
        ] {
            socket.send_frame(frame).await;
            assert_eq!(socket.expect("error").await["code"], code);
        }
    }
    let mut socket = pair.turn().await.0.socket(Wire::Json, "/ws").await;
    let raise = json!({"id": "r", "action": "move", "game": "holdem", "kind": "raise", "to": -1});
    let error = socket.command(raise).await.pop().unwrap();
    assert_eq!((&error["id"], &error["code"]), (&json!("r"), &json!("invalid")));

    let mut visitor = app.visitor().socket(Wire::Json, "/ws").await;
    let error = visitor.command(json!({"action": "refill"})).await.pop().unwrap();
    assert_eq!(error["code"], "signin_required");
    pair.ana.with("sec-websocket-protocol", "pete.v0.json").refused_upgrade("invalid").await;
    app.refuses("invalid", pair.ana.get("/ws")).await;
    assert_eq!(app.books.summary().await, before);
}

#[tokio::test]
async fn a_huge_frame_ends_the_socket_before_it_is_read() {
    let app = TestApp::start().await;
    let mut socket = app.visitor().socket(Wire::Json, "/ws").await;
    // The head of a masked text frame of 1 MiB.
    socket.send_bytes(&[0x81, 0xff, 0, 0, 0, 0, 0, 0x10, 0, 0, 1, 2, 3, 4]).await;
    assert_eq!(socket.expect("error").await["code"], "too_large");
    assert_eq!(socket.closed().await, 1009);
}
