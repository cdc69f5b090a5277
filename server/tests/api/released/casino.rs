//! `tests/golden/casino-1/` is a casino whose server, of the first release, was killed during play.
//! That binary also copied it to PostgreSQL, and gave the answers in `replies.jsonl` just before.

use std::{fs, path::PathBuf, time::Duration};

use pete_server::audit::Audit;
use pete_shared::time::Timestamp;
use tempfile::TempDir;

use crate::{holds::assert_holds, support::*};

const OUTAGE_MS: i64 = 5000;

fn golden(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/golden/casino-1", name].iter().collect()
}

fn text(name: &str) -> String {
    fs::read_to_string(golden(name)).unwrap()
}

struct Reopened {
    app: TestApp,
    facts: Value,
    _folder: TempDir,
}

impl Reopened {
    async fn new() -> Self {
        let (folder, facts): (_, Value) =
            (TempDir::new().unwrap(), text("facts.json").parse().unwrap());
        let books = match test_cluster() {
            Some(cluster) => {
                let books = cluster.create_beside().await;
                books.execute(&text("postgres.sql")).await;
                books
            }
            None => {
                let file = folder.path().join("pete.db");
                fs::copy(golden("casino.sqlite"), &file).unwrap();
                Books::File(file)
            }
        };
        assert_eq!(books.numbers("SELECT MAX(version) FROM _sqlx_migrations").await, [6]);
        let now = Timestamp(number(&facts["stopped_ms"]) + OUTAGE_MS);
        Self { app: TestApp::on_at(books, "admins = 'pete'", now).await, facts, _folder: folder }
    }

    /// With the cookie or token that the first release gave them.
    fn caller(&self, name: &str) -> User {
        let shown =
            |header: &'static str| Some((header, self.facts["callers"][name][header].as_str()?));
        let credential = shown("cookie").or(shown("authorization"));
        credential
            .map_or(self.app.visitor(), |(header, value)| self.app.visitor().with(header, value))
    }

    async fn settle_the_impounded_table(&self) {
        let table = self.facts["impounded"].as_str().unwrap();
        let Audit { faults, impounded, .. } = self.app.audit().await;
        assert_eq!((faults, impounded.len()), (vec![], 1));
        self.caller("pete").post(&format!("/api/tables/{table}/settle"), json!({})).await.ok();
        assert_eq!([self.caller("hal").chips().await, self.caller("ivy").chips().await], [5000; 2]);
    }
}

#[tokio::test]
async fn every_read_answers_as_it_did() {
    let casino = Reopened::new().await;
    let replies = text("replies.jsonl");
    assert!(replies.lines().count() > 40);
    for line in replies.lines() {
        let then: Value = line.parse().unwrap();
        let [who, path] = ["who", "path"].map(|field| then[field].as_str().unwrap());
        let reply = casino.caller(who).get(path).await;
        let now = if then["reply"].is_string() { json!(reply.text) } else { reply.ok() };
        assert_holds(&now, &then["reply"], &format!("{who} {path}"));
    }
    let password = json!({"username": "ana", "password": "a long enough password"});
    let ana = casino.app.visitor().enter("/auth/signin", password).await;
    assert_eq!(ana.state().await, casino.caller("ana").state().await);
    casino.settle_the_impounded_table().await;
}

#[tokio::test]
async fn its_plays_are_on_their_boards_and_its_solitaire_keeps_its_price() {
    let casino = Reopened::new().await;
    let books = &casino.app.books;
    let sums = async |from: &str| {
        let sql = "SELECT since, player_id, SUM(net), SUM(plays)";
        books.rows(&format!("{sql} FROM {from} GROUP BY 1, 2 ORDER BY 1, 2")).await
    };
    let overall = sums("standings").await;
    assert!(overall.len() > 4);
    assert_eq!(sums("board_standings WHERE board <> 'people'").await, overall);
    assert!(!sums("board_standings WHERE board = 'people'").await.is_empty());

    let view = &casino.caller("jo").state().await["view"];
    let first_prices = json!({"easy": 33, "medium": 105, "hard": 268});
    assert_eq!(view["per_card"], first_prices[view["tier"].as_str().unwrap()]);
    casino.settle_the_impounded_table().await;
}

#[tokio::test]
async fn its_wins_from_the_house_count_towards_the_daily_limit() {
    let casino = Reopened::new().await;
    let books = &casino.app.books;
    let played = books.rows(
        "SELECT player_id, created_at / 86400000 * 86400000, SUM(house_win) FROM plays
         WHERE house_win <> 0 GROUP BY 1, 2 ORDER BY 1, 2",
    );
    let summed = books.rows("SELECT * FROM house_wins ORDER BY 1, 2").await;
    assert!(!summed.is_empty());
    assert_eq!(summed, played.await);
    casino.settle_the_impounded_table().await;
}

/// A move that takes a hand or a round towards its end.
fn next_move(game: &str, view: &Value) -> Option<Value> {
    let may = |kind: &str| view["legal"].as_array().unwrap().contains(&json!(kind));
    let first =
        |kinds: &[&str]| kinds.iter().find(|kind| may(kind)).map(|kind| json!({"kind": kind}));
    match game {
        "holdem" => first(&["check", "call"]),
        "blackjack" if may("insure") => Some(json!({"kind": "insure", "take": false})),
        "blackjack" => first(&["stand"]),
        "uno" if may("play") && view["playable"][0].is_number() => {
            let is_rival =
                |(at, seat): &(usize, &Value)| view["your_seat"] != *at && seat["cards"] != 0;
            let (seat, _) = view["seats"].as_array()?.iter().enumerate().find(is_rival)?;
            Some(
                json!({"kind": "play", "index": view["playable"][0], "color": "red", "uno": true, "seat": seat}),
            )
        }
        "uno" => first(&["take", "pass", "draw"]),
        "hangman" => {
            let letter = ('a'..='z')
                .find(|letter| !view["guessed"].to_string().to_lowercase().contains(*letter));
            Some(json!({"kind": "guess", "letter": letter}))
        }
        "trivia" if view["answer"].is_null() => Some(json!({"kind": "answer", "choice": 0})),
        "solitaire" if view["can_draw"] == true => Some(json!({"kind": "draw"})),
        _ => Some(json!({"kind": "cashout"})),
    }
}

#[tokio::test]
async fn every_game_plays_out_and_the_books_are_sound() {
    let casino = Reopened::new().await;
    let books = &casino.app.books;
    let chat = books.numbers("SELECT COUNT(*) FROM chat").await;
    casino.caller("bo").post(SAY, json!({"id": "said-once", "body": "hello"})).await.ok();
    assert_eq!(books.numbers("SELECT COUNT(*) FROM chat").await, chat, "a repeat was obeyed");

    for (game, names) in [
        ("holdem", &["ana", "bo"][..]),
        ("uno", &["cy", "dee"]),
        ("blackjack", &["fay", "gus"]),
        ("solitaire", &["jo"]),
        ("hangman", &["kit"]),
        ("trivia", &["lou"]),
    ] {
        let count =
            format!("SELECT COUNT(*) FROM plays WHERE game_type = '{game}' AND outcome <> 'void'");
        let wanted = books.numbers(&count).await[0] + names.len() as i64;
        let (players, mut moves): (Vec<User>, u32) =
            (names.iter().map(|name| casino.caller(name)).collect(), 0);
        for player in players.iter().cycle().take(2000) {
            if books.numbers(&count).await == [wanted] {
                break;
            }
            if let Some(play) = next_move(game, &player.state().await["view"]) {
                player.post(&format!("/api/games/{game}/move"), play).await.ok();
                moves += 1;
            }
        }
        assert!(moves > 0 && books.numbers(&count).await == [wanted], "{game} did not end");
        for player in players.iter().filter(|_| names.len() > 1) {
            player.post(&format!("/api/games/{game}/leave"), json!({})).await.ok();
        }
    }

    let room = casino.app.visitor().get("/api/games/crash/room").await.ok();
    assert_eq!(room["flights"][1]["phase"], "interrupted");
    casino.app.pass(Duration::from_secs(1)).await;
    assert_eq!(casino.caller("max").chips().await, 5000);

    casino.settle_the_impounded_table().await;
    assert_eq!(casino.app.audit().await.live_tables, 0);
}

#[tokio::test]
async fn its_hands_are_in_its_players_figures_and_exports() {
    let casino = Reopened::new().await;
    let mut turns = 0;
    for name in
        casino.facts["callers"].as_object().unwrap().keys().filter(|name| *name != "visitor")
    {
        let caller = casino.caller(name);
        let plays = caller.get("/api/history/plays?game=holdem").await.ok()["plays"].clone();
        let plays = plays.as_array().unwrap();
        let net: i64 =
            plays.iter().map(|play| number(&play["winnings"]) - number(&play["bet"])).sum();
        let figures = &caller.get("/api/history/figures").await.ok()["wallet"]["figures"];
        assert_eq!(
            [&figures["hands"], &figures["net"]],
            [&json!(plays.len()), &json!(net)],
            "{name}"
        );
        let text = caller.get("/api/history/hands.txt").await.text;
        assert_eq!(text.matches("\nDealt to ").count(), plays.len(), "{name}");
        turns += number(&figures["vpip"]["chances"]);
    }
    assert!(turns > 0);
    casino.settle_the_impounded_table().await;
}
