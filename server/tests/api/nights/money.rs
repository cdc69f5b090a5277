//! A night's chips are its own.

use super::*;

#[tokio::test]
async fn no_chip_of_a_night_reaches_a_wallet_a_limit_or_a_leaderboard() {
    let app = TestApp::with("daily_house_win = 1").await;
    let ana = app.guest("Ana").await;
    let casinos = "SELECT id, balance FROM accounts ORDER BY 1; SELECT COUNT(*) FROM ledger;
                   SELECT COUNT(*) FROM standings; SELECT COUNT(*) FROM board_standings";
    let before = app.books.rows(casinos).await;
    let night = Night::plan(&ana, json!({"tier": "700/1400", "bots": 3})).await;
    night.sit(&ana, 100_000).await;
    night.order("start").await;
    for _ in 0..6 {
        ana.post(MOVE, json!({"kind": "topup", "amount": 30_000})).await;
        ana.play("deal").await;
        Night::all(&[&ana], "check").await;
    }
    let ended = night.order("end").await;
    let net = number(&ended["people"][0]["net"]);
    assert!(net != 0 && ended["house_net"] == -net, "{ended}");
    let (from, to) = if net < 0 { ("Ana", "The house") } else { ("The house", "Ana") };
    assert_eq!(ended["payments"], json!([{"from": from, "to": to, "amount": net.abs()}]));

    assert_eq!(app.books.rows(casinos).await, before);
    assert_eq!(ana.state().await["daily_limit"]["left"], 1);
    assert_eq!(ana.get("/api/history/plays").await.ok()["plays"], json!([]));
    assert_eq!(ana.get("/api/history/balances").await.ok()["balances"], json!([]));
    assert_eq!(ana.get("/api/history/plays.csv").await.text.lines().count(), 1);
    assert_eq!(ana.get("/api/history/night-plays.csv").await.text.lines().count(), 7);
    let plays = ana.get("/api/history/night-plays").await.ok();
    assert_eq!(each(&plays["plays"], "rake"), json!([0, 0, 0, 0, 0, 0]));
    assert_eq!(plays["plays"][0]["balance_after"], ended["people"][0]["cashed_out"]);
    assert_eq!(ana.get(&night.path("/plays")).await.ok(), plays);
}

#[tokio::test]
async fn an_empty_wallet_is_no_bar_and_a_nights_stack_does_not_count_against_a_refill() {
    let app = TestApp::with("admins = 'boss'").await;
    let (ana, boss) = (app.guest("Ana").await, app.program("boss").await);
    let night = Night::plan(&ana, json!({})).await;
    let take = json!({"way": "take", "amount": 5000, "reason": "Test"});
    boss.post(&format!("/api/players/{}/adjust", night.guest("Ana").await), take).await.ok();
    let seated = night.sit(&ana, 2000).await;
    assert_eq!((&seated["chips"], &seated["refill"]), (&json!(0), &json!(1000)));
    assert_eq!(ana.get("/api/tables").await.ok()["tables"], json!([]));
    let ledger = format!("/api/tables/{}/ledger", seated["table"]["id"].as_str().unwrap());
    assert_eq!(ana.get(&ledger).await.ok()["people"][0]["bought_in"], 2000);
}

#[tokio::test]
async fn uno_and_blackjack_seat_ten_under_the_gogobee_bank() {
    let app =
        TestApp::with("bank = 'gogobee'\ningest_token = 'secret'\nmatrix_server = 'example.org'")
            .await;
    let mut players = Vec::new();
    for number in 0..10 {
        players.push(app.program(&format!("p{number}")).await);
    }
    for game in [pete_shared::games::Game::Uno, pete_shared::games::Game::Blackjack] {
        let terms = json!({"game": game, "tier": game.offer().tiers[0].key, "seats": 10});
        let (night, moves) =
            (Night::plan(&players[0], terms).await, format!("/api/games/{}/move", game.key()));
        for player in &players {
            player.post(&night.path("/sit"), json!({})).await.ok();
        }
        night.order("start").await;
        for player in players.iter().filter(|_| game.key() == "blackjack") {
            let amount = player.state().await["view"]["min_bet"].clone();
            player.post(&moves, json!({"kind": "bet", "amount": amount})).await.ok();
        }
        players[0].post(&moves, json!({"kind": "deal"})).await;
        night.order("end").await;
        for player in &players {
            player.post(&moves, json!({"kind": "away"})).await;
        }
        sweep(&app).await;
        let ended = night.read().await;
        assert_eq!(
            (&ended["status"], each(&ended["people"], "hands")),
            (&json!("ended"), json!(vec![1; 10]))
        );
        assert_eq!(players[0].chips().await, 0);
    }
}

#[tokio::test]
async fn a_night_ends_once_its_impounded_table_is_settled() {
    let app = TestApp::with("admins = 'boss'").await;
    let ([ana, bo], boss) = (guests(&app, ["Ana", "Bo"]).await, app.program("boss").await);
    let night = Night::plan(&ana, json!({"bots": 1})).await;
    night.sit(&ana, 1000).await;
    let table = night.sit(&bo, 700).await["table"]["id"].as_str().unwrap().to_owned();
    night.order("start").await;
    ana.play("deal").await;
    boss.post(&format!("/api/tables/{table}/impound"), json!({})).await.ok();
    assert_eq!(night.order("end").await["status"], "running");
    boss.post(&format!("/api/tables/{table}/settle"), json!({})).await.ok();
    sweep(&app).await;
    let ended = night.read().await;
    assert_eq!(
        (&ended["status"], each(&ended["people"], "cashed_out")),
        (&json!("ended"), json!([1000, 700]))
    );
    assert_eq!(ana.chips().await, 5000);
}

#[tokio::test]
async fn the_audit_finds_a_nights_ledger_or_season_that_has_been_tampered_with() {
    let app = TestApp::start().await;
    let [ana, bo] = guests(&app, ["Ana", "Bo"]).await;
    let night = Club::found(&ana, json!({})).await.plan(json!({})).await;
    short_evening(&night, [&ana, &bo]).await;
    for (table, column, only, fault) in [
        ("night_ledger", "amount", "reason = 'sit'", "is over, but its account holds 2"),
        ("night_ledger", "amount", "reason = 'get_up'", "that no play explains"),
        ("season_standings", "net", "nights = 1", "season differs from its nights"),
        ("plays", "house_win", "hand_no = 1", "is in the casino's books"),
    ] {
        let add = |by: i64| format!("UPDATE {table} SET {column} = {column} + ({by}) WHERE {only}");
        app.books.execute(&add(1)).await;
        let faults = app.audit().await.faults;
        assert!(faults.iter().any(|found| found.contains(fault)), "{fault}: {faults:?}");
        app.books.execute(&add(-1)).await;
    }
}
