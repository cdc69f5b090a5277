//! The real binary's commands on PostgreSQL, and the move to it.

use super::*;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_command_works_or_says_what_to_do_instead() {
    let books = new_database().await;
    let pete = pete_on(&books, "");
    pete.run(&["audit"]).await.stopped_naming("holds no casino");
    let token = pete.run(&["token", "ana"]).await;
    assert_eq!(token.err, "");
    let server = pete.serve().await;
    let ana = pete.site.visitor().bearing(token.succeeded().trim());
    ana.open_table(json!({})).await;
    pete.write("phrases.csv", "category,phrase\nThing,A rather peculiar teapot\n");
    let imported = pete.run(&["import", "phrases", "phrases.csv"]).await.succeeded();
    assert_eq!(imported, "1 added, 0 already there\n");
    assert!(pete.run(&["audit"]).await.succeeded().ends_with("1 live tables, 0 faults\n"));
    pete.run(&["backup", "copy.db"]).await.stopped_naming("pg_dump --format=custom");
    pete.run(&["token", "ana", "--bank", "gogobee"]).await.stopped_naming("`bank`");

    let mut socket = ana.socket(Wire::Json, "/ws").await;
    assert_eq!(pete.run(&["token", "ana", "--revoke"]).await.succeeded(), "1 revoked\n");
    socket.closed().await;
    assert_eq!(server.terminate().await.code(), Some(0));
    assert!(!pete.has("pete.db") && !pete.has("copy.db"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_newer_releases_database_is_refused_untouched() {
    let file = Pete::new();
    let postgres = new_database().await;
    for (pete, books) in [(&file, file.books()), (&pete_on(&postgres, ""), postgres)] {
        pete.run(&["token", "ana"]).await.succeeded();
        let newer = "UPDATE _sqlx_migrations SET version = 9999
            WHERE version = (SELECT MAX(version) FROM _sqlx_migrations)";
        books.execute(newer).await;
        let versions = "SELECT version FROM _sqlx_migrations ORDER BY 1";
        let before = (books.summary().await, books.numbers(versions).await);
        for command in [&["serve", "--listen=127.0.0.1:0"][..], &["token", "bo"], &["audit"]] {
            pete.run(command).await.stopped_naming("newer release");
        }
        assert_eq!((books.summary().await, books.numbers(versions).await), before);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn no_failure_shows_the_password() {
    let url = format!("{}&user=stranger&password=hunter2", new_database().await.url());
    let pete = pete_on(&Books::Postgres(url), "log_level = 'debug'");
    pete.run(&["token", "ana", "--database", "sqlite://pete.db"]).await.succeeded();
    for command in [
        &["serve", "--listen=127.0.0.1:0"][..],
        &["token", "ana"],
        &["audit"],
        &["backup", "copy"],
        &["move", "pete.db"],
    ] {
        let ran = pete.run(command).await.stopped_naming("postgres://stranger@");
        assert!(!ran.err.contains("hunter2"), "{ran:?}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_bench_plays_on_two_nodes_in_a_database_of_its_own_and_drops_it() {
    let books = new_database().await;
    let flags = format!("--tables=2 --nodes=2 --scratch-database={}", books.url());
    let printed = pete_on(&books, "").bench(&flags, &["moves"]).await;
    assert!(printed.contains("2 live tables, 0 faults"), "{printed}");
    let left = "SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public';
                SELECT COUNT(*) FROM pg_database WHERE datname LIKE 'pete_bench%'";
    assert_eq!(books.numbers(left).await, [0, 0]);
}

/// Every row of every table that SQLite has.
async fn everything(file: &Books, books: &Books) -> Vec<Vec<String>> {
    let columns = "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.name <> '_sqlx_migrations'";
    let columns = file.rows(columns).await;
    let mut queries = Vec::new();
    for table in columns.chunk_by(|a, b| a[0] == b[0]) {
        let shown = |c: &Vec<String>| if c[2] == "BLOB" { books.hex(&c[1]) } else { c[1].clone() };
        let shown: Vec<String> = table.iter().map(shown).collect();
        queries.push(format!("SELECT '{0}', {1} FROM {0}", table[0][0], shown.join(", ")));
    }
    let mut rows = books.rows(&queries.join(";")).await;
    rows.sort();
    rows
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_casino_moves_in_the_middle_of_a_hand() {
    let (pete, books) = (Pete::new(), new_database().await);
    let (file, url) = (pete.books(), books.url());
    let server = pete.serve().await;
    let pair = HeadsUp::dealt(&pete.site).await;
    pair.check_down().await;
    let say = json!({"id": "once", "body": r#"\N \. \\x00 'é' "🂡""#});
    pair.ana.post(SAY, say.clone()).await.ok();
    pair.ana.play("deal").await;
    let cy = pete.site.guest("Cy").await;
    cy.post("/api/games/slots/start", json!({"bet": 5})).await.ok();
    let view = pair.ana.state().await["view"].take();

    let moving = ["move", "pete.db", "--database", &url];
    pete.run(&moving).await.stopped_naming("stop the server first");
    server.kill().await;
    pete.run(&["move", "pete.db"]).await.stopped_naming("set `database`");
    pete.run(&["move", "none.db", "--database", &url]).await.stopped_naming("none.db");
    file.execute("UPDATE players SET name = 'a\tb\r\nc' WHERE name = 'Cy'").await;
    file.execute("UPDATE accounts SET balance = balance + 1 WHERE id = 'house'").await;
    pete.run(&moving).await.stopped_naming("found faults");
    file.execute("UPDATE accounts SET balance = balance - 1 WHERE id = 'house'").await;
    file.execute(
        "UPDATE plays SET house_win = 3 WHERE game_type = 'slots';
         INSERT INTO house_wins SELECT player_id, created_at - created_at % 86400000, 3 FROM plays
         WHERE game_type = 'slots'",
    )
    .await;
    // A database that has been served, with nobody in it, is as good as empty.
    pete_on(&books, "").serve().await.terminate().await;
    assert!(pete.run(&moving).await.succeeded().contains("1 live tables, 0 faults"));
    pete.run(&moving).await.stopped_naming("holds a casino already");
    assert_eq!(everything(&file, &books).await, everything(&file, &file).await);
    assert_eq!(books.numbers("SELECT COUNT(*) FROM pg_trigger WHERE tgenabled = 'D'").await, [0]);
    let audit = pete.run(&["audit"]).await.succeeded();

    pete.write("pete.toml", format!("database = '{url}'"));
    assert_eq!(pete.run(&["audit"]).await.succeeded(), audit);
    let _server = pete.serve().await;
    assert_eq!(pair.ana.state().await["view"], view);
    pair.ana.post(SAY, say).await.ok();
    pair.check_down().await;
    HeadsUp::dealt(&pete.site).await.check_down().await;
    let counts = "SELECT COUNT(*) FROM chat; SELECT COUNT(*) FROM plays";
    assert_eq!(books.numbers(counts).await, [1, 7]);
    pete.run(&["audit"]).await.succeeded();
}
