//! Nights of UNO for points.

use super::*;

async fn plan(host: &User, terms: Value) -> Night {
    let usual = json!({"game": "uno", "seats": 8, "rules": {"stacking": true, "play_to": 500}});
    let night = host.post("/api/nights", merged(usual, terms)).await.ok();
    Night { id: night["id"].as_str().unwrap().to_owned(), host: host.clone() }
}

async fn seat(night: &Night, users: &[User]) -> UnoTable {
    for user in users {
        user.send(reqwest::Method::POST, &night.path("/sit"), "").await.ok();
    }
    night.order("start").await;
    UnoTable(users.to_vec())
}

#[tokio::test]
async fn eight_play_to_the_total_and_the_results_and_the_season_count_it() {
    let app = TestApp::start().await;
    let users = guests(&app, ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]).await;
    let club = Club::found(&users[0], json!({})).await;
    let night = plan(&users[0], json!({"club": club.id})).await;
    let table = seat(&night, &users).await;
    app.refuses("invalid", table.send(0, json!({"kind": "topup", "amount": 5}))).await;

    let mut view = table.play_hand().await;
    while view["game_over"] == false {
        view = table.play_hand().await;
    }
    let (scores, winner) = (each(&view["seats"], "score"), view["winner_name"].clone());
    let best = scores[number(&view["winner"]) as usize].clone();
    assert!(number(&best) >= 500 && view["pot"] == 0 && view["ante"] == 0, "{view}");
    let waiting = table.state(3).await;
    assert_eq!(waiting["table"]["deadline_ms"], Value::Null, "the rematch waits to be dealt");
    assert!(waiting["table"]["hindrance"].is_null());
    assert_eq!(each(&waiting["view"]["seats"], "score"), scores);

    let replay = format!(
        "/api/tables/{}/hands/{}",
        waiting["table"]["id"].as_str().unwrap(),
        view["hand_no"]
    );
    let events = users[1].get(&replay).await.ok()["events"].clone();
    assert_eq!(events.as_array().unwrap().last().unwrap()["sheet"], view["sheet"]);

    let ended = night.order("end").await;
    let first = &ended["people"][0];
    assert_eq!((&ended["status"], &ended["stakes"]), (&json!("ended"), &json!("first to 500")));
    assert_eq!([&ended["podium"][0], &first["name"]], [&winner, &winner]);
    assert_eq!(json!([first["score"], first["games_won"], first["rank"]]), json!([best, 1, 1]));
    let sum = |list: Value| list.as_array().unwrap().iter().map(number).sum::<i64>();
    assert_eq!(sum(each(&ended["people"], "score")), sum(scores));
    assert_eq!(sum(each(&ended["people"], "hands_won")), number(&view["hand_no"]));
    assert_eq!((&ended["payments"], &ended["biggest_pot"]), (&json!([]), &Value::Null));
    let sheet = users[0].get(&night.path("/ledger.csv")).await.text;
    assert!(sheet.contains(&format!("{},1,{best},", winner.as_str().unwrap())), "{sheet}");

    let page = club.read().await;
    let standings = &page["season"]["standings"];
    assert_eq!(each(standings, "nights"), json!([1; 8].to_vec()));
    assert_eq!((&standings[0]["name"], &standings[0]["games_won"]), (&winner, &json!(1)));
    assert!(number(&standings[0]["points"]) > number(&standings[1]["points"]));
    assert_eq!(
        (&page["nights"][0]["winner"], &page["nights"][0]["tier"]),
        (&winner, &json!("points"))
    );
    assert_eq!(users[0].chips().await, 5000);
}

#[tokio::test]
async fn a_deal_starts_the_rematch_under_the_rules_that_a_host_has_chosen_since() {
    let app = TestApp::start().await;
    let users = guests(&app, ["Ana", "Bo"]).await;
    let night = plan(&users[0], json!({"seats": 2, "rules": {"play_to": 1}})).await;
    let table = seat(&night, &users).await;
    assert_eq!(table.play_hand().await["game_over"], true);

    let change =
        |rules: Value| night.order_by(&users[0], json!({"kind": "change", "rules": rules}));
    app.refuses("conflict", change(json!({"stacking": true}))).await;
    let changed = change(json!({"no_mercy": true, "play_to": 250})).await.ok();
    assert_eq!(changed["stakes"], "first to 250");
    let view = &table.send(1, json!({"kind": "deal"})).await.ok()["view"];
    assert_eq!(each(&view["seats"], "score"), json!([0, 0]));
    assert_eq!((&view["deck"], &view["game_over"]), (&json!(168 - 15), &json!(false)));
}

#[tokio::test]
async fn only_a_game_for_points_goes_without_a_tier() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    for (terms, why) in [
        (json!({"rules": {"stacking": true}}), "tier"),
        (json!({"tier": "points"}), "tier"),
        (json!({"tier": "grand", "rules": {"play_to": 500}}), "tier"),
        (json!({"rules": {"play_to": 0}}), "total"),
        (json!({"rules": {"play_to": "lots"}}), "lots"),
        (json!({"rules": {"play_to": 9, "challenge": true, "no_mercy": true}}), "No Mercy"),
        (json!({"game": "blackjack", "rules": {"play_to": 500}}), "play_to"),
    ] {
        let plan = ana.post("/api/nights", merged(json!({"game": "uno"}), terms));
        let refusal = app.refuses("invalid", plan).await;
        assert!(refusal.text.contains(why), "{refusal:#?}");
    }
    let night = plan(&ana, json!({"tier": "nm-full", "bots": 2, "rules": {"play_to": 9}})).await;
    let view = &night.sit(&ana, 1000).await["view"];
    assert_eq!(each(&view["seats"], "stack"), json!([0; 8].to_vec()));
    assert_eq!((&view["rules"], &view["ante"]), (&json!("no_mercy"), &json!(0)));
}
