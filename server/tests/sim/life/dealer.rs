use pete_shared::protocol::ErrorCode;

use super::*;

#[tokio::test(start_paused = true)]
async fn a_blackjack_player_at_the_daily_cap_is_paid_in_full_and_dealt_no_more() {
    let house = House::with("daily_house_win = 1\nrake_bps = 0").await;
    let [ana] = house.guests(["ana"]).await;
    ana.send(json!({"action": "sit", "game": "blackjack", "tier": "high", "buyin": 5000}))
        .await
        .unwrap();
    let play = async |kind: &str, amount: i64| {
        ana.send(json!({"action": "move", "game": "blackjack", "kind": kind, "amount": amount, "take": false})).await
    };
    let net = || house.rig.disk.number("SELECT SUM(winnings - bet_amount) FROM plays");
    // Betting a little more than has been lost puts her ahead with her first win.
    while net() <= 0 {
        play("bet", 50 - net()).await.unwrap();
        play("deal", 0).await.unwrap();
        play("insure", 0).await.ok();
        play("stand", 0).await.ok();
    }
    assert!(net() >= 50);
    assert_eq!(play("bet", 50).await.unwrap_err().code, ErrorCode::Forbidden);
    let home = ana.send(json!({"action": "get_up", "game": "blackjack"})).await.unwrap();
    assert_eq!(home.chips.signed(), 5000 + net());
    house.rig.assert_sound().await;
}
