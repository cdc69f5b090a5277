//! Hangman, trivia, and the banks that they draw on.

use std::{collections::HashSet, sync::Arc, time::Duration};

use axum::{Json, Router, http::Uri};
use parking_lot::Mutex;
use pete_server::{
    quiz::{Puzzle, source::Source},
    store::Store,
};
use pete_shared::{
    chips::{BasisPoints, Chips},
    protocol::Bank,
    round::{
        hangman::{Phrase, odds::Reader},
        skill::{Difficulty, Start},
        trivia::{GRACE, Question},
    },
};

use crate::support::*;

pub const TRIVIA: &str = "/api/games/trivia/start";
pub const TRIVIA_MOVE: &str = "/api/games/trivia/move";
pub const HANGMAN: &str = "/api/games/hangman/start";

pub fn stakes() -> Value {
    json!({"bet": 100, "tier": "hard"})
}

pub async fn answer_rightly(user: &User, view: &Value) -> Value {
    let asked = Question::built_in().all.iter().find(|known| view["question"] == known.text);
    let choices = view["choices"].as_array().unwrap();
    let choice = choices.iter().position(|choice| *choice == asked.unwrap().answers[0]);
    user.post(TRIVIA_MOVE, json!({"kind": "answer", "choice": choice})).await.ok()
}

#[test]
fn the_built_in_banks_load_and_are_distinct() {
    fn check<P: Puzzle>(csv: &str, least: usize) {
        let all = &P::built_in().all;
        assert_eq!(all.len(), csv.lines().count() - 1);
        assert_eq!(all.iter().map(P::id).collect::<HashSet<_>>().len(), all.len());
        assert!(all.len() >= least);
    }
    check::<Phrase>(include_str!("../../data/phrases.csv"), 600);
    check::<Question>(include_str!("../../data/trivia.csv"), 300);
}

#[test]
fn hangman_returns_90_to_98_percent_to_the_reference_player() {
    for tier in Difficulty::ALL {
        let (start, rake) = (Start { bet: Chips::new(100), tier }, BasisPoints::new(500).unwrap());
        let back = Reader::REFERENCE.returns(start, rake, &Phrase::built_in().all).unwrap();
        assert!((0.9..=0.98).contains(&back), "{tier:?}: {back}");
    }
}

#[tokio::test]
async fn a_phrase_is_secret_until_the_round_is_over() {
    let app = TestApp::start().await;
    let ana = app.program("ana").await;
    let running = ana.post(HANGMAN, stakes()).await.ok();
    let left = ana.post("/api/games/hangman/leave", json!({})).await.ok();
    let phrase = left["view"]["phrase"].as_str().unwrap().to_uppercase();
    assert!(!running.to_string().to_uppercase().contains(&phrase));
    assert_eq!((&running["round"]["proof"], number(&left["chips"])), (&Value::Null, 4900));
}

#[tokio::test]
async fn a_restart_keeps_the_question_and_its_clock() {
    let mut app = TestApp::start().await;
    let ana = app.program("ana").await;
    let asked = ana.post(TRIVIA, stakes()).await.ok();
    assert!(asked["view"]["answer"].is_null() && asked["round"]["proof"].is_null());
    let sent = |known: &&Question| asked.to_string().contains(&json!(known.text).to_string());
    assert_eq!(Question::built_in().all.iter().filter(sent).count(), 1);
    app.pass(Duration::from_secs(19)).await;
    app.restart().await;
    assert_eq!(ana.state().await["view"], asked["view"]);
    app.pass(Duration::from_secs(1) + GRACE).await;
    assert_eq!(ana.state().await["round"]["payout"], 0);
}

#[tokio::test]
async fn no_question_repeats_until_the_bank_runs_out_and_then_the_longest_unseen_is_first() {
    let app = TestApp::start().await;
    let (ana, mut seen) = (app.program("ana").await, Vec::new());
    let hard = Question::built_in().all.iter().filter(|known| known.tier == Difficulty::Hard);
    let stock = hard.count();
    for _ in 0..stock + 20 {
        let state = ana.post(TRIVIA, json!({"bet": 10, "tier": "hard"})).await.ok();
        seen.push(state["view"]["question"].to_string());
        ana.post("/api/games/trivia/leave", json!({})).await.ok();
    }
    assert_eq!(HashSet::<&String>::from_iter(&seen[..stock]).len(), stock);
    assert_eq!(seen[stock..], seen[..20]);
}

#[tokio::test]
async fn the_source_obeys_response_codes_and_the_rate_limit() {
    let entry = json!({"difficulty": "hard", "category": "Us", "question": "Who%20deals%3F",
        "correct_answer": "a", "incorrect_answers": ["b", "c", "d"]});
    // What the call must ask for, the code that it gets, and the seconds to wait after it.
    let script = [
        ("api_token.php", 0, 6),
        ("amount=50", 5, 60),
        ("amount=50", 1, 6),
        ("amount=25", 4, 6),
        ("amount=12", 3, 6),
        ("api_token.php", 0, 6),
        ("token=t", 2, 3600),
        ("encode=url3986", 0, 6),
    ];
    let calls = Arc::new(Mutex::new(Vec::new()));
    let heard = calls.clone();
    let mock = Router::new().fallback(move |uri: Uri| {
        let code = script[heard.lock().len()].1;
        heard.lock().push(uri.to_string());
        std::future::ready(Json(json!({"response_code": code, "token": "t", "results": [entry]})))
    });
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("http://{}/api.php", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, mock).into_future());
    let app = TestApp::start().await;
    let store = Store::new(app.books.place().open(Bank::House).await.unwrap());
    let mut source = Source::new(address.parse().unwrap(), store).unwrap();
    for (call, (asks, _, wait)) in script.into_iter().enumerate() {
        assert_eq!(source.step().await, Duration::from_secs(wait));
        assert!(calls.lock()[call].contains(asks), "{calls:?}");
    }
    let credited = "SELECT COUNT(*) FROM puzzles WHERE cells LIKE '%Who deals?%Open Trivia%'";
    assert_eq!(app.books.numbers(credited).await, [1]);
}
