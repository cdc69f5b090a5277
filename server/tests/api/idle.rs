//! Connections that say nothing, or read nothing.

use std::time::Duration;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
};

use crate::support::*;

async fn send(app: &TestApp, request: &str) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut line = socket.connect(app.site.address().await).await.unwrap();
    line.write_all(request.as_bytes()).await.unwrap();
    line
}

/// Reads a reply whose body is an empty list.
async fn empty_list(line: &mut TcpStream) {
    let mut reply = Vec::new();
    while !reply.ends_with(b"\r\n\r\n[]") {
        reply.push(soon(line.read_u8()).await.unwrap());
    }
}

/// Moves the clock that connections are timed by.
async fn wait(app: &TestApp, seconds: u64) {
    // Connections are served in order, so their clocks are running once this is answered.
    app.visitor().get("/healthz").await.ok();
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(seconds)).await;
    tokio::time::resume();
}

async fn is_closed(line: &mut TcpStream) -> bool {
    soon(line.read(&mut [0; 64])).await.unwrap() == 0
}

#[tokio::test]
async fn a_ping_comes_every_three_seconds_or_sooner_behind_a_frame() {
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({})).await;
    let mut socket = pair.ana.socket(Wire::Json, "/ws").await;
    wait(&app, 3).await;
    socket.expect("ping").await;
    wait(&app, 1).await;
    pair.bo.post(SAY, json!({"body": "hi"})).await.ok();
    let ping_or =
        |kind| move |message: &Value| message["type"] == "ping" || message["type"] == kind;
    // On a stalled machine, the next ping is due before the frame.
    if socket.through(ping_or("frame")).await.pop().unwrap()["type"] == "frame" {
        socket.send(json!({"type": "nonsense"})).await;
        assert_eq!(socket.through(ping_or("error")).await.pop().unwrap()["type"], "ping");
    }
}

#[tokio::test]
async fn a_connection_that_never_finishes_its_headers_is_dropped() {
    let app = TestApp::start().await;
    let mut slow = send(&app, "GET /healthz HTTP/1.1\r\nHost: casino").await;
    wait(&app, 15).await;
    assert!(is_closed(&mut slow).await);
}

#[tokio::test]
async fn an_idle_connection_is_closed_and_gogobees_is_kept_for_longer() {
    let app = TestApp::with("ingest_token = 'gogobees'").await;
    let poll = "GET /api/mischief/pending HTTP/1.1\r\nHost: casino\r\n\
                Authorization: Bearer gogobees\r\n\r\n";
    let mut gogobee = send(&app, poll).await;
    let mut other = send(&app, "GET /api/foley HTTP/1.1\r\nHost: casino\r\n\r\n").await;
    empty_list(&mut gogobee).await;
    empty_list(&mut other).await;
    wait(&app, 16).await;
    assert!(is_closed(&mut other).await);
    wait(&app, 75).await;
    gogobee.write_all(poll.as_bytes()).await.unwrap();
    empty_list(&mut gogobee).await;
    wait(&app, 121).await;
    assert!(is_closed(&mut gogobee).await);
}

#[tokio::test]
async fn gogobees_connection_is_kept_after_a_poll_that_is_refused() {
    let app = TestApp::with("ingest_token = 'gogobees'").await;
    let get = |path: &str, token: &str| {
        format!("GET {path} HTTP/1.1\r\nHost: casino\r\nAuthorization: Bearer {token}\r\n\r\n")
    };
    let refused = async |path: &str, token: &str| {
        let mut line = send(&app, &get(path, token)).await;
        while soon(line.read_u8()).await.unwrap() != b'}' {}
        line
    };
    let no_route = refused("/api/of/a/newer/build", "gogobees").await;
    let wrong_method = refused("/api/ingest/roster", "gogobees").await;
    let mut stranger = refused("/api/of/a/newer/build", "another").await;
    wait(&app, 91).await;
    assert!(is_closed(&mut stranger).await);
    for mut line in [no_route, wrong_method] {
        line.write_all(get("/api/mischief/pending", "gogobees").as_bytes()).await.unwrap();
        empty_list(&mut line).await;
    }
}

#[tokio::test]
async fn a_stream_or_socket_that_is_never_read_is_closed() {
    let app = TestApp::with("admins = 'pete'").await;
    let (ana, admin) = (app.guest("Ana").await, app.program("pete").await);
    let table = ana.open_table(json!({})).await;
    let request = format!("GET /api/stream?table={table} HTTP/1.1\r\nHost: casino\r\n\r\n");
    let _stream = send(&app, &request).await;
    let _socket = app.visitor().socket(Wire::Json, &format!("/ws?table={table}")).await;
    for _ in 0..100 {
        ana.post(SAY, json!({"body": "🂡".repeat(240)})).await.ok();
    }
    let has_open = async |count: u8| {
        admin.get("/metrics").await.text.contains(&format!("\npete_connections {count}\n"))
    };
    assert!(has_open(2).await);
    wait(&app, 10).await;
    soon(async { while !has_open(0).await {} }).await;
}
