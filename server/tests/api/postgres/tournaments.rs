//! One tournament, served by two nodes.

use futures::future::join_all;

use super::*;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_rush_at_two_nodes_fills_it_once_and_it_plays_to_a_winner() {
    let (app, other) = two_nodes("").await;
    let tournament =
        Tournament::plan(&app.guest("Host").await, json!({"entrants": 7, "seats": 3})).await;
    let mut players = Vec::new();
    for (number, site) in [&app.site, &other.site].into_iter().cycle().take(9).enumerate() {
        players.push(site.guest(&format!("P{number}")).await);
    }
    let replies = join_all(players.iter().map(|player| tournament.ask(player, "/register"))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 200).count(), 7);
    let watcher = at(&other.site, &tournament.host);
    let mut socket = watcher.socket(Wire::Json, &format!("/ws?tournament={}", tournament.id)).await;
    let sweeps = async {
        loop {
            tokio::join!(app.pass(std::time::Duration::ZERO), other.sweep());
        }
    };
    let watching = socket.through(|told| told["status"] == "finished");
    let ended = tokio::select! {
        (ended, _) = async { tokio::join!(tournament.play_down_to(0, &players), watching) } => ended,
        () = sweeps => unreachable!(),
    };
    let prizes: i64 = each(&ended["entries"], "prize").as_array().unwrap().iter().map(number).sum();
    assert_eq!((prizes, app.books.numbers("SELECT COUNT(*) FROM seats").await), (700, vec![0]));
}
