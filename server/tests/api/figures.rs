//! Players' figures: what one hand adds, and how stored hands come to be counted.

use pete_server::{figures::tally, model::HandTally};
use pete_shared::{chips::BasisPoints, ids::Seat, protocol::Net};

use crate::support::*;

const FIGURES: &str = "/api/history/figures";

fn sums<const SEATS: usize>(felt: &Felt, rake: u16) -> [HandTally; SEATS] {
    let (told, rake) = (felt.told(None, &[]), BasisPoints::new(rake).unwrap());
    std::array::from_fn(|seat| tally(&told, Seat(seat as u8), rake))
}

/// VPIP, PFR, three-bet, aggression, went to showdown and won there.
fn rates(sum: HandTally) -> String {
    let all = sum.figures();
    let rates = [
        all.vpip,
        all.pfr,
        all.three_bet,
        all.aggression,
        all.went_to_showdown,
        all.won_at_showdown,
    ];
    rates.map(|rate| format!("{}/{}", rate.times, rate.chances)).join(" ")
}

#[test]
fn each_rate_counts_its_own_chances() {
    let mut felt = Felt::new(&[1000; 4]);
    felt.deal("2c 7d | As Ad | Ks Kd | Qs Qd | 3h 8c 9s Jd 4c");
    // Bo opens and calls Di's three-bet, as does Cy. Ana folds her big blind to it.
    felt.play("30 call 90 fold call call").play("50 150 fold call").play("check check check check");
    let expected = [
        "0/1 0/1 0/0 0/0 0/0 0/0",
        "1/1 1/1 0/0 1/1 1/1 1/1",
        "1/1 0/1 0/1 0/1 0/1 0/0",
        "1/1 1/1 1/1 1/2 1/1 0/1",
    ];
    assert_eq!(sums(&felt, 0).map(rates), expected);
    let results = [-10, 340, -90, -240].map(|net| (Net(net), Net(net)));
    assert_eq!(sums(&felt, 0).map(|sum| (sum.net, sum.expected)), results);
}

#[test]
fn a_walk_is_no_chance_and_nor_is_a_raise_that_cannot_be_raised_or_a_show_afterwards() {
    let mut felt = Felt::new(&[1000, 200]);
    felt.deal("").play("fold");
    let shown = tally(&felt.told(None, &[Seat(0)]), Seat(0), BasisPoints::ZERO);
    assert_eq!((shown.hands, rates(shown)), (1, "0/0 0/0 0/0 0/0 0/0 0/0".to_owned()));
    let mut felt = Felt::new(&[1000, 200]);
    felt.deal("As Ad | Ks Kd | 3h 8c 9s Jd 4c").play("shove call");
    assert_eq!(sums::<1>(&felt, 0).map(rates), ["1/1 0/1 0/0 0/0 1/1 1/1"]);
}

#[test]
fn an_all_in_is_priced_pot_by_pot_after_rake_without_the_folded_cards() {
    // On the turn Ana's aces lead, and Bo's kings and Cy's queens each have two of 42 rivers.
    for dis_cards in ["2d 3d", "Kc Qc"] {
        let mut felt = Felt::with(&[210, 630, 1000, 1000], 0, 500);
        felt.deal(&format!("As Ad | Ks Kd | Qs Qd | {dis_cards} | 2h 7c 9s 4c Qh"));
        felt.play("call call fold check").play("check check check").play("shove shove call");
        // The rake of 30 leaves 623 of the main pot and 822 of the side pot.
        let expected = [564 - 210, 30 + 783 - 630, 30 + 39 - 630, -5].map(Net);
        assert_eq!(sums(&felt, 500).map(|sum| sum.expected), expected);
        assert_eq!(sums(&felt, 500).map(|sum| sum.net), [-210, -630, 815, -5].map(Net));
    }
}

#[test]
fn aces_against_kings_before_the_flop_are_worth_about_82_percent() {
    let mut felt = Felt::new(&[500, 500]);
    felt.deal("As Ah | Kd Kc | Ks 8c 9h Jd 4c").play("shove call");
    let [aces, kings] = sums(&felt, 0);
    assert!((305..=320).contains(&aces.expected.0), "{aces:?}");
    assert_eq!((aces.net, aces.expected.0 + kings.expected.0), (Net(-500), 0));
}

async fn fold_hands(pair: &HeadsUp, hands: usize) {
    for _ in 0..hands {
        pair.ana.play("deal").await;
        pair.turn().await.0.play("fold").await;
    }
}

#[tokio::test]
async fn each_hand_is_counted_once_whoever_asks_and_whatever_its_record() {
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({})).await;
    let nothing = pair.ana.get(FIGURES).await.ok();
    assert_eq!(
        [&nothing["wallet"]["figures"]["hands"], &nothing["wallet"]["graph"]],
        [&json!(0), &json!([])]
    );
    fold_hands(&pair, 5).await;
    let spoil = "UPDATE hands SET story = NULL WHERE hand_no = 2;
                 UPDATE hands SET format = format + 90 WHERE hand_no = 5";
    app.books.execute(spoil).await;
    let node = app.another_node().await;
    let mut elsewhere = pair.ana.clone();
    elsewhere.site = node.site.clone();
    let (here, there) = tokio::join!(pair.ana.get(FIGURES), elsewhere.get(FIGURES));
    assert_eq!(here.ok(), there.ok());
    assert_eq!(each(&here.body["wallet"]["graph"], "net"), json!([5, 0, 5, 0]));
    assert_eq!(here.body["wallet"]["figures"]["vpip"], json!({"times": 0, "chances": 1}));

    // A newer release's hand was left for one that can read it.
    app.books.execute("UPDATE hands SET format = format - 90 WHERE hand_no = 5").await;
    let all = pair.ana.tool("get_figures", json!({})).await;
    assert_eq!(all["wallet"]["graph"][4], json!({"hands": 5, "net": 5, "expected": 5}));
    assert_eq!([&all["nights"], &all["counting"]], [&nothing["nights"], &json!(false)]);
    app.visitor().get(FIGURES).await.refused("signin_required");
}

#[tokio::test]
async fn a_long_history_is_counted_in_parts_and_its_graph_stays_short() {
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({})).await;
    fold_hands(&pair, 1).await;
    let numbers =
        "WITH RECURSIVE more (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM more WHERE n < 2500)";
    let copies = format!(
        "{numbers} INSERT INTO hands (table_id, hand_no, record, format, story, created_at)
         SELECT table_id, n, record, format, story, created_at FROM hands, more;
         {numbers} INSERT INTO plays (player_id, game_type, table_id, hand_no, bet_amount, winnings,
             rake, balance_after, outcome, details, created_at)
         SELECT player_id, game_type, table_id, n, bet_amount, winnings, rake, balance_after,
             outcome, details, created_at FROM plays, more ORDER BY n"
    );
    app.books.execute(&copies).await;
    let first = pair.ana.get(FIGURES).await.ok();
    assert_eq!(
        [&first["wallet"]["figures"]["hands"], &first["counting"]],
        [&json!(2000), &json!(true)]
    );
    app.casino().count_hands().await.unwrap();
    assert_eq!(app.books.numbers("SELECT COUNT(*) FROM plays WHERE counted = 0").await, [0]);
    let graph = &pair.bo.get(FIGURES).await.ok()["wallet"]["graph"];
    let hands: Vec<i64> = (16..2500).step_by(16).chain([2500]).collect();
    assert_eq!(each(graph, "hands"), json!(hands));
    assert_eq!(each(graph, "net"), hands.iter().map(|hands| -5 * hands).collect::<Value>());
    assert_eq!(
        pair.bo.get("/api/history/hands.txt").await.text.matches("PokerStars Hand").count(),
        2500
    );
    // The copies moved no chips, which the audit would notice.
    app.books
        .execute("DELETE FROM plays WHERE hand_no > 1; DELETE FROM hands WHERE hand_no > 1")
        .await;
}

/// Ana, who owns the club, and Bo fold to each other.
async fn play_night(club: &Club, bo: &User, hands: usize) -> Night {
    let (ana, night) = (club.owner.clone(), club.plan(json!({"seats": 2})).await);
    night.sit(&ana, 1000).await;
    let table = night.sit(bo, 1000).await["table"]["id"].as_str().unwrap().to_owned();
    night.order("start").await;
    fold_hands(&HeadsUp { ana, bo: bo.clone(), table }, hands).await;
    night
}

#[tokio::test]
async fn a_nights_hands_count_for_it_and_then_for_its_season_and_only_members_may_look() {
    let app = TestApp::start().await;
    let (ana, bo, cy) = (app.guest("Ana").await, app.guest("Bo").await, app.guest("Cy").await);
    let club = Club::found(&ana, json!({})).await;
    club.join(&bo).await;
    let graphs = async |path: String| {
        let group = bo.get(&path).await.ok();
        assert_eq!(group["counting"], false);
        let told = |who: &Value| {
            let graph = &who["graph"];
            json!([who["name"], who["you"], each(graph, "hands"), each(graph, "net")])
        };
        group["people"].as_array().unwrap().iter().map(told).collect::<Value>()
    };

    let first = play_night(&club, &bo, 3).await;
    let expected =
        json!([["Ana", false, [1, 2, 3], [10, 0, 10]], ["Bo", true, [1, 2, 3], [-10, 0, -10]]]);
    assert_eq!(graphs(first.path("/figures")).await, expected);
    assert_eq!(graphs(club.path("/figures")).await, json!([]));
    first.order("end").await;
    assert_eq!(graphs(club.path("/figures")).await[0], json!(["Ana", false, [3], [10]]));
    play_night(&club, &bo, 1).await.order("end").await;
    club.order(json!({"kind": "new_season"})).await;
    assert_eq!(graphs(club.path("/figures")).await, json!([]));
    for _ in 0..2 {
        let expected = json!([["Ana", false, [3, 4], [10, 20]], ["Bo", true, [3, 4], [-10, -20]]]);
        assert_eq!(graphs(club.path("/figures?season=1")).await, expected);
    }
    bo.get(&club.path("/figures?season=3")).await.refused("not_found");

    let own = bo.get(FIGURES).await.ok();
    assert_eq!(
        [&own["wallet"], &own["nights"]].map(|all| number(&all["figures"]["hands"])),
        [0, 4]
    );
    assert_eq!(bo.get("/api/history/hands.txt").await.text.matches("(10/20)").count(), 4);
    club.order(json!({"kind": "change", "approve": true})).await;
    for path in [first.path("/figures"), club.path("/figures"), club.path("/figures?season=3")] {
        cy.get(&path).await.refused("forbidden");
        app.visitor().get(&path).await.refused("forbidden");
    }
}
