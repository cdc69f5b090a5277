//! The same thing asked of two nodes at once.

use futures::future::join_all;

use super::*;

/// Sends each request at once, through each node in turn. Answers how many succeeded.
async fn race(sites: [&Site; 2], requests: Vec<(&User, &str, Value)>) -> usize {
    let send = |((user, path, body), site): ((&User, &str, Value), &Site)| {
        let (user, path) = (at(site, user), path.to_owned());
        async move { user.post(&path, body).await }
    };
    let replies = join_all(requests.into_iter().zip(sites.into_iter().cycle()).map(send)).await;
    assert!(replies.iter().all(|reply| reply.status < 500), "{replies:#?}");
    replies.iter().filter(|reply| reply.status == 200).count()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn what_can_happen_once_happens_once() {
    let (app, other) = two_nodes("admins = 'pete'").await;
    let sites = [&app.site, &other.site];
    let guests = join_all((0..8).map(|_| app.guest("Sam"))).await;
    let (ana, admin) = (&guests[0], app.program("pete").await);
    let id = app.books.numbers("SELECT MIN(id) FROM players").await[0];

    let take = json!({"way": "take", "amount": 4500, "reason": "A mistake"});
    let adjust = format!("/api/players/{id}/adjust");
    assert_eq!(race(sites, vec![(&admin, &*adjust, take); 8]).await, 1);
    let refills = guests.iter().flat_map(|who| vec![(who, "/api/games/refill", json!({})); 4]);
    assert_eq!(race(sites, refills.collect()).await, 1);
    let account = json!({"username": "sam", "password": "a long enough password"});
    let accounts = guests[..2].iter().map(|who| (who, "/auth/register", account.clone()));
    assert_eq!(race(sites, accounts.collect()).await, 1);
    assert_eq!(race(sites, vec![(ana, "/api/tokens", json!({"name": "mine"})); 30]).await, 20);

    let spin = (ana, "/api/games/slots/start", json!({"id": "once", "bet": 5}));
    assert_eq!(race(sites, vec![spin.clone(); 8]).await, 8);
    assert_eq!(race(sites, vec![(ana, spin.1, json!({"bet": 5})); 8]).await, 8);
    assert_eq!(app.books.numbers("SELECT COUNT(DISTINCT details) FROM plays").await, [9]);

    let table = ana.open_table(json!({})).await;
    let sit = json!({"table": table, "buyin": 500});
    assert_eq!(
        race(sites, guests[1..].iter().map(|who| (who, SIT, sit.clone())).collect()).await,
        1
    );
    let open = (&admin, SIT, json!({"tier": "low", "buyin": 500}));
    let fly = (&admin, "/api/games/crash/start", json!({"bet": 5}));
    assert_eq!(race(sites, vec![open.clone(), fly.clone(), fly, open]).await, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_cage_keeps_its_limit_and_takes_one_verdict() {
    let settings = "bank = 'gogobee'\nmatrix_server = 'example.org'\ningest_token = 'bot'";
    let (app, other) = two_nodes(settings).await;
    let sites = [&app.site, &other.site];
    let (ana, bot) = (app.program("ana").await, app.visitor().bearing("bot"));
    assert_eq!(race(sites, vec![(&ana, "/api/games/buyin", json!({"amount": 6000})); 8]).await, 1);
    let guid = bot.get("/api/games/escrow/pending").await.ok()[0]["guid"].take();
    race(sites, vec![(&bot, "/api/games/escrow/claim", json!({ "guid": guid })); 4]).await;
    let verdict = |n| (&bot, "/api/games/escrow/settled", json!({"guid": guid, "ok": n % 2 == 0}));
    assert_eq!(race(sites, (0..8).map(verdict).collect()).await, 8);
    let funded = app.books.numbers("SELECT COUNT(*) FROM escrow WHERE state = 'funded'").await[0];
    assert_eq!(ana.chips().await, 6000 * funded);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn nodes_that_commit_the_same_tables_in_opposite_orders_never_deadlock() {
    let (app, other) = two_nodes("").await;
    let pairs = join_all((0..12).map(|_| HeadsUp::dealt(&app.site))).await;
    let say = |user| (user, SAY, json!({"body": "snap"}));
    for _ in 0..10 {
        let crossed = pairs.iter().zip(pairs.iter().rev());
        let lines = crossed.flat_map(|(near, far)| [say(&near.ana), say(&far.bo)]).collect();
        assert_eq!(race([&app.site, &other.site], lines).await, 24);
    }
    assert_eq!(app.books.numbers("SELECT COUNT(*) FROM chat").await, [240]);
    assert_eq!(app.books.numbers("SELECT DISTINCT version FROM tables").await, [23]);
}
