//! Buy-ins, prizes, deals and the books.

use super::*;

#[tokio::test]
async fn a_sit_and_go_starts_when_full_and_pays_its_pool_to_the_chip() {
    let app = TestApp::start().await;
    let players = field(&app, 5).await;
    let tournament =
        Tournament::plan(&players[0], json!({"entrants": 5, "buyin": 33, "bounty": 10})).await;
    assert_eq!(tournament.read().await["entries"], json!([]));
    for (number, player) in players.iter().enumerate() {
        let state = tournament.register(player).await;
        assert_eq!((&state["chips"], state["table"].is_object()), (&json!(4967), number == 4));
    }
    let seen = tournament.read().await;
    assert_eq!(
        json!([seen["status"], seen["level"], seen["prize_pool"], seen["prizes"]]),
        json!(["running", 1, 115, [75, 40]])
    );
    app.refuses("conflict", tournament.ask(&players[1], "/register")).await;
    app.refuses("conflict", tournament.ask(&players[1], "/unregister")).await;
    app.refuses("conflict", tournament.ask(&app.guest("Late").await, "/register")).await;
    app.refuses("invalid", players[1].post(MOVE, json!({"kind": "topup", "amount": 1}))).await;

    let ended = tournament.play_down_to(0, &players).await;
    assert_eq!((&ended["status"], &ended["tables"]), (&json!("finished"), &json!([])));
    assert_eq!((sum(&ended["entries"], "prize"), sum(&ended["entries"], "bounties")), (115, 50));
    for (at, player) in players.iter().enumerate() {
        let (own, state) = (entry(&ended, at), player.state().await);
        let won = number(&own["prize"]) + number(&own["bounties"]);
        assert_eq!((number(&state["chips"]), &state["table"]), (4967 + won, &Value::Null));
        assert_eq!(notices(player).await, json!([if own["place"] == 1 { "won" } else { "out" }]));
        // Its hands are no plays of the wallet, and its result is one.
        let plays = player.get("/api/history/plays").await.ok()["plays"].clone();
        assert_eq!(json!([each(&plays, "bet"), each(&plays, "winnings")]), json!([[33], [won]]));
    }
}

#[tokio::test]
async fn a_buy_in_comes_back_before_the_start_and_meanwhile_counts_against_a_refill() {
    let app = TestApp::start().await;
    let [ana, bo]: [User; 2] = field(&app, 2).await.try_into().ok().unwrap();
    let starts_at_ms = number(&json!(pete_server::plumbing::World::now(&*app.world))) + 60_000;
    let tournament =
        Tournament::plan(&ana, json!({"buyin": 4900, "starts_at_ms": starts_at_ms})).await;
    for _ in 0..2 {
        bo.post(&tournament.path("/register"), json!({"id": "once"})).await.ok();
    }
    app.refuses("conflict", bo.post("/api/games/refill", json!({}))).await;
    app.refuses(
        "invalid",
        Tournament::plan(&ana, json!({"buyin": 101})).await.ask(&bo, "/register"),
    )
    .await;
    assert_eq!(tournament.ask(&bo, "/unregister").await.ok()["chips"], 5000);
    app.refuses("conflict", tournament.ask(&bo, "/unregister")).await;
    app.refuses("forbidden", tournament.order_by(&bo, "start")).await;

    tournament.register(&ana).await;
    app.pass(Duration::from_secs(60)).await;
    assert_eq!(
        (&tournament.read().await["status"], ana.chips().await),
        (&json!("cancelled"), 5000)
    );
}

#[tokio::test]
async fn a_deal_waits_for_a_hand_that_is_being_played_and_pays_what_the_stacks_are_worth() {
    let app = TestApp::start().await;
    let players = field(&app, 2).await;
    let terms = json!({"buyin": 500, "payouts": [70, 30], "levels": [{"small": 100, "big": 200}]});
    let tournament = Tournament::started(&players, terms).await;
    players[0].play("deal").await;
    let first = usize::from(players[0].state().await["view"]["legal"] == json!([]));
    players[first].post(MOVE, json!({"kind": "raise", "to": 400})).await.ok();
    for player in &players {
        let seen = player.post(&tournament.path("/deal"), json!({"accept": true})).await.ok();
        assert_eq!(
            (&seen["status"], each(&seen["deal"]["lines"], "amount")),
            (&json!("running"), json!([500, 500]))
        );
    }
    players[1 - first].play("fold").await;
    let ended = tournament.read().await;
    assert_eq!(
        json!([ended["status"], each(&ended["entries"], "prize")]),
        json!(["finished", [540, 460]])
    );
    assert_eq!(players[first].chips().await, 5040);
}

#[tokio::test]
async fn a_deal_among_equal_stacks_is_told_as_a_deal_and_has_no_winner() {
    let app = TestApp::start().await;
    let players = field(&app, 3).await;
    let tournament = Tournament::started(&players, json!({})).await;
    for player in &players {
        player.post(&tournament.path("/deal"), json!({})).await.ok();
    }
    assert_eq!(tournament.read().await["ended_by_deal"], true);
    let told = players[1].state().await["tournaments"][0]["notices"][0]["message"].to_string();
    assert!(told.contains("has ended in a deal. Your prize is 100."), "{told}");
    let listed = &players[0].get("/api/tournaments").await.ok()["tournaments"][0];
    assert_eq!((&listed["status"], &listed["winner"]), (&json!("finished"), &Value::Null));
}

#[tokio::test]
async fn an_admins_cancel_voids_the_running_hand_and_is_recorded() {
    let app = TestApp::with("admins = 'boss'").await;
    let (players, boss) = (field(&app, 3).await, app.program("boss").await);
    let tournament = Tournament::started(&players, json!({})).await;
    players[0].play("deal").await;
    app.refuses("forbidden", tournament.order_by(&players[1], "cancel")).await;
    app.refuses("forbidden", tournament.order_by(&boss, "pause")).await;
    assert!(boss.get("/admin").await.text.contains("Cancel this tournament"));
    let ended = tournament.order_by(&boss, "cancel").await.ok();
    assert_eq!(
        json!([ended["status"], each(&ended["entries"], "prize")]),
        json!(["cancelled", [100, 100, 100]])
    );
    assert_eq!(
        (players[2].chips().await, notices(&players[2]).await),
        (5000, json!(["cancelled"]))
    );
    assert!(boss.get("/admin/acts").await.text.contains("Cancelled a tournament"));
}

#[tokio::test]
async fn a_prize_that_bots_funded_counts_towards_the_daily_limit() {
    let app = TestApp::with("daily_house_win = 100").await;
    // One newcomer after another plays a bot, until one of them wins.
    let winner = loop {
        let players = [app.guest("Ana").await];
        let tournament = Tournament::plan(&players[0], json!({"entrants": 2, "bots": 1})).await;
        assert!(tournament.register(&players[0]).await["table"]["tournament"].is_object());
        tournament.play_down_to(0, &players).await;
        let ([ana], counted) = (
            players,
            app.books
                .numbers("SELECT house_win FROM plays WHERE table_id IS NULL ORDER BY id")
                .await,
        );
        assert_eq!(counted.last(), Some(&(ana.chips().await - 5000)));
        if ana.state().await["capped"].is_string() {
            break ana;
        }
    };
    let with_bots = Tournament::plan(&winner, json!({"bots": 1})).await;
    app.refuses("forbidden", with_bots.ask(&winner, "/register")).await;
    Tournament::plan(&winner, json!({"bots": 1, "own_chips": true})).await.register(&winner).await;
}

#[tokio::test]
async fn with_its_own_chips_it_needs_no_wallet_under_either_bank_and_ends_in_payments() {
    let app =
        TestApp::with("bank = 'gogobee'\nmatrix_server = 'example.org'\ningest_token = 'secret'")
            .await;
    let players = [app.program("ana").await, app.program("bo").await];
    let tournament =
        Tournament::started(&players, json!({"own_chips": true, "game": "omaha", "stack": 20}))
            .await;
    let ended = tournament.play_down_to(0, &players).await;
    let names = each(&ended["entries"], "name");
    assert_eq!(ended["payments"], json!([{"from": names[1], "to": names[0], "amount": 100}]));
    assert_eq!(app.books.numbers("SELECT COUNT(*) FROM ledger").await, [0]);
}

#[tokio::test]
async fn the_audit_names_a_pool_or_a_table_that_is_off() {
    let app = TestApp::start().await;
    Tournament::started(&field(&app, 3).await, json!({})).await;
    for (change, fault) in [
        (
            "accounts SET balance = balance + ? WHERE id LIKE 'pool:%'",
            "its pool differs from what it owes by 7",
        ),
        (
            "tournament_chips SET balance = balance + ?",
            "it has 3000 chips, and its account has 3007",
        ),
        ("tournament_players SET staked = staked + ?", "stakes differ from their entries by 7"),
    ] {
        app.books.execute(&format!("UPDATE {}", change.replace('?', "7"))).await;
        let faults = app.audit().await.faults;
        assert!(faults.iter().any(|found| found.contains(fault)), "{faults:?}");
        app.books.execute(&format!("UPDATE {}", change.replace('?', "(-7)"))).await;
    }
}
