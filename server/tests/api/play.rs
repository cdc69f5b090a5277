//! Whole hands through each door, and where the chips end up.

use crate::support::*;

#[tokio::test]
async fn the_state_has_its_published_shape() {
    let app = TestApp::start().await;
    let ana = app.program("ana").await;
    let outside = json!({"chips": 5000, "pending": 0, "refill": 0, "game": null, "table": null,
        "view": null, "events": [], "round": null, "cage": null, "capped": null,
        "daily_limit": null, "banned": false, "changes": [], "tournaments": [],
        "allowance": {"left": 1000, "renews_ms": 20_001 * 86_400_000_i64}});
    let state = ana.state().await;
    assert_eq!(state["next_commitment"].as_str().unwrap().len(), 64);
    assert_eq!(merged(outside, json!({"next_commitment": state["next_commitment"]})), state);

    let state = ana.post(SIT, json!({"tier": "low", "buyin": 500, "bots": 1})).await.ok();
    assert_eq!(merged(state.clone(), json!({"chips": 4500, "game": "holdem"})), state);
    let table = json!({"status": "open", "version": 1, "decision": 0, "deadline_ms": null});
    let view = json!({"your_seat": 0, "phase": "handover", "hand_no": 0, "button": null,
        "street": "preflop", "board": [], "pot": 0, "to_act": null, "stack": 500, "bought_in": 500,
        "rake": 0, "owed": 0, "can_check": false, "can_raise": false, "min_raise": 0,
        "max_raise": 0, "side": [], "max_topup": 500});
    let seat = json!({"name": "ana", "bot": false, "stack": 500, "bet": 0, "state": "out",
        "cards": [], "pos": null, "won": 0});
    let seats = &state["view"]["seats"];
    for (found, fields) in [(&state["table"], table), (&state["view"], view), (&seats[0], seat)] {
        assert_eq!(&merged(found.clone(), fields), found);
    }
    assert_eq!(each(seats, "bot"), json!([false, true]));
}

#[tokio::test]
async fn a_hand_by_rest_keeps_cards_private_and_pays_the_wallets() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let (ana, bo) = (pair.ana.state().await, pair.bo.state().await);
    let watched = app.visitor().get(&format!("/api/tables/{}", pair.table)).await.ok();
    for (own, seat, other) in [(&ana, 0, &bo), (&bo, 1, &ana)] {
        let cards = own["view"]["seats"][seat]["cards"].as_array().unwrap();
        assert_eq!(cards.len(), 2);
        for card in cards.iter().map(Value::to_string) {
            assert!(!format!("{other}{watched}").contains(&card), "{card} was shown");
        }
    }

    pair.turn().await.0.post(MOVE, json!({"kind": "raise", "to": 100})).await.ok();
    pair.check_down().await;
    let won = each(&pair.ana.state().await["view"]["seats"], "won");
    let won = [number(&won[0]), number(&won[1])];
    assert_eq!(won[0] + won[1], 190, "the pot of 200, less a rake of 5%");
    let wallets = won.map(|won| 4900 + won);
    for (player, wallet) in [&pair.ana, &pair.bo].into_iter().zip(wallets) {
        let state = player.post(LEAVE, json!({})).await.ok();
        assert_eq!((&state["chips"], &state["table"]), (&json!(wallet), &Value::Null));
    }
    let column = async |sql| app.books.numbers(sql).await;
    assert_eq!(column("SELECT bet_amount FROM plays").await, [100, 100]);
    assert_eq!(column("SELECT winnings FROM plays ORDER BY player_id").await, won);
    assert_eq!(column("SELECT balance_after FROM plays ORDER BY player_id").await, wallets);
    assert_eq!(column("SELECT SUM(rake) FROM plays").await, [10]);
}

#[tokio::test]
async fn a_hand_by_json_socket() {
    hand_by_socket(Wire::Json).await;
}

#[tokio::test]
async fn a_hand_by_bincode_socket() {
    hand_by_socket(Wire::Bincode).await;
}

async fn hand_by_socket(wire: Wire) {
    let app = TestApp::start().await;
    let HeadsUp { ana, bo, table } = HeadsUp::seated(&app.site, json!({})).await;
    let mut sockets = [
        ana.socket(wire, "/ws").await,
        bo.socket(wire, "/ws").await,
        app.visitor().socket(wire, &format!("/ws?table={table}")).await,
    ];
    let mut heard: [Vec<Value>; 3] = Default::default();
    let (mut actor, mut kind) = (0, "deal");
    for version in 3..=11 {
        let id = format!("step {version}");
        let command = json!({"id": id, "action": "move", "game": "holdem", "kind": kind});
        let is_step = |said: &Value| said["type"] == "frame" && said["table"]["version"] == version;
        let mut answer = sockets[actor].command(command).await;
        assert_eq!(answer.pop().unwrap(), json!({"type": "ack", "id": id}));
        assert!(answer.iter().any(is_step), "the frame comes before the ack");
        heard[actor].extend(answer);
        for viewer in (0..3).filter(|viewer| *viewer != actor) {
            heard[viewer].extend(sockets[viewer].through(is_step).await);
        }
        if let Some(next) = heard[2].last().unwrap()["view"]["to_act"].as_u64() {
            actor = next as usize;
            kind = passive_move(&heard[actor].iter().rfind(|said| is_step(said)).unwrap()["view"]);
        }
    }
    let showdown = heard[2].last().unwrap()["view"].clone();
    assert_eq!(showdown["phase"], "handover");
    for (viewer, heard) in heard.iter().enumerate() {
        assert_eq!(heard[0]["type"], "hello");
        let early = heard.iter().filter(|said| said["table"]["version"] != 11);
        let early: String = early.map(Value::to_string).collect();
        for (seat, player) in [&ana, &bo].into_iter().enumerate() {
            let cards = player.state().await["view"]["seats"][seat]["cards"].clone();
            for card in [&cards[0], &cards[1]] {
                assert_eq!(early.contains(&card.to_string()), seat == viewer, "{card} to {viewer}");
            }
        }
    }
    for (seat, socket) in sockets.iter_mut().take(2).enumerate() {
        let answer = socket.command(json!({"action": "get_up", "game": "holdem"})).await;
        let sync = answer.iter().rfind(|said| said["type"] == "sync").unwrap();
        assert_eq!(sync["chips"], 4500 + number(&showdown["seats"][seat]["stack"]));
    }
}

#[tokio::test]
async fn a_refill_counts_table_chips_and_can_be_taken_in_parts() {
    const REFILL: &str = "/api/games/refill";
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({"tier": "high", "buyin": 5000})).await;
    assert_eq!(pair.ana.chips().await, 0);
    app.refuses("conflict", pair.ana.post(REFILL, json!({}))).await;

    pair.ana.play("deal").await;
    let (loser, winner) = pair.turn().await;
    loser.post(MOVE, json!({"kind": "raise", "to": 4400})).await.ok();
    winner.play("shove").await;
    assert_eq!(loser.play("fold").await["refill"], 400);
    assert_eq!(loser.post(REFILL, json!({})).await.ok()["chips"], 400);

    winner.play("deal").await;
    winner.play("shove").await;
    assert_eq!(loser.play("fold").await["view"]["stack"], 550);
    assert_eq!(loser.post(REFILL, json!({})).await.ok()["chips"], 450);
}

#[tokio::test]
async fn a_top_up_and_a_fold_to_leave_are_taken_during_a_hand() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let queued = pair.bo.post(MOVE, json!({"kind": "topup", "amount": 5})).await.ok();
    let most = 1000 - number(&queued["view"]["stack"]) - 5;
    let shown = json!({"max_topup": 0, "queued_topup": 5, "max_queued_topup": most});
    assert_eq!(merged(queued["view"].clone(), shown), queued["view"]);
    let home = pair.bo.play("fold_and_leave").await;
    assert_eq!((&home["table"], &home["chips"]), (&Value::Null, &json!(4995)));
}
