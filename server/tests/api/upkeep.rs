//! The health check, pruning, and SQLite's log.

use std::{path::Path, sync::Arc, time::Duration};

use pete_server::store::{Access, Database, Pending, Work};
use pete_shared::protocol::Bank;
use tokio::sync::Semaphore;

use crate::support::*;

const SECOND: Duration = Duration::from_secs(1);

#[tokio::test]
async fn health_fails_while_the_clock_is_stopped() {
    let app = TestApp::start().await;
    app.world.advance(5 * SECOND);
    app.visitor().get("/healthz").await.ok();
    app.world.advance(SECOND);
    assert!(app.visitor().get("/healthz").await.refused("unavailable").text.contains("clock"));
    app.pass(SECOND).await;
    app.visitor().get("/healthz").await.ok();
}

#[tokio::test]
async fn health_fails_while_writes_do_though_nobody_is_playing() {
    let app = TestApp::on_sqlite("").await;
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON meta BEGIN SELECT RAISE(FAIL, 'I/O'); END";
    app.books.execute(fault).await;
    for _ in 0..2 {
        assert!(app.visitor().get("/healthz").await.refused("unavailable").text.contains("write"));
        app.pass(SECOND).await;
    }
    app.books.execute("DROP TRIGGER fault").await;
    app.visitor().get("/healthz").await.ok();
}

#[tokio::test]
async fn health_fails_after_a_step_that_could_not_be_written() {
    let app = TestApp::on_sqlite("").await;
    let pair = HeadsUp::dealt(&app.site).await;
    let fault =
        "CREATE TRIGGER fault BEFORE INSERT ON chat BEGIN SELECT RAISE(ROLLBACK, 'I/O'); END";
    app.books.execute(fault).await;
    pair.ana.post(SAY, json!({"body": "hello?"})).await.refused("unavailable");
    app.visitor().get("/healthz").await.refused("unavailable");
    app.pass(SECOND).await;
    app.visitor().get("/healthz").await.ok();
}

#[tokio::test]
async fn a_long_log_is_copied_into_the_file_and_then_starts_over() {
    let folder = tempfile::tempdir().unwrap();
    let (file, log) = (folder.path().join("pete.db"), folder.path().join("pete.db-wal"));
    let books = Books::File(file.clone());
    let database = books.place().open(Bank::House).await.unwrap();
    let megabytes = |path: &Path| path.metadata().unwrap().len() / 1_000_000;
    books.execute("CREATE TABLE ballast (bytes)").await;
    let add = "PRAGMA wal_autocheckpoint = 0; INSERT INTO ballast VALUES (zeroblob(9000000))";
    for sizes in [(0, 9), (18, 18), (18, 18)] {
        books.execute(add).await;
        database.copy_log().await.unwrap();
        assert_eq!((megabytes(&file), megabytes(&log)), sizes);
    }
}

/// Holds each write that is not a table's step until the test allows it.
struct Turnstile {
    database: Arc<dyn Database>,
    allowed: Arc<Semaphore>,
}

impl Database for Turnstile {
    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Pending<'a, ()> {
        Box::pin(async move {
            if matches!(access, Access::Write) {
                self.allowed.acquire().await.unwrap().forget();
            }
            self.database.run(access, work).await
        })
    }
}

#[tokio::test]
async fn pruning_takes_small_bites_and_clocks_run_between_them() {
    let mut app = TestApp::on_sqlite("").await;
    let pair = HeadsUp::dealt(&app.site).await;
    let allowed = Arc::new(Semaphore::new(100));
    app.restart_through(|database| Arc::new(Turnstile { database, allowed: allowed.clone() }))
        .await;
    app.books
        .execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)
             INSERT INTO receipts (id, player_id, command_id, fingerprint, created_at)
             SELECT -i, 1, i, x'00', 0 FROM n",
        )
        .await;
    let old = async || app.books.numbers("SELECT COUNT(*) FROM receipts WHERE id < 0").await[0];

    allowed.forget_permits(100);
    allowed.add_permits(1);
    let casino = app.casino();
    let pruning = tokio::spawn(async move { casino.prune().await });
    soon(async { while old().await == 1200 {} }).await;
    let mut socket = pair.ana.socket(Wire::Json, "/ws").await;
    app.pass(60 * SECOND).await;
    socket.through(|message| message["view"]["phase"] == "handover").await;
    assert_eq!(old().await, 700);

    allowed.add_permits(100);
    soon(pruning).await.unwrap().unwrap();
    assert_eq!(old().await, 0);
}
