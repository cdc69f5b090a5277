//! UNO through the REST door.

use crate::support::*;

const SIT: &str = "/api/games/uno/sit";
const MOVE: &str = "/api/games/uno/move";

async fn dealt(app: &TestApp, terms: Value) -> [User; 2] {
    let [ana, bo] = [app.program("ana").await, app.program("bo").await];
    let terms = merged(json!({"buyin": 500, "bots": 0, "seats": 2, "auto_deal": false}), terms);
    let table = ana.post(SIT, terms).await.ok()["table"]["id"].clone();
    bo.post(SIT, json!({"table": table, "buyin": 500})).await.ok();
    let lead = ana.post(MOVE, json!({"kind": "deal"})).await.ok()["view"]["turn"].clone();
    if lead == 0 { [ana, bo] } else { [bo, ana] }
}

#[tokio::test]
async fn the_view_has_its_published_shape() {
    let app = TestApp::start().await;
    let [lead, _] = dealt(&app, json!({"tier": "nm-duel", "seven_zero": true})).await;
    let view = &lead.state().await["view"];
    let fields = json!({"phase": "play", "turn": view["your_seat"], "stack": 475, "deck": 153,
        "dir": 1, "pending": 0, "pot": 50, "ante": 25, "last_pot": 0, "winner": null,
        "outcome": null, "uno_at": [], "catchable": [], "color": view["top"]["color"],
        "rules": "no_mercy", "seven_zero": true});
    let seat = json!({"cards": 7, "uno": false, "called": false, "out": false});
    for (found, fields) in [(view, fields), (&view["seats"][0], seat)] {
        assert_eq!(&merged(found.clone(), fields), found);
    }
    for card in view["hand"].as_array().unwrap() {
        assert!(card["value"].is_string());
        assert_eq!(card["wild"], card["color"] == "wild");
    }
}

#[tokio::test]
async fn a_bad_or_outdated_play_is_refused_and_changes_nothing() {
    let app = TestApp::start().await;
    let [lead, other] = dealt(&app, json!({"tier": "duel"})).await;
    let outdated = lead.state().await["table"]["decision"].clone();
    lead.post(MOVE, json!({"kind": "catch", "seat": other.state().await["view"]["your_seat"]}))
        .await
        .ok();
    let before = lead.state().await;
    assert_eq!(before["view"]["hand"].as_array().unwrap().len(), 9);
    let late = json!({"kind": "play", "index": 0, "color": "red", "decision": outdated});
    app.refuses("conflict", lead.post(MOVE, late)).await;
    app.refuses("invalid", other.post(MOVE, json!({"kind": "draw"}))).await;
    for play in [
        json!({"kind": "play"}),
        json!({"kind": "play", "index": 9}),
        json!({"kind": "play", "index": -1}),
        json!({"kind": "play", "index": 0, "color": "mauve"}),
        json!({"kind": "catch", "seat": 200}),
        json!({"kind": "take"}),
        json!({"kind": "fold"}),
    ] {
        app.refuses("invalid", lead.post(MOVE, play)).await;
    }
    assert_eq!(lead.state().await, before);
}

#[tokio::test]
async fn a_hand_pays_its_winner_the_pot_less_the_rake_on_their_profit() {
    let app = TestApp::start().await;
    let pair = dealt(&app, json!({"tier": "table"})).await;
    for player in pair.iter().cycle() {
        let view = &player.state().await["view"];
        let play = match view["playable"].get(0) {
            _ if view["phase"] == "handover" => break,
            _ if view["turn"] != view["your_seat"] => continue,
            Some(index) => json!({"kind": "play", "index": index, "color": "red", "uno": true}),
            None => json!({"kind": "draw"}),
        };
        player.post(MOVE, play).await.ok();
    }
    let view = &pair[0].state().await["view"];
    assert_eq!((&view["outcome"], &view["last_pot"]), (&json!("won"), &json!(100)));
    assert_eq!(view["seats"][number(&view["winner"]) as usize]["stack"], 548);
    assert_eq!(app.books.numbers("SELECT winnings FROM plays ORDER BY winnings").await, [0, 98]);
}

#[tokio::test]
async fn each_game_checks_its_own_rules() {
    let app = TestApp::start().await;
    let cy = app.program("cy").await;
    for (game, tier, rules, why) in [
        ("uno", "duel", json!({"no_mercy": true}), "Classic tier"),
        ("uno", "duel", json!({"challenge": true, "stacking": true}), "cannot go with `stacking`"),
        ("uno", "nm-duel", json!({"challenge": true}), "cannot go with No Mercy"),
        ("uno", "duel", json!({"play_to": 500}), "at a night"),
        ("uno", "nm-duel", json!({"seven_zero": "yes"}), "boolean"),
        ("uno", "nm-duel", json!({"sevens": true}), "sevens"),
        ("holdem", "low", json!({"seven_zero": true}), "seven_zero"),
        ("blackjack", "low", json!("none"), "map"),
    ] {
        let (path, sit) =
            (format!("/api/games/{game}/sit"), json!({"tier": tier, "buyin": 500, "rules": rules}));
        let refusal = app.refuses("invalid", cy.post(&path, sit)).await;
        assert!(refusal.text.contains(why), "{refusal:#?}");
    }
    let [lead, _] = dealt(&app, json!({"tier": "nm-duel", "rules": {"seven_zero": true}})).await;
    assert_eq!(lead.state().await["view"]["seven_zero"], true);
}
