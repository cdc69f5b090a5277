//! Records that this release cannot read.

use crate::support::*;

#[tokio::test]
async fn an_unreadable_hand_is_named_and_the_rest_are_exported() {
    let app = TestApp::start().await;
    let pair = HeadsUp::seated(&app.site, json!({})).await;
    for _ in 1..=5 {
        pair.ana.play("deal").await;
        pair.turn().await.0.play("fold").await;
    }
    app.books
        .execute(
            "UPDATE hands SET story = NULL WHERE hand_no = 2;
             UPDATE hands SET format = 1, record = '{}' WHERE hand_no = 3;
             UPDATE hands SET format = 99 WHERE hand_no = 4",
        )
        .await;
    for (hand, why) in [(2, "cannot be read"), (3, "cannot be read"), (4, "newer release")] {
        for route in ["", "/proof", "/phh"] {
            let path = format!("/api/tables/{}/hands/{hand}{route}", pair.table);
            assert!(pair.ana.get(&path).await.refused("not_found").text.contains(why), "{path}");
        }
    }
    let export = pair.ana.get("/api/history/hands.phhs").await.text;
    let hands: toml::Table = export.parse().unwrap();
    let mut numbers: Vec<_> =
        hands.values().map(|hand| hand["hand"].as_integer().unwrap()).collect();
    numbers.sort_unstable();
    assert_eq!((numbers, export.matches("is left out").count()), (vec![1, 5], 3), "{export}");
}
