//! What is kept of a hand in a variant: its replay, proof and exports.

use pete_shared::fair::DealProof;

use super::*;

#[tokio::test]
async fn a_rabbit_joins_the_replay_and_the_proof_only_once_it_is_asked_for() {
    let app = TestApp::start().await;
    let rules = json!({"game": "omaha", "double_board": true, "rabbit": true});
    let HeadsUp { ana, bo, table } = HeadsUp::seated(&app.site, json!({ "rules": rules })).await;
    ana.play("deal").await;
    bo.play("fold").await;
    let (hand, rail) = (format!("/api/tables/{table}/hands/1"), app.visitor());
    let opened = async || {
        let proof: DealProof =
            serde_json::from_value(rail.get(&format!("{hand}/proof")).await.ok()).unwrap();
        assert_eq!(proof.check(&[]), Ok(()));
        proof.cards.into_iter().map(|opening| opening.card).collect::<Vec<_>>()
    };
    assert!(
        opened().await.is_empty()
            && !has(&each(&rail.get(&hand).await.ok()["events"], "kind"), "rabbit")
    );
    let shown = &bo.play("rabbit").await["events"][0];
    assert_eq!(
        json!(opened().await.chunks(5).collect::<Vec<_>>()),
        json!([shown["cards"], shown["second"]])
    );
    assert_eq!(
        rail.get(&hand).await.ok()["events"].as_array().unwrap().last().unwrap()["cards"],
        shown["cards"]
    );
    app.refuses("invalid", ana.post(MOVE, json!({"kind": "rabbit"}))).await;
}

#[tokio::test]
async fn antes_and_a_straddle_at_omaha_are_in_both_exports() {
    let app = TestApp::start().await;
    let rules = json!({"game": "omaha", "limit": "pot", "ante": 2, "straddle": true});
    let HeadsUp { ana, bo, table } =
        HeadsUp::seated(&app.site, json!({"seats": 3, "rules": rules})).await;
    let cy = app.guest("Cy").await;
    cy.join(&table, 500).await;
    choose(&bo, "straddle").await;
    ana.play("deal").await;
    Night::all(&[&ana, &bo, &cy], "fold").await;
    let file: toml::Table = ana.get("/api/history/hands.phhs").await.text.parse().unwrap();
    let hand = json!(file.values().next().unwrap());
    let fields =
        ["variant", "antes", "blinds_or_straddles", "finishing_stacks"].map(|name| &hand[name]);
    assert_eq!(json!(fields), json!(["PO", [2, 2, 2], [5, 10, 20], [493, 488, 519]]));
    assert_eq!(hand["actions"][0], "d dh p1 ????????");
    let text = ana.get("/api/history/hands.txt").await.text;
    for line in
        ["Omaha Pot Limit (5/10)", "Cy: posts the ante 2\n", "Bo: posts straddle 20\n*** HOLE"]
    {
        assert!(text.contains(line), "{line} in {text}");
    }
}

#[tokio::test]
async fn what_phh_cannot_hold_is_said_and_is_in_the_pokerstars_text() {
    let app = TestApp::start().await;
    let rules = json!({"game": "omaha", "limit": "pot", "hi_lo": true, "double_board": true});
    let pair = HeadsUp::seated(&app.site, json!({ "rules": rules })).await;
    pair.ana.play("deal").await;
    pair.check_down().await;
    let refused = pair.ana.get(&format!("/api/tables/{}/hands/1/phh", pair.table)).await;
    assert!(refused.refused("invalid").text.contains("PHH cannot hold hi-lo"));
    let file = pair.ana.get("/api/history/hands.phhs").await.text;
    assert!(file.starts_with("# Play 1 is left out. PHH cannot hold hi-lo"), "{file}");
    let text = pair.ana.get("/api/history/hands.txt").await.text;
    for line in [
        "Omaha Hi/Lo Pot Limit",
        "*** SECOND RIVER ***",
        "*** FIRST SHOW DOWN ***",
        "(HI: ",
        "SECOND Board [",
    ] {
        assert!(text.contains(line), "{line} in {text}");
    }
}
