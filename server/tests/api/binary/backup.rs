//! `pete backup`, and the log.

use std::{fs, process::Stdio};

use tokio::io::{AsyncBufReadExt, BufReader};

use super::Pete;
use crate::support::*;

#[tokio::test]
async fn a_backup_taken_under_play_restores_and_passes_the_audit() {
    let pete = Pete::new();
    let _server = pete.serve().await;
    let pair = HeadsUp::dealt(&pete.site).await;
    let path = format!("/api/tables/{}", pair.table);
    let version = async |user: &User| number(&user.get(&path).await.ok()["table"]["version"]);
    pair.check_down().await;
    let before = version(&pair.ana).await;
    let play = async {
        loop {
            pair.ana.play("deal").await;
            pair.turn().await.0.play("fold").await;
        }
    };
    tokio::select! {
        () = play => {}
        ran = pete.run(&["backup", "last night's.db"]) => drop(ran.succeeded()),
    }

    let restored = Pete::new();
    restored.write("pete.db", fs::read(pete.folder.path().join("last night's.db")).unwrap());
    assert!(restored.run(&["audit"]).await.succeeded().ends_with("1 live tables, 0 faults\n"));
    let _second = restored.serve().await;
    let [mut ana, mut bo] = [pair.ana.clone(), pair.bo.clone()];
    (ana.site, bo.site) = (restored.site.clone(), restored.site.clone());
    assert!(version(&ana).await >= before);
    let pair = HeadsUp { ana, bo, table: pair.table.clone() };
    pair.check_down().await;
    pair.ana.play("deal").await;
    restored.run(&["audit"]).await.succeeded();
}

#[tokio::test]
async fn a_backup_replaces_nothing_and_a_failed_one_leaves_nothing() {
    let pete = Pete::new();
    pete.run(&["backup", "copy.db"]).await.stopped_naming("`database`");
    assert_eq!(fs::read_dir(&pete.folder).unwrap().count(), 0);
    pete.run(&["token", "ana"]).await.succeeded();
    pete.run(&["backup", "pete.db"]).await.stopped_naming("exists");
    pete.run(&["backup", "nowhere/copy.db"]).await.stopped_naming("nowhere/copy.db");
    pete.run(&["audit"]).await.succeeded();
}

#[tokio::test]
async fn a_server_backs_itself_up_to_a_file_that_passes_the_audit() {
    let pete = Pete::new();
    pete.write("pete.toml", "backup_dir = 'kept'");
    pete.run(&["token", "ana"]).await.succeeded();
    let mut command = pete.command(&["serve", "--listen=127.0.0.1:0"]);
    let mut server = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(server.stderr.take().unwrap()).lines();
    let file = loop {
        let line = soon(lines.next_line()).await.unwrap().unwrap();
        if let Some((_, file)) = line.split_once("backed up file=") {
            break file.to_owned();
        }
    };
    assert!(file.starts_with("kept/pete-"), "{file}");
    pete.run(&["audit", "--database", &format!("sqlite://{file}")]).await.succeeded();
}

#[tokio::test]
async fn the_json_log_has_a_line_for_a_request_and_no_invitation() {
    let pete = Pete::new();
    let flags = ["serve", "--listen=127.0.0.1:0", "--log-format=json", "--log-level=debug"];
    let piped = Stdio::piped;
    let mut server = pete.command(&flags).stdout(piped()).stderr(piped()).spawn().unwrap();
    let mut lines = BufReader::new(server.stderr.take().unwrap()).lines();
    let mut next = async |message: &str| loop {
        let line: Value =
            serde_json::from_str(&soon(lines.next_line()).await.unwrap().unwrap()).unwrap();
        if line["message"] == message {
            break line;
        }
    };
    pete.site.move_to(next("serving").await["address"].as_str().unwrap().parse().ok());
    pete.site.visitor().get("/api/tables/q3JdT0c9xWk2/chat?table=q3JdT0c9xWk2").await;
    let line = next("request").await;
    assert_eq!((&line["path"], &line["status"]), (&json!("/api/tables/*/chat"), &json!(404)));
}
