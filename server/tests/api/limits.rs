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
    let refusal = ana.refused_upgrade("rate_limited").await;
    assert_eq!(refusal.header("retry-after"), "5");
    assert!(refusal.text.contains("your account has 16 open. Close a tab."), "{refusal:?}");
    app.refuses("rate_limited", ana.get("/api/stream")).await;
    let _others = join_all((16..128).map(|_| visitor.socket(Wire::Json, "/ws"))).await;
    let refusal = visitor.refused_upgrade("rate_limited").await;
    assert!(refusal.text.contains("your network address has 128 open. Sign in"), "{refusal:?}");

    own.pop();
    soon(async { while ana.upgrade("/ws").await.is_err() {} }).await;
}

#[tokio::test]
async fn a_party_of_thirty_fits_on_one_address() {
    let app = TestApp::with("rate_limit = 1").await;
    let party = join_all((0..30).map(|_| app.guest("Ana"))).await;
    let tabs = party.iter().flat_map(|guest| (0..5).map(|_| guest.socket(Wire::Json, "/ws")));
    let mut tabs = join_all(tabs).await;
    assert_eq!(tabs[149].next().await["type"], "hello");
    // Three seconds of everyone's quickest polling, signed in and not.
    let visitor = app.visitor();
    for _ in 0..9 {
        let pollers = party.iter().flat_map(|guest| [guest, &visitor]);
        for reply in join_all(pollers.map(|user| user.get("/api/poll"))).await {
            reply.ok();
        }
    }
}

/// Reads as fast as it can until it is refused, and answers how many reads got through.
async fn flood(request: impl AsyncFn() -> Reply) -> usize {
    soon(async {
        let mut count = 0;
        loop {
            let replies = join_all((0..10).map(|_| request())).await;
            count += replies.iter().filter(|reply| reply.status != 429).count();
            if let Some(refusal) = replies.into_iter().find(|reply| reply.status == 429) {
                assert_eq!(refusal.refused("rate_limited").header("retry-after"), "1");
                return count;
            }
        }
    })
    .await
}

#[tokio::test]
async fn a_flood_of_reads_stops_only_its_sender() {
    let app = TestApp::with("rate_limit = 1\ningest_token = 'gogobees'").await;
    let (ana, bo, visitor) = (app.guest("Ana").await, app.program("bo").await, app.visitor());
    let gogobee = visitor.bearing("gogobees");
    assert!(flood(async || ana.get(STATE).await).await >= 40);
    ana.open_table(json!({})).await;
    assert!(flood(async || visitor.get("/api/foley").await).await >= 300);
    bo.state().await;
    assert!(flood(async || bo.post("/mcp", json!({})).await).await >= 39);
    for _ in 0..40 {
        for reply in join_all((0..10).map(|_| gogobee.get("/api/mischief/pending"))).await {
            reply.ok();
        }
    }
}

#[tokio::test]
async fn a_rate_limit_of_zero_lifts_every_limit() {
    let app = TestApp::with("rate_limit = 0").await;
    let guests = join_all((0..40).map(|_| app.guest("Ana"))).await;
    let ana = &guests[0];
    for reply in join_all((0..100).map(|_| ana.post(LEAVE, json!({})))).await {
        reply.refused("conflict");
    }
    for reply in join_all((0..100).map(|_| ana.get(STATE))).await {
        reply.ok();
    }
    for mut socket in join_all((0..20).map(|_| ana.socket(Wire::Json, "/ws"))).await {
        assert_eq!(socket.next().await["type"], "hello");
    }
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
