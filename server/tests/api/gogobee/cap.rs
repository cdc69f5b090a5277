use super::*;

const CAP: &str = "daily_house_win = 2000";
const ANA_REACHES_THE_CAP: &str = "DELETE FROM house_wins;
    INSERT INTO house_wins SELECT 1, MAX(created_at - created_at % 86400000), 2000 FROM plays";

async fn play_out(players: &[&User]) {
    while players[0].state().await["view"]["phase"] == "betting" {
        for player in players {
            let view = player.state().await["view"].clone();
            if view["to_act"] == view["your_seat"] {
                player.play(passive_move(&view)).await;
            }
        }
    }
}

#[tokio::test]
async fn a_win_from_bots_counts_and_the_cap_bars_their_tables_until_midnight() {
    let app = TestApp::with("daily_house_win = 1").await;
    // One newcomer after another plays a hand, until one of them wins it.
    let (ana, state) = loop {
        let ana = app.guest("Ana").await;
        ana.open_table(json!({"bots": 1})).await;
        ana.play("deal").await;
        play_out(&[&ana]).await;
        let state = ana.state().await;
        let won = number(&state["view"]["stack"]) - 500;
        let counted = app.books.numbers("SELECT house_win FROM plays ORDER BY id").await;
        assert_eq!((counted.last(), state["capped"].is_string()), (Some(&won), won > 0));
        if won > 0 {
            break (ana, state);
        }
    };
    let refusal = app.refuses("forbidden", ana.post(MOVE, json!({"kind": "deal"}))).await;
    assert_eq!(refusal.body["error"], state["capped"]);

    ana.post(LEAVE, json!({})).await.ok();
    app.refuses("forbidden", ana.post(SIT, json!({"tier": "low", "buyin": 500, "bots": 1}))).await;
    ana.post("/api/games/slots/start", json!({"bet": 10})).await.ok();
    app.pass(Duration::from_hours(12)).await;
    ana.open_table(json!({"bots": 1})).await;
}

#[tokio::test]
async fn people_alone_are_not_capped() {
    let app = TestApp::with(CAP).await;
    let pair = HeadsUp::dealt(&app.site).await;
    pair.check_down().await;
    assert_eq!(app.books.numbers("SELECT house_win FROM plays").await, [0, 0]);
    app.books.execute(ANA_REACHES_THE_CAP).await;
    assert_eq!(pair.ana.play("deal").await["view"]["phase"], "betting");
}

#[tokio::test]
async fn an_automatic_deal_sits_a_capped_player_out() {
    let app = TestApp::with(CAP).await;
    let (ana, bo, cy) = (app.guest("Ana").await, app.guest("Bo").await, app.guest("Cy").await);
    let table = ana.open_table(json!({"seats": 4, "bots": 1, "auto_deal": true})).await;
    bo.join(&table, 1000).await;
    cy.join(&table, 1000).await;
    ana.play("deal").await;
    play_out(&[&ana, &bo, &cy]).await;
    app.books.execute(ANA_REACHES_THE_CAP).await;

    let mut socket = ana.socket(Wire::Json, "/ws").await;
    app.pass(seconds(60)).await;
    let dealt =
        socket.through(|told| told["type"] == "frame" && told["view"]["hand_no"] == 2).await;
    assert_eq!(dealt.last().unwrap()["table"]["you"]["away"], true);
    play_out(&[&bo, &cy]).await;
    assert_eq!(
        app.books.numbers("SELECT player_id FROM plays WHERE hand_no = 2 ORDER BY 1").await,
        [2, 3]
    );
    app.refuses("forbidden", ana.post(MOVE, json!({"kind": "back"}))).await;
}
