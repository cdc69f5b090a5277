//! Past plays and hands, their downloads and proofs, the leaderboard and a table's ledger.

use std::time::Duration;

use pete_shared::fair::DealProof;

use crate::support::*;

async fn own_cards(user: &User) -> Vec<String> {
    let view = &user.state().await["view"];
    let cards = &view["seats"][number(&view["your_seat"]) as usize]["cards"];
    serde_json::from_value(cards.clone()).unwrap()
}

async fn spin(user: &User) {
    user.post("/api/games/slots/start", json!({"bet": 5})).await.ok();
}

#[tokio::test]
async fn a_past_hand_holds_only_the_cards_that_its_reader_could_see() {
    let app = TestApp::start().await;
    let HeadsUp { ana, bo, table } = HeadsUp::dealt(&app.site).await;
    let hand = format!("/api/tables/{table}/hands/1");
    let (anas, bos, rail) = (own_cards(&ana).await, own_cards(&bo).await, app.visitor());
    let routes = [hand.clone(), format!("{hand}/proof"), format!("{hand}/phh")];
    for route in &routes {
        ana.get(route).await.refused("not_found");
    }
    let sees = async |reader: &User, cards: &[String], seen: bool| {
        let written = [
            json!(cards).to_string(),
            format!("\"{}\"", cards[0]),
            format!(" {}\"", cards.concat()),
        ];
        for (route, written) in routes.iter().zip(written) {
            let reply = reader.get(route).await;
            assert_eq!((reply.status, reply.text.contains(&written)), (200, seen), "{reply:#?}");
        }
    };
    bo.play("fold").await;
    for (reader, sees_ana, sees_bo) in
        [(&ana, true, false), (&bo, false, true), (&rail, false, false)]
    {
        sees(reader, &anas, sees_ana).await;
        sees(reader, &bos, sees_bo).await;
    }
    assert_eq!(bo.play("show").await["events"][0]["cards"], json!(bos));
    sees(&rail, &bos, true).await;

    // The chair's next occupant is a spectator of it.
    ana.post(LEAVE, json!({})).await.ok();
    let cy = app.guest("Cy").await;
    assert_eq!(cy.join(&table, 500).await["view"]["your_seat"], 0);
    sees(&cy, &anas, false).await;
    sees(&ana, &anas, true).await;
}

#[tokio::test]
async fn a_deal_is_the_one_committed_to_before_the_players_gave_their_seeds() {
    let mut app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({})).await;
    let path = |end: &str| format!("/api/tables/{}/{end}", pair.table);
    let promised = app.visitor().get(&path("commitment")).await.ok();
    app.refuses("invalid", pair.ana.post(&path("seed"), json!({"client_seed": "é"}))).await;
    app.refuses("conflict", app.guest("Cy").await.post(&path("seed"), json!({"client_seed": "c"})))
        .await;
    pair.ana.post(&path("seed"), json!({"client_seed": "a"})).await.ok();
    pair.bo.post(&path("seed"), json!({"client_seed": "b"})).await.ok();
    app.restart().await;
    pair.ana.play("deal").await;
    pair.check_down().await;

    let proof = pair.ana.get(&path("hands/1/proof")).await.ok();
    assert_eq!(
        [&proof["commitment"], &proof["client_seed"]],
        [&promised["commitment"], &json!("a,b")]
    );
    let proof: DealProof = serde_json::from_value(proof).unwrap();
    assert_eq!((proof.check(&[]), proof.cards.len()), (Ok(()), 9));
    assert_eq!([&*proof.cards[0].card, &*proof.cards[1].card][..], own_cards(&pair.ana).await);
    let next = pair.ana.get(&path("commitment")).await.ok();
    assert!(next["hand_no"] == 2 && next["commitment"] != promised["commitment"]);
}

#[tokio::test]
async fn a_hand_is_written_as_phh() {
    let app = TestApp::start().await;
    let (ana, bo) = (app.guest("A \"na\" \\").await, app.guest("Bo").await);
    let table = ana.open_table(json!({})).await;
    bo.join(&table, 300).await;
    ana.play("deal").await;
    let cards = own_cards(&ana).await.concat();
    bo.post(MOVE, json!({"kind": "raise", "to": 30})).await.ok();
    ana.play("fold").await;
    let file: toml::Table = ana.get("/api/history/hands.phhs").await.text.parse().unwrap();
    let hand = json!(file.values().next().unwrap());
    assert_eq!(
        hand["actions"],
        json!([format!("d dh p1 {cards}"), "d dh p2 ????", "p2 cbr 30", "p1 f"])
    );
    assert_eq!(hand["players"], json!(["A \"na\" \\", "Bo"]));
    let lists =
        ["blinds_or_straddles", "starting_stacks", "finishing_stacks"].map(|name| &hand[name]);
    assert_eq!(json!(lists), json!([[5, 10], [500, 300], [490, 310]]));
}

#[tokio::test]
async fn what_pokerkit_would_refuse_is_written_as_its_equal() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    let table = ana.open_table(json!({"tier": "1/1", "buyin": 20, "seats": 4})).await;
    let change = json!({"kind": "change", "tier": "15/30"});
    ana.post(&format!("/api/tables/{table}/host"), change).await.ok();
    let mut guests = Vec::new();
    for (name, buyin, kind) in [("Bo", 700, "shove"), ("Cy", 900, "shove"), ("Di", 600, "call")] {
        let guest = app.guest(name).await;
        guest.join(&table, buyin).await;
        guests.push((guest, kind));
    }
    // Ana's big blind is short, and Di can call none of Cy's raise.
    ana.play("deal").await;
    for (guest, kind) in guests {
        guest.play(kind).await;
    }
    let file = ana.get(&format!("/api/tables/{table}/hands/1/phh")).await.text;
    let hand = json!(file.parse::<toml::Table>().unwrap());
    assert_eq!(hand["blinds_or_straddles"], json!([15, 30, -30, 0]));
    assert_eq!(hand["actions"].as_array().unwrap()[4..7], ["p3 cbr 700", "p4 cc", "p1 cc"]);
}

#[tokio::test]
async fn the_ledger_adds_up_through_top_ups_departures_and_a_running_hand() {
    let app = TestApp::start().await;
    let pair = HeadsUp::dealt(&app.site).await;
    let (ana, bo) = (&pair.ana, &pair.bo);
    bo.post(MOVE, json!({"kind": "raise", "to": 100})).await.ok();
    ana.play("call").await;
    ana.play("shove").await;
    bo.play("fold").await;
    bo.post(MOVE, json!({"kind": "topup", "amount": 50})).await.ok();
    bo.post(LEAVE, json!({})).await.ok();
    bo.join(&pair.table, 200).await;
    ana.play("deal").await;
    let expected = json!({"house_net": 0, "rake": 10, "people": [
        {"name": "Ana", "bought_in": 500, "cashed_out": 0, "stack": 590, "net": 90, "you": false},
        {"name": "Bo", "bought_in": 750, "cashed_out": 450, "stack": 200, "net": -100, "you": true},
    ]});
    assert_eq!(bo.get(&format!("/api/tables/{}/ledger", pair.table)).await.ok(), expected);
    for route in ["ledger", "qr.svg", "commitment", "hands/1", "hands/x"] {
        bo.get(&format!("/api/tables/AAAAAAAAAAAA/{route}")).await.refused("not_found");
    }
}

#[tokio::test]
async fn plays_come_in_pages_and_as_csv_with_no_formula() {
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({"name": "=HYPERLINK(\"x\")"})).await;
    pair.ana.play("deal").await;
    pair.bo.play("fold").await;
    let ana = &pair.ana;
    ana.post(LEAVE, json!({})).await.ok();
    for _ in 0..55 {
        spin(ana).await;
    }
    let first = ana.get("/api/history/plays").await.ok();
    let second = ana.get(&format!("/api/history/plays?before={}", first["older"])).await.ok();
    assert_eq!(each(&first["plays"], "game"), json!(vec!["slots"; 50]));
    assert_eq!(
        each(&second["plays"], "game"),
        json!(["slots", "slots", "slots", "slots", "slots", "holdem"])
    );
    assert_eq!(second["older"], Value::Null);
    let holdem = ana.get("/api/history/plays?game=holdem").await.ok();
    assert_eq!(each(&holdem["plays"], "winnings"), json!([10]));
    let balances = each(&ana.get("/api/history/balances").await.ok()["balances"], "balance");
    assert_eq!([number(&balances[0]), number(&balances[55])], [5005, ana.chips().await]);

    let file = ana.get("/api/history/plays.csv").await.text;
    let rows: Vec<_> =
        csv::Reader::from_reader(file.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[55][4], &rows[55][10]), (56, "'=HYPERLINK(\"x\")", "5005"));
    assert!(!rows.iter().flatten().any(|cell| cell.starts_with(['=', '+', '-', '@'])));
    for route in ["plays", "balances", "plays.csv", "hands.phhs"] {
        app.visitor().get(&format!("/api/history/{route}")).await.refused("signin_required");
    }
}

#[tokio::test]
async fn the_leaderboard_sums_every_game_and_starts_afresh_each_week() {
    let app = TestApp::start().await;
    let HeadsUp { ana, bo, .. } = HeadsUp::dealt(&app.site).await;
    bo.play("fold").await;
    let leaders = async |period: &str| {
        bo.get(&format!("/api/leaderboard?period={period}")).await.ok()["leaders"].clone()
    };
    let expected = json!([
        {"rank": 1, "name": "Ana", "net": 5, "plays": 1, "you": false},
        {"rank": 2, "name": "Bo", "net": -5, "plays": 1, "you": true},
    ]);
    assert_eq!([leaders("all").await, leaders("week").await], [expected.clone(), expected]);
    app.world.advance(Duration::from_hours(7 * 24));
    ana.post(LEAVE, json!({})).await.ok();
    spin(&ana).await;
    let won = ana.chips().await - 5000;
    assert_eq!(each(&leaders("week").await, "net"), json!([won - 5]));
    assert_eq!(each(&leaders("all").await, "net"), json!([won, -5]));
}
