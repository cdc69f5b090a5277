//! What the skill games share: the daily limit, their endings, and a way out for the banned.

use std::time::Duration;

use pete_shared::round::RoundKind;

use crate::{
    rounds::{CRASH, CRASH_MOVE, fly, long_flight},
    support::*,
    words::{HANGMAN, TRIVIA, TRIVIA_MOVE, answer_rightly, stakes},
};

const SOLITAIRE: &str = "/api/games/solitaire/start";
const SOLITAIRE_MOVE: &str = "/api/games/solitaire/move";

fn beatable() -> impl Iterator<Item = &'static str> {
    RoundKind::ALL.iter().filter(|game| game.is_beatable()).map(|game| game.key())
}

#[tokio::test]
async fn a_ladder_pays_what_it_quoted_and_cannot_pass_the_daily_limit() {
    let app = TestApp::with("daily_house_win = 2000").await;
    let ana = app.program("ana").await;
    let all_in = json!({"bet": 500, "tier": "hard"});
    let mut state = ana.post(TRIVIA, all_in).await.ok();
    let quoted = json!([657, 914, 1270, 1764, 2453, 2500, 2500, 2500, 2500, 2500, 2500, 2500]);
    assert_eq!(state["view"]["prizes"], quoted);
    state = answer_rightly(&ana, &state["view"]).await;
    for _ in 1..12 {
        let next = ana.post(TRIVIA_MOVE, json!({"kind": "next"})).await.ok();
        state = answer_rightly(&ana, &next["view"]).await;
    }
    assert_eq!((&state["chips"], &state["view"]["ending"]), (&json!(7000), &json!("completed")));
    assert_eq!(app.books.numbers("SELECT rake FROM plays").await, [105]);
    let reached = json!({"limit": 2000, "left": 0, "resets_ms": 20_001 * 86_400_000_i64});
    assert_eq!(state["daily_limit"], reached);
    for game in beatable() {
        app.refuses("forbidden", ana.post(&format!("/api/games/{game}/start"), stakes())).await;
    }

    let mut socket = ana.socket(Wire::Json, "/ws").await;
    assert!(socket.expect("sync").await["capped"].is_string());
    app.pass(Duration::from_hours(12)).await;
    assert_eq!(socket.expect("sync").await["daily_limit"]["left"], 2000);
}

#[tokio::test]
async fn every_beatable_game_quotes_only_what_is_left_of_the_limit() {
    let app = TestApp::with("daily_house_win = 10").await;
    let ana = app.program("ana").await;
    // Each stake that is lost leaves that much more to win.
    for (game, most) in beatable().zip([110, 210, 310]) {
        let view = &ana.post(&format!("/api/games/{game}/start"), stakes()).await.ok()["view"];
        let top = view["prizes"].as_array().and_then(|prizes| prizes.iter().map(number).max());
        assert_eq!((number(&view["max_payout"]), top.unwrap_or(most)), (most, most), "{game}");
        ana.post(&format!("/api/games/{game}/leave"), json!({})).await.ok();
    }
    let easy = ana.post(HANGMAN, json!({"bet": 100, "tier": "easy"})).await.ok();
    assert_eq!(
        (&easy["view"]["max_payout"], &easy["view"]["prizes"][0]),
        (&Value::Null, &json!(119))
    );
}

#[tokio::test]
async fn a_round_that_idles_out_says_so() {
    let app = TestApp::with("idle_seconds = 10").await;
    let ana = app.program("ana").await;
    for game in beatable() {
        ana.post(&format!("/api/games/{game}/start"), stakes()).await.ok();
        app.pass(Duration::from_secs(10)).await;
        assert_eq!(ana.state().await["round"]["view"]["ending"], "idle", "{game}");
    }
}

#[tokio::test]
async fn an_answer_has_a_second_past_the_clock_for_its_trip() {
    let app = TestApp::start().await;
    let ana = app.program("ana").await;
    let asked = ana.post(TRIVIA, stakes()).await.ok();
    assert_eq!(asked["view"]["deadline_ms"], app.casino().world.now().0 + 20_000);
    app.pass(Duration::from_millis(20_999)).await;
    assert_eq!(answer_rightly(&ana, &asked["view"]).await["view"]["climbed"], 1);

    let asked = ana.post(TRIVIA_MOVE, json!({"kind": "next"})).await.ok();
    app.world.advance(Duration::from_secs(21));
    assert_eq!(answer_rightly(&ana, &asked["view"]).await["view"]["ending"], "out_of_time");
}

#[tokio::test]
async fn moves_sent_back_to_back_count_the_decision_up_by_one() {
    let app = TestApp::start().await;
    let ana = app.program("ana").await;
    let first = number(&ana.post(SOLITAIRE, stakes()).await.ok()["round"]["decision"]);
    let mut socket = ana.socket(Wire::Json, "/ws").await;
    let moves = [("draw", "ack"), ("draw", "ack"), ("undo", "error"), ("draw", "error")];
    for (decision, (kind, _)) in (first..).zip(moves) {
        let play =
            json!({"action": "play", "game": "solitaire", "kind": kind, "decision": decision});
        socket.send(merged(play, json!({"type": "command"}))).await;
    }
    for (_, answer) in moves {
        let told = socket.through(|told| told["type"] == "ack" || told["type"] == "error").await;
        assert_eq!(told.last().unwrap()["type"], answer);
    }
    assert_eq!(ana.state().await["round"]["decision"], first + 2);
}

#[tokio::test]
async fn a_banned_player_can_wind_up_any_round_and_go_no_further() {
    let app = TestApp::with("admins = 'pete'").await;
    let (ana, admin) = (app.program("ana").await, app.program("pete").await);
    let ban = async |banned: bool| {
        admin.post("/api/players/1/ban", json!({"banned": banned, "reason": "Rude"})).await.ok();
        assert_eq!(ana.state().await["banned"], banned);
    };
    let cash_out = async |route: &str| {
        let view = ana.post(route, json!({"kind": "cashout"})).await.ok()["view"].clone();
        app.refuses("forbidden", ana.post(CRASH, json!({"bet": 100}))).await;
        ban(false).await;
        number(&view["payout"])
    };

    long_flight(&app, &[(&ana, json!({"bet": 100}))]).await;
    ban(true).await;
    fly(&app, 2).await;
    assert_eq!(cash_out(CRASH_MOVE).await, 118);

    let asked = ana.post(TRIVIA, stakes()).await.ok();
    ban(true).await;
    answer_rightly(&ana, &asked["view"]).await;
    app.refuses("forbidden", ana.post(TRIVIA_MOVE, json!({"kind": "next"}))).await;
    assert_eq!(cash_out(TRIVIA_MOVE).await, 132);

    ana.post(SOLITAIRE, stakes()).await.ok();
    ban(true).await;
    app.refuses("forbidden", ana.post(SOLITAIRE_MOVE, json!({"kind": "draw"}))).await;
    assert_eq!(cash_out(SOLITAIRE_MOVE).await, 0);

    ana.post(HANGMAN, stakes()).await.ok();
    ban(true).await;
    let guessed =
        ana.post("/api/games/hangman/move", json!({"kind": "guess", "letter": "e"})).await;
    assert_eq!(guessed.ok()["view"]["guessed"], "E");
}
