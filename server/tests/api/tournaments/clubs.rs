//! A club's tournaments, lists, and previews.

use pete_server::{actions::previews, auth::Place};

use super::*;

#[tokio::test]
async fn a_clubs_tournament_counts_for_its_season() {
    let app = TestApp::start().await;
    let players = field(&app, 2).await;
    let club = Club::found(&players[0], json!({"felt": "red"})).await;
    app.refuses(
        "forbidden",
        players[1].post("/api/tournaments", json!({"buyin": 0, "club": club.id})),
    )
    .await;
    let tournament = Tournament::started(&players, json!({"club": club.id, "buyin": 0})).await;
    assert_eq!(players[1].state().await["table"]["felt"], "red");
    app.refuses("conflict", players[1].post(&club.path("/leave"), json!({}))).await;
    let (ended, seen) = (tournament.play_down_to(0, &players).await, club.read().await);
    let standings = &seen["season"]["standings"];
    assert_eq!(each(standings, "name"), each(&ended["entries"], "name"));
    assert_eq!(
        json!([each(standings, "points"), each(standings, "tournaments")]),
        json!([[14, 10], [1, 1]])
    );
    assert_eq!(
        json!([seen["tournaments"][0]["id"], seen["tournaments"][0]["winner"]]),
        json!([tournament.id, standings[0]["name"]])
    );
    assert!(club.owner.get(&club.path("/calendar.ics")).await.text.contains(&tournament.id));
}

#[tokio::test]
async fn a_closed_clubs_tournament_is_for_its_members_at_every_door() {
    let app = TestApp::start().await;
    let (players, stranger) = (field(&app, 1).await, app.guest("Stranger").await);
    let club = Club::found(&players[0], json!({"approve": true})).await;
    let tournament =
        Tournament::started(&players, json!({"club": club.id, "bots": 1, "late_levels": 2})).await;
    let table = format!("/api/tables/{}", tournament.read().await["tables"][0].as_str().unwrap());
    for path in [tournament.path(""), tournament.path("/chat"), tournament.path("/qr.svg"), table] {
        stranger.get(&path).await.refused("forbidden");
    }
    app.refuses("forbidden", tournament.ask(&stranger, "/register")).await;
    assert_eq!(stranger.get("/api/tournaments").await.ok()["tournaments"], json!([]));
    let mut socket =
        stranger.socket(Wire::Json, &format!("/ws?tournament={}", tournament.id)).await;
    assert_eq!(socket.expect("no_tournament").await["club"]["name"], "The Aces");
    let preview =
        previews::of(&app.casino(), Place::Tournament(tournament.id.parse().unwrap())).await;
    assert_eq!(preview.unwrap().lines, [""; 0]);
}

#[tokio::test]
async fn a_private_one_is_listed_only_for_its_own_people_and_its_link_has_a_preview() {
    let app = TestApp::start().await;
    let players = field(&app, 2).await;
    Tournament::plan(&players[0], json!({"name": "Open"})).await;
    let private =
        Tournament::plan(&players[0], json!({"name": "Ours", "private": true, "entrants": 6}))
            .await;
    let listed = async |user: &User| user.get("/api/tournaments").await.ok()["tournaments"].clone();
    assert_eq!(each(&listed(&app.visitor()).await, "name"), json!(["Open"]));
    private.register(&players[1]).await;
    assert_eq!(each(&listed(&players[1]).await, "entered"), json!([false, true]));

    let preview =
        previews::of(&app.casino(), Place::Tournament(private.id.parse().unwrap())).await.unwrap();
    assert_eq!(
        [&preview.title, &preview.description("Pete’s Casino")],
        ["Ours", "Hold'em, 100 to enter · Starts with 6 players · Hosted by P0"]
    );
    assert_eq!(
        app.visitor().get(&private.path("/preview.png")).await.header("content-type"),
        "image/png"
    );
    let [page, any] = [&format!("/tournament/{}", private.id), "/history"];
    assert_eq!(app.visitor().get(page).await.status, app.visitor().get(any).await.status);
}
