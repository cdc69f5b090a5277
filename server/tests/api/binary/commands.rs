//! `pete token`, `pete replay`, and the end of `pete serve`.

use super::Pete;
use crate::support::*;

const HANDS: &str = include_str!("../../../../shared/tests/fixtures/hands.jsonl");

#[tokio::test]
async fn token_prints_only_a_token_which_a_running_server_honours() {
    let pete = Pete::new();
    let before = pete.run(&["token", "Ana"]).await.succeeded();
    let _server = pete.serve().await;
    let during = pete.run(&["token", "ana"]).await;
    assert_eq!(during.err, "");
    let printed = [before, during.succeeded()];
    let [first, second] = printed.each_ref().map(|line| pete.site.visitor().bearing(line.trim()));
    first.open_table(json!({})).await;
    assert_eq!(second.chips().await, 4500);

    pete.run(&["token", "two words"]).await.stopped_naming("username");
    assert_eq!(pete.run(&["token", "ana", "--revoke"]).await.succeeded(), "2 revoked\n");
    second.get(STATE).await.refused("signin_required");
}

#[tokio::test]
async fn a_command_that_makes_a_database_says_where() {
    for command in [&["token", "ana"][..], &["import", "phrases", "words.txt"]] {
        let pete = Pete::new();
        pete.write("words.txt", "millstone");
        let (first, folder) = (pete.run(command).await, pete.folder.path().canonicalize().unwrap());
        let warning = format!("warning: there was no casino at {}/pete.db", folder.display());
        assert!(first.err.contains(&warning), "{first:?}");
        assert_eq!(first.succeeded().lines().count(), 1);
        assert_eq!(pete.run(command).await.err, "");
    }
}

#[tokio::test]
async fn a_file_or_a_line_past_its_limit_is_refused() {
    let pete = Pete::new();
    for (command, most) in [(&["replay", "big"][..], 256), (&["import", "trivia", "big"], 16)] {
        let file = std::fs::File::create(pete.folder.path().join("big")).unwrap();
        file.set_len((most << 20) + 1).unwrap();
        pete.run(command)
            .await
            .stopped_naming(&format!("big is too large: the most is {most} MiB"));
    }
    pete.run(&["import", "phrases", "/dev/zero"]).await.stopped_naming("the most is 16 MiB");
    pete.write("wide", format!("{}\n{}", HANDS.trim_end(), "[".repeat((1 << 20) + 1)));
    let wide = format!("wide:{}: a line may hold at most 1 MiB", HANDS.lines().count() + 1);
    pete.run(&["replay", "wide"]).await.stopped_naming(&wide);
    assert!(!pete.has("pete.db"));
}

#[tokio::test]
async fn replay_names_what_spoils_a_line() {
    let pete = Pete::new();
    pete.write("pasted", format!("```json\n// ours\n{HANDS}"));
    let out = pete.run(&["replay", "pasted"]).await.out;
    let lines: Vec<&str> = out.lines().collect();
    assert!(lines[0].starts_with("pasted:1:") && lines[0].contains("code fence"), "{out}");
    assert!(lines[1].starts_with("pasted:2:") && lines[1].contains("a comment"), "{out}");
    assert!(lines[2].ends_with(" 2 mismatches"), "{out}");
}

#[tokio::test]
async fn replay_counts_hands_and_names_the_wrong_one() {
    let pete = Pete::new();
    let hands = HANDS.lines().count();
    pete.write("good.jsonl", HANDS);
    let out = pete.run(&["replay", "good.jsonl"]).await.succeeded();
    assert_eq!(out, format!("{hands} hands, 0 mismatches\n"));

    pete.write("bad.jsonl", HANDS.replacen("[110,90]", "[90,110]", 1));
    let ran = pete.run(&["replay", "good.jsonl", "bad.jsonl"]).await;
    assert_eq!(ran.code, Some(1));
    assert!(ran.out.starts_with("bad.jsonl:1: hand \"steal\":"), "{ran:?}");
    assert!(ran.out.ends_with(&format!("\n{} hands, 1 mismatches\n", 2 * hands)), "{ran:?}");
    pete.run(&["replay", "missing.jsonl"]).await.stopped_naming("missing.jsonl");
    pete.write("empty.jsonl", "");
    assert!(pete.run(&["replay", "empty.jsonl"]).await.err.contains("empty.jsonl holds no hands"));
}

#[tokio::test]
async fn sigterm_drains_and_the_hand_goes_on_after() {
    let pete = Pete::new();
    let server = pete.serve().await;
    let pair = HeadsUp::dealt(&pete.site).await;
    let view = pair.ana.state().await["view"].take();
    let mut socket = pair.ana.socket(Wire::Bincode, "/ws").await;
    let mut stream = pair.bo.stream("/api/stream").await;
    assert_eq!(server.terminate().await.code(), Some(0));
    assert_eq!(socket.closed().await, 1012);
    while stream.response.chunk().await.expect("the stream ends in good order").is_some() {}

    let _server = pete.serve().await;
    assert_eq!(pair.ana.state().await["view"], view);
    pair.check_down().await;
    pete.run(&["audit"]).await.succeeded();
}

#[tokio::test]
async fn admin_appoints_the_guest_that_the_owner_plays_as_and_can_take_it_back() {
    let pete = Pete::new();
    let _server = pete.serve().await;
    let (bo, ana) = (pete.site.guest("Bo").await, pete.site.guest("Ana").await);
    let shut = ana.get("/admin").await;
    assert!(shut.status == 403 && shut.text.contains("pete admin 2"), "{shut:#?}");
    assert_eq!(pete.run(&["admin", "2"]).await.succeeded(), "Player 2, Ana, is an admin.\n");
    assert!(ana.get("/admin/acts").await.text.contains("Was made an admin"));
    let ban = json!({"banned": true, "reason": "Rude"});
    ana.post("/api/players/2/ban", ban.clone()).await.refused("conflict");
    ana.post("/api/players/1/ban", ban).await.ok();
    pete.run(&["admin", "1"]).await.stopped_naming("banned");
    pete.run(&["admin", "3"]).await.stopped_naming("no such player");
    assert_eq!(bo.get("/api/me").await.ok()["admin"], false);

    let mut socket = ana.socket(Wire::Json, "/ws").await;
    let dismissed = pete.run(&["admin", "2", "--revoke"]).await.succeeded();
    assert_eq!(dismissed, "Player 2, Ana, is not an admin.\n");
    socket.closed().await;
    assert_eq!(ana.get("/admin").await.status, 403);
}
