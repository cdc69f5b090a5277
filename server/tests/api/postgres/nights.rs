//! One night, served by two nodes.

use futures::future::join_all;

use super::*;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_night_is_hosted_at_one_node_and_played_and_watched_at_another() {
    let (app, other) = two_nodes("").await;
    let (ana, bo) = (app.guest("Ana").await, other.site.guest("Bo").await);
    let night = Night::plan(&ana, json!({"approve": true})).await;
    night.sit(&ana, 1000).await;
    let mut socket = bo.socket(Wire::Json, &format!("/ws?night={}", night.id)).await;
    night.sit(&bo, 1000).await;
    night.order("approve").await;
    socket.through(|message| message["type"] == "frame").await;
    night.order("start").await;
    socket.through(|message| message["table"]["night"]["started"] == true).await;
    ana.play("deal").await;
    night.order("end").await;
    bo.play("fold").await;
    tokio::join!(app.pass(std::time::Duration::ZERO), other.sweep());
    let ended = socket.through(|message| message["status"] == "ended").await.pop().unwrap();
    assert_eq!(ended["payments"], json!([{"from": "Bo", "to": "Ana", "amount": 10}]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_rush_at_two_nodes_fills_one_table_and_the_waiting_list() {
    let (app, other) = two_nodes("").await;
    let night = Night::plan(&app.guest("Host").await, json!({"seats": 4})).await;
    let mut players = Vec::new();
    for (number, site) in [&app.site, &other.site].into_iter().cycle().take(7).enumerate() {
        players.push(site.guest(&format!("P{number}")).await);
    }
    join_all(players.iter().map(|player| night.sit(player, 1000))).await;
    let seen = night.read().await;
    assert_eq!(each(&seen["seating"], "people"), json!([4]));
    assert_eq!(seen["waiting"].as_array().unwrap().len(), 3);
}
