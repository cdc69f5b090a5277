//! The coach's review, and bots that think or are gentle, over HTTP.

use crate::support::*;

#[tokio::test]
async fn a_review_is_for_those_who_played_and_only_after_the_hand() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let route = format!("/api/tables/{}/hands/1/review", pair.table);
    pair.ana.get(&route).await.refused("not_found");
    pair.check_down().await;
    app.visitor().get(&route).await.refused("unauthenticated");
    app.guest("Cy").await.get(&route).await.refused("forbidden");

    let (review, view) = (pair.ana.get(&route).await.ok(), pair.ana.state().await["view"].clone());
    let decisions = &review["decisions"];
    assert_eq!(each(decisions, "street"), json!(["preflop", "flop", "turn", "river"]));
    assert_eq!(each(decisions, "solved"), json!([false, false, true, true]));
    assert_eq!(decisions[3]["board"], view["board"]);
    assert_eq!(decisions[0]["cards"], view["seats"][0]["cards"]);
    assert_eq!(decisions[3]["heading"], "On the river, you checked");
    let bos = pair.bo.state().await["view"]["seats"][1]["cards"].clone();
    assert!(!review.to_string().contains(&bos[0].to_string()));
    assert_eq!(pair.bo.get(&route).await.ok()["decisions"][0]["price_percent"], 25);
}

#[tokio::test]
async fn another_variant_is_refused_and_reviews_are_rationed() {
    let app = TestApp::with("rate_limit = 20").await;
    let pair = HeadsUp::seated(&app.site, json!({"rules": {"limit": "pot"}})).await;
    pair.ana.play("deal").await;
    pair.bo.play("fold").await;
    let route = format!("/api/tables/{}/hands/1/review", pair.table);
    for _ in 0..6 {
        assert!(pair.bo.get(&route).await.refused("invalid").text.contains("no-limit hold'em"));
    }
    assert!(pair.bo.get(&route).await.refused("rate_limited").text.contains("a minute"));
    pair.ana.get(&route).await.ok();
}

#[tokio::test]
async fn a_reply_has_the_moves_of_a_bot_that_had_to_think() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    ana.open_table(json!({"bots": 1})).await;
    let mut state = ana.play("deal").await;
    while state["view"]["phase"] == "betting" || state["view"]["street"] != "river" {
        let is_over = state["view"]["phase"] != "betting";
        assert!(is_over || state["view"]["to_act"] == 0, "{state:#}");
        state = ana.play(if is_over { "deal" } else { passive_move(&state["view"]) }).await;
    }
    assert!(each(&state["events"], "kind").as_array().unwrap().contains(&json!("ended")));
}
