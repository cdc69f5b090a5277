use pete_shared::protocol::WalletChange;

use super::*;

async fn answer(bot: &User, request: &Value, verdict: Value) -> Value {
    bot.post(SETTLED, merged(request.clone(), verdict)).await.ok()["state"].clone()
}

async fn funded(app: &TestApp, bot: &User, name: &str, amount: i64) -> User {
    let player = app.program(name).await;
    let request = ask(&player, "buyin", amount).await;
    bot.post(CLAIM, request.clone()).await.ok();
    assert_eq!(answer(bot, &request, json!({"ok": true})).await, "funded");
    player
}

#[tokio::test]
async fn a_buy_in_is_pushed_live_and_the_first_verdict_wins() {
    let (app, bot) = open("").await;
    let ana = app.program("Ana").await;
    let mut socket = ana.socket(Wire::Bincode, "/ws").await;
    let request = ask(&ana, "buyin", 700).await;
    let row = json!({"matrix_user": "@ana:example.org", "kind": "buyin", "amount": 700, "state": "requested"});
    assert_eq!(bot.get(PENDING).await.ok(), json!([merged(row, request.clone())]));
    assert_eq!(request["guid"].as_str().unwrap().len(), 32);
    assert_eq!(answer(&bot, &request, json!({"ok": true})).await, "requested");

    assert_eq!(bot.post(CLAIM, request.clone()).await.ok()["state"], "claimed");
    let told = socket.through(|told| told["cage"]["requests"][0]["state"] == "claimed").await;
    assert_eq!(told.last().unwrap()["pending"], 700);
    for ok in [true, true, false] {
        assert_eq!(
            answer(&bot, &request, json!({"ok": ok, "balance_after": -2.5})).await,
            "funded"
        );
    }
    socket.through(|told| told["chips"] == 700 && told["pending"] == 0).await;
    assert_eq!(bot.post(CLAIM, request).await.ok()["state"], "funded");
    assert_eq!((bot.get(PENDING).await.ok(), ana.chips().await), (json!([]), 700));
    app.refuses("not_found", bot.post(CLAIM, json!({"guid": "x"}))).await;
    app.refuses("invalid", bot.post(SETTLED, json!({"guid": "x", "ok": true}))).await;
}

#[tokio::test]
async fn a_refusal_is_told_in_words_and_a_cash_outs_chips_come_back() {
    let (app, bot) = open("").await;
    let ana = funded(&app, &bot, "ana", 500).await;
    for (kind, reason, words) in [
        ("buyin", "insufficient_funds", "You do not have enough euros."),
        ("cashout", "unknown_kind", "gogobee did not understand the request. The chips came back."),
    ] {
        let request = ask(&ana, kind, 200).await;
        bot.post(CLAIM, request.clone()).await.ok();
        app.refuses("conflict", ana.post(&at_cage(&request, "cancel"), json!({}))).await;
        // Go leaves a false `ok` out.
        assert_eq!(answer(&bot, &request, json!({ "reason": reason })).await, "rejected");
        let state = ana.state().await;
        assert_eq!(state["cage"]["requests"][0]["progress"], words);
        assert_eq!(state["chips"], 500);
    }
    let request = ask(&ana, "cashout", 500).await;
    let (bo, cancel) = (app.program("bo").await, at_cage(&request, "cancel"));
    app.refuses("not_found", bo.post(&cancel, json!({}))).await;
    assert_eq!(
        (ana.chips().await, &ana.post(&cancel, json!({})).await.ok()["chips"]),
        (0, &json!(500))
    );
    assert_eq!(bot.post(CLAIM, request).await.ok()["state"], "expired");
}

#[tokio::test]
async fn the_cage_refuses_what_it_must() {
    let (app, bot) = open("").await;
    let ana = funded(&app, &bot, "ana", 6000).await;
    ask(&ana, "buyin", 3000).await;
    for (kind, amount) in [("buyin", 1001), ("buyin", 0), ("buyin", -1), ("cashout", 6001)] {
        app.refuses(
            "invalid",
            ana.post(&format!("/api/games/{kind}"), json!({ "amount": amount })),
        )
        .await;
    }
    ask(&ana, "buyin", 1000).await;
    ana.open_table(json!({})).await;
    app.refuses("conflict", ana.post("/api/games/cashout", json!({"amount": 1}))).await;

    let (house, _) = open_with("matrix_server = 'example.org'").await;
    let bo = house.program("bo").await;
    house.refuses("forbidden", bo.post("/api/games/cashout", json!({"amount": 1}))).await;
}

#[tokio::test]
async fn new_requests_come_first_and_a_claimed_one_only_ends_with_a_verdict() {
    let (app, bot) = open("").await;
    let (ana, boss) = (app.program("ana").await, app.program("boss").await);
    let offered = async || each(&bot.get(PENDING).await.ok(), "amount");
    let stuck = ask(&ana, "buyin", 99).await;
    bot.post(CLAIM, stuck.clone()).await.ok();
    let first_claim = boss.get("/api/cage/unanswered").await.ok();
    app.pass(seconds(89)).await;
    bot.post(CLAIM, stuck.clone()).await.ok();
    app.pass(seconds(89)).await;
    assert_eq!(offered().await, json!([]));
    let lapsing = ask(&ana, "buyin", 1).await;
    app.pass(seconds(1)).await;
    assert_eq!(offered().await, json!([1, 99]));
    for amount in 2..=51 {
        ask(&ana, "buyin", amount).await;
    }
    assert_eq!(offered().await, json!((1..=50).collect::<Vec<_>>()));

    app.world.advance(seconds(600));
    assert_eq!(bot.post(CLAIM, lapsing).await.ok()["state"], "expired");
    assert_eq!(offered().await, json!([99]));
    for _ in 0..3 {
        app.pass(seconds(1)).await;
    }
    assert_eq!(ana.state().await["pending"], 99);
    assert_eq!(boss.get("/api/cage/unanswered").await.ok(), first_claim);
    let decide = at_cage(&stuck, "decide");
    app.refuses("forbidden", ana.post(&decide, json!({"ok": true}))).await;
    boss.post(&decide, json!({"ok": true})).await.ok();
    app.refuses("conflict", boss.post(&decide, json!({"ok": false}))).await;
    assert_eq!(ana.chips().await, 99);
}

#[tokio::test]
async fn an_idle_wallet_is_cashed_out_unless_its_owner_is_in_a_game() {
    let (app, bot) = open("idle_seconds = 100").await;
    let (ana, bo) = (funded(&app, &bot, "ana", 800).await, funded(&app, &bot, "bo", 900).await);
    bo.open_table(json!({})).await;
    app.pass(seconds(99)).await;
    bo.post(SAY, json!({"body": "still here"})).await.ok();
    assert_eq!(ana.chips().await, 800);
    app.pass(seconds(1)).await;
    assert_eq!((ana.chips().await, bo.chips().await), (0, 400));
    bo.post(LEAVE, json!({})).await.ok();
    app.pass(seconds(99)).await;
    assert_eq!(each(&bot.get(PENDING).await.ok(), "amount"), json!([800]));
    app.pass(seconds(1)).await;
    assert_eq!(each(&bot.get(PENDING).await.ok(), "amount"), json!([800, 900]));
}

#[tokio::test]
async fn an_idle_cash_out_is_told_and_so_is_its_refusal() {
    let (app, bot) = open("idle_seconds = 100").await;
    let ana = funded(&app, &bot, "ana", 800).await;
    ask(&ana, "cashout", 100).await;
    app.pass(seconds(100)).await;
    let request = json!({"guid": ana.state().await["cage"]["requests"][0]["guid"]});
    bot.post(CLAIM, request.clone()).await.ok();
    answer(&bot, &request, json!({"reason": "insufficient_funds"})).await;
    let state = ana.state().await;
    assert_eq!(
        state["cage"]["requests"][1]["progress"],
        "gogobee refused it. The chips came back."
    );
    let changes: Vec<WalletChange> = serde_json::from_value(state["changes"].clone()).unwrap();
    assert_eq!(
        Vec::from_iter(changes.iter().map(|change| (change.amount.0, change.to_string()))),
        [
            (700, "A cash-out did not go through, so 700 chips came back to your wallet.".into()),
            (
                -700,
                "Your wallet was idle, so its 700 chips went to the cage to be paid in euros."
                    .into()
            ),
        ]
    );
}

#[tokio::test]
async fn the_state_and_the_refusal_give_the_same_true_reason() {
    let (app, bot) = open("").await;
    let (ana, boss) = (funded(&app, &bot, "ana", 600).await, app.program("boss").await);
    let says = async |who: &User, kind: &str, code: &str, why: &str| {
        let route = format!("/api/games/{kind}");
        let refusal = app.refuses(code, who.post(&route, json!({"amount": 1}))).await;
        let field = if kind == "buyin" { "buy_limit" } else { "no_cashout" };
        assert_eq!([&refusal.body["error"], &who.state().await["cage"][field]], [why; 2]);
    };
    says(&boss, "cashout", "invalid", "Your wallet is empty.").await;
    let waiting = ask(&ana, "buyin", 9400).await;
    let full = "A wallet can be bought up to 10,000 chips. Yours holds 600 and is waiting for \
                9,400 more, so you may buy no more.";
    says(&ana, "buyin", "invalid", full).await;
    let cancel = at_cage(&waiting, "cancel");
    ana.post(&cancel, json!({})).await.ok();
    let again = app.refuses("conflict", ana.post(&cancel, json!({}))).await;
    assert_eq!(again.body["error"], "That request cannot be cancelled now. You cancelled it.");

    ana.post("/api/games/hangman/start", json!({"bet": 10, "tier": "easy"})).await.ok();
    says(&ana, "cashout", "conflict", "Finish your round of Hangman before you cash out.").await;
    ana.post("/api/games/hangman/leave", json!({})).await.ok();
    let table = ana.open_table(json!({})).await;
    says(&ana, "cashout", "conflict", "You can cash out once you have left your table.").await;
    boss.post(&format!("/api/tables/{table}/impound"), json!({})).await.ok();
    let frozen = "Your table is frozen. You can cash out once an admin has settled it.";
    says(&ana, "cashout", "conflict", frozen).await;
    boss.post(&format!("/api/tables/{table}/settle"), json!({})).await.ok();

    boss.post("/api/players/1/ban", json!({"banned": true, "reason": "Rude"})).await.ok();
    let banned = "An admin has banned you. You can still get up and cash out.";
    says(&ana, "buyin", "forbidden", banned).await;
    let cage = &ana.state().await["cage"];
    assert_eq!((&cage["may_buy"], &cage["no_cashout"]), (&json!(0), &Value::Null));
}

#[tokio::test]
async fn players_hear_when_gogobee_stops_polling_and_when_it_is_back() {
    let (app, bot) = open("").await;
    bot.get(PENDING).await.ok();
    let mut socket = app.program("ana").await.socket(Wire::Json, "/ws").await;
    assert_eq!(socket.expect("sync").await["cage"]["unattended"], false);
    app.pass(seconds(31)).await;
    assert_eq!(socket.expect("sync").await["cage"]["unattended"], true);
    bot.get(PENDING).await.ok();
    app.pass(seconds(1)).await;
    assert_eq!(socket.expect("sync").await["cage"]["unattended"], false);
}

#[tokio::test]
async fn the_audit_names_a_request_that_differs_from_its_entries() {
    let (app, bot) = open("").await;
    ask(&funded(&app, &bot, "ana", 500).await, "cashout", 200).await;
    app.books.execute("UPDATE escrow SET amount = amount + 1").await;
    let faults = app.audit().await.faults;
    app.books.execute("UPDATE escrow SET amount = amount - 1").await;
    assert_eq!(
        faults,
        [
            "escrow holds 200, and the open cash-outs come to 201",
            "CashOut from wallet:1 to escrow differs from the cage's requests by -1",
            "BuyIn from outside to wallet:1 differs from the cage's requests by -1",
        ]
    );
}

#[tokio::test]
async fn the_admin_page_decides_a_claimed_request_and_records_it() {
    let (app, bot) = open("").await;
    let (ana, boss) = (app.program("ana").await, app.program("boss").await);
    let request = ask(&ana, "buyin", 300).await;
    bot.post(CLAIM, request.clone()).await.ok();
    let guid = request["guid"].as_str().unwrap();
    assert!(boss.get("/admin").await.text.contains(guid));
    let form = format!("act=moved&guid={guid}");
    assert_eq!(boss.send(reqwest::Method::POST, "/admin", &form).await.status, 303);
    assert_eq!(ana.chips().await, 300);
    assert!(!boss.get("/admin").await.text.contains(guid));
    assert!(boss.get("/admin/acts").await.text.contains(guid));
}

#[tokio::test]
async fn a_verdict_against_the_first_changes_nothing_and_is_recorded() {
    let (app, bot) = open("").await;
    let (ana, boss) = (app.program("ana").await, app.program("boss").await);
    let (by_hand, funded) = (ask(&ana, "buyin", 5).await, ask(&ana, "buyin", 7).await);
    for request in [&by_hand, &funded] {
        bot.post(CLAIM, request.clone()).await.ok();
    }
    boss.post(&at_cage(&by_hand, "decide"), json!({"ok": false})).await.ok();
    for (request, ok) in [
        (&funded, true),
        (&funded, true),
        (&by_hand, false),
        (&by_hand, true),
        (&by_hand, true),
        (&funded, false),
    ] {
        bot.post(SETTLED, merged(request.clone(), json!({ "ok": ok }))).await.ok();
    }
    let listed = boss.get("/api/cage/contradictions").await.ok();
    assert_eq!(each(&listed, "about"), json!(["Buy-in of 7", "Buy-in of 5"]));
    assert_eq!(each(&listed, "verdict"), json!(["They did not move", "They moved"]));
    assert_eq!(ana.chips().await, 7);
}

#[tokio::test]
async fn every_request_can_be_found() {
    let (app, _) = open("").await;
    let ana = app.program("ana").await;
    for amount in 1..=60 {
        let request = ask(&ana, "buyin", amount).await;
        if amount > 30 {
            ana.post(&at_cage(&request, "cancel"), json!({})).await.ok();
        }
    }
    let latest = Value::from_iter((1..=30).rev().chain((41..=60).rev()));
    assert_eq!(each(&ana.state().await["cage"]["requests"], "amount"), latest);
    let first = ana.get("/api/cage/requests").await.ok();
    assert_eq!(each(&first["requests"], "amount"), Value::from_iter((11..=60).rev()));
    let rest = format!("/api/cage/requests?before={}", first["older"].as_str().unwrap());
    let second = ana.get(&rest).await.ok();
    assert_eq!(
        (each(&second["requests"], "amount"), &second["older"]),
        (Value::from_iter((1..=10).rev()), &Value::Null)
    );
    assert_eq!(app.program("bo").await.get(&rest).await.ok()["requests"], json!([]));
}

#[tokio::test]
async fn a_players_funds_are_gogobees_latest_word_less_their_open_buy_ins() {
    let (app, bot) = open("").await;
    let ana = app.program("ana").await;
    let funds = async || ana.get("/api/cage/funds").await.ok()["euro"].clone();
    assert_eq!(funds().await, Value::Null);
    bot.post(DETAIL, json!({"players": [{"localpart": "ana", "token": "t", "balance": 90.5}]}))
        .await
        .ok();
    let request = ask(&ana, "buyin", 100).await;
    assert_eq!(funds().await, -9.5);
    bot.post(CLAIM, request.clone()).await.ok();
    bot.post(SETTLED, merged(request, json!({"ok": true, "balance_after": -8}))).await.ok();
    assert_eq!(funds().await, -8);
    app.pass(seconds(1)).await;
    bot.post(ROSTER, game()).await.ok();
    assert_eq!(funds().await, 731.25);
}

#[tokio::test]
async fn bots_are_never_gentle_with_euros() {
    let (app, bot) = open("").await;
    let ana = funded(&app, &bot, "Ana", 700).await;
    let table = format!("/api/tables/{}", ana.open_table(json!({"bots": 1})).await);
    let (host, order) = (format!("{table}/host"), json!({"kind": "gentle", "on": true}));
    assert!(app.refuses("forbidden", ana.post(&host, order)).await.text.contains("euros"));
    let bots = ana.get(&format!("{table}/bots")).await.ok();
    assert_eq!(bots, json!({"gentle": false, "may_be_gentle": false}));
}
