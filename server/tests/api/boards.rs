//! The leaderboards of each game, and of play among people.

use std::time::Duration;

use pete_shared::protocol::Board;

use crate::{
    support::*,
    words::{TRIVIA, TRIVIA_MOVE, answer_rightly, stakes},
};

async fn nets(reader: &User, path: &str) -> Value {
    let leaders = &reader.get(path).await.ok()["leaders"];
    json!([each(leaders, "name"), each(leaders, "net")])
}

#[tokio::test]
async fn a_win_from_the_house_tops_its_own_board_and_not_the_peoples() {
    let app = TestApp::start().await;
    let HeadsUp { bo, .. } = HeadsUp::dealt(&app.site).await;
    bo.play("fold").await;
    let script = app.guest("Script").await;
    answer_rightly(&script, &script.post(TRIVIA, stakes()).await.ok()["view"]).await;
    script.post(TRIVIA_MOVE, json!({"kind": "cashout"})).await.ok();

    assert_eq!(nets(&bo, "/api/leaderboard").await, json!([["Script", "Ana", "Bo"], [32, 5, -5]]));
    for board in Board::all().map(Board::key) {
        let expected = match board {
            "people" | "holdem" => json!([["Ana", "Bo"], [5, -5]]),
            "trivia" => json!([["Script"], [32]]),
            _ => json!([[], []]),
        };
        for period in ["all", "week"] {
            let path = format!("/api/leaderboards/{board}?period={period}");
            assert_eq!(nets(&bo, &path).await, expected, "{path}");
        }
    }
    app.world.advance(Duration::from_hours(7 * 24));
    assert_eq!(nets(&bo, "/api/leaderboards/people?period=week").await, json!([[], []]));
    bo.get("/api/leaderboards/chess").await.refused("not_found");
}

#[tokio::test]
async fn a_hand_against_bots_is_not_play_among_people() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    ana.open_table(json!({"bots": 1})).await;
    let mut view = ana.play("deal").await["view"].clone();
    while view["phase"] == "betting" {
        view = ana.play(passive_move(&view)).await["view"].clone();
    }
    let net = number(&view["stack"]) - 500;
    assert_ne!(net, 0);
    assert_eq!(nets(&ana, "/api/leaderboards/holdem").await, json!([["Ana"], [net]]));
    assert_eq!(nets(&ana, "/api/leaderboards/people").await, json!([[], []]));
}

#[tokio::test]
async fn ties_share_a_rank_and_a_reader_below_the_best_is_ranked_without_the_banned() {
    let app = TestApp::start().await;
    let ana = app.guest("Ana").await;
    // Players 2 to 41 have won 10 to 200 in pairs, and Ana as much as the fourth pair.
    app.books
        .execute(
            "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 41)
             INSERT INTO players (id, name, vouched, next_seed, created_at)
             SELECT i, 'p' || i, 0, next_seed, 0 FROM n, players;
             UPDATE players SET banned = 1 WHERE id = 41;
             INSERT INTO standings SELECT 0, id, CASE id WHEN 1 THEN 40 ELSE id / 2 * 10 END, 1 FROM players;
             INSERT INTO board_standings SELECT 'slots', since, player_id, net, plays FROM standings",
        )
        .await;
    for path in ["/api/leaderboard", "/api/leaderboards/slots"] {
        let leaders = ana.get(path).await.ok()["leaders"].take();
        let line =
            |at: usize| json!([leaders[at]["rank"], leaders[at]["name"], leaders[at]["you"]]);
        assert_eq!(
            json!([0, 1, 2, 3, 24, 25, 26].map(line)),
            json!([
                [1, "p40", false],
                [2, "p38", false],
                [2, "p39", false],
                [4, "p36", false],
                [24, "p17", false],
                [32, "Ana", true],
                [null, null, null]
            ])
        );
    }
}
