//! Rate limits and caps on connections. They run on the real clock, so a test allows for refills.

use futures::future::join_all;

use crate::support::*;

/// Repeats a request until it is rate limited, and answers how many got through before that.
async fn allowed(request: impl AsyncFn(usize) -> Reply) -> usize {
    for count in 0..60 {
        let reply = request(count).await;
        if reply.status == 429 {
            let seconds: u32 = reply.refused("rate_limited").header("retry-after").parse().unwrap();
            assert!((1..=6).contains(&seconds));
            return count;
        }
    }
    panic!("no limit was met");
}

async fn new_guest(from: &User, forwarded_for: &str) -> Reply {
    from.with("x-forwarded-for", forwarded_for).post("/auth/guest", json!({"name": "Ana"})).await
}

#[tokio::test]
async fn a_players_writes_are_limited_and_nobody_elses() {
    let app = TestApp::with("rate_limit = 1").await;
    let HeadsUp { ana, bo, .. } = HeadsUp::seated(&app.site, json!({})).await;
    let said = allowed(async |id| ana.post(SAY, json!({"id": id, "body": "hi"})).await).await;
    assert!(said >= 1, "the burst is two writes, and sitting was one");
    assert_eq!(ana.get(CHAT).await.ok()["chat"].as_array().unwrap().len(), said);
    assert_eq!(app.books.numbers("SELECT COUNT(*) FROM receipts").await, [said as i64]);
    bo.post(SAY, json!({"body": "hello"})).await.ok();
}

#[tokio::test]
async fn an_address_is_limited_whatever_it_says_it_forwards() {
    let app = TestApp::with("rate_limit = 20").await;
    let visitor = app.visitor();
    assert!(allowed(async |n| new_guest(&visitor, &format!("192.0.2.{n}")).await).await >= 30);
    let guess = json!({"username": "nobody", "password": "a wrong guess"});
    assert!(allowed(async |_| visitor.post("/auth/signin", guess.clone()).await).await >= 30);
}

#[tokio::test]
async fn a_trusted_proxy_is_believed_for_the_hop_that_it_added() {
    let app = TestApp::with("rate_limit = 20\ntrusted_proxies = '127.0.0.0/8'").await;
    let proxy = app.visitor();
    let hops = |n| format!("198.51.100.{n}, 192.0.2.1");
    assert!(allowed(async |n| new_guest(&proxy, &hops(n)).await).await >= 30);
    new_guest(&proxy, "192.0.2.2").await.ok();
    assert!(allowed(async |n| new_guest(&proxy, &format!("2001:db8::{n}")).await).await >= 30);
}

#[tokio::test]
async fn sockets_and_streams_are_capped_by_account_and_by_address() {
    let app = TestApp::with("rate_limit = 20").await;
    let (ana, visitor) = (app.guest("Ana").await, app.visitor());
    let mut own = join_all((0..16).map(|_| ana.socket(Wire::Json, "/ws"))).await;
    assert_eq!(ana.refused_upgrade("rate_limited").await.header("retry-after"), "5");
    app.refuses("rate_limited", ana.get("/api/stream")).await;
    let _others = join_all((16..128).map(|_| visitor.socket(Wire::Json, "/ws"))).await;
    visitor.refused_upgrade("rate_limited").await;

    own.pop();
    soon(async { while ana.upgrade("/ws").await.is_err() {} }).await;
}

#[tokio::test]
async fn a_rate_limit_of_zero_lifts_every_limit() {
    let app = TestApp::with("rate_limit = 0").await;
    let guests = join_all((0..40).map(|_| app.guest("Ana"))).await;
    let ana = &guests[0];
    for reply in join_all((0..100).map(|_| ana.post(LEAVE, json!({})))).await {
        reply.refused("conflict");
    }
    for mut socket in join_all((0..20).map(|_| ana.socket(Wire::Json, "/ws"))).await {
        assert_eq!(socket.next().await["type"], "hello");
    }
}

#[tokio::test]
async fn a_connection_that_never_finishes_its_headers_is_dropped() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let app = TestApp::start().await;
    let mut slow = tokio::net::TcpStream::connect(app.site.address().await).await.unwrap();
    slow.write_all(b"GET /healthz HTTP/1.1\r\nHost: casino").await.unwrap();
    // Connections are accepted in order, so its clock is running once this is answered.
    app.visitor().get("/healthz").await.ok();
    tokio::time::pause();
    tokio::time::advance(std::time::Duration::from_secs(15)).await;
    tokio::time::resume();
    assert_eq!(soon(slow.read(&mut [0; 64])).await.unwrap(), 0);
}

#[tokio::test]
async fn a_full_server_refuses_newcomers_and_keeps_the_seated_playing() {
    let app = TestApp::with("max_connections = 1").await;
    let (pair, late) = (HeadsUp::dealt(&app.site).await, app.site.guest("Cy").await);
    let _only_place = pair.ana.socket(Wire::Bincode, "/ws").await;
    new_guest(&app.visitor(), "192.0.2.1").await.refused("unavailable");
    late.get("/api/stream").await.refused("unavailable");
    let sit = json!({"tier": "low", "buyin": 500});
    late.post("/api/games/holdem/sit", sit).await.refused("unavailable");
    let _back_at_the_table = pair.bo.socket(Wire::Json, "/ws").await;
    pair.check_down().await;
}
