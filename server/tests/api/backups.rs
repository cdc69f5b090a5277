//! Backups on a schedule, and the size of the write-ahead log.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, time::Duration};

use sqlx::Executor;
use tempfile::TempDir;

use crate::support::*;

const HOUR: Duration = Duration::from_hours(1);

async fn backed_up_to(folder: &Path, keep: u8) -> TestApp {
    let plan = format!("backup_dir = {folder:?}\nbackup_seconds = 7200\nbackup_keep = {keep}");
    TestApp::on_sqlite(&plan).await
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn at_hour(hour: u8) -> String {
    format!("pete-20241004T{hour}0000Z.db")
}

#[tokio::test]
async fn backups_keep_their_schedule_across_restarts_and_the_last_few_stay() {
    let scratch = TempDir::new().unwrap();
    let folder = scratch.path().join("not/made/yet");
    let mut app = backed_up_to(&folder, 2).await;
    for kept in [&[12][..], &[12], &[12, 14], &[12, 14], &[14, 16]] {
        app.guest("Ana").await;
        app.casino().back_up_if_due().await.unwrap();
        assert_eq!(names_in(&folder), kept.iter().copied().map(at_hour).collect::<Vec<_>>());
        app.world.advance(HOUR);
        app.restart().await;
    }
    let newest = folder.join(at_hour(16));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode(&folder), mode(&newest)), (0o700, 0o600));
    assert_eq!(Books::File(newest).numbers("SELECT COUNT(*) FROM players").await, [5]);
}

#[tokio::test]
async fn only_the_schedules_own_old_and_unfinished_files_are_removed() {
    let folder = TempDir::new().unwrap();
    let app = backed_up_to(folder.path(), 1).await;
    let others = ["mine.db", "mine.db.7.partial", "pete-20990101T000000Z.db", "pete-before.db"];
    for name in others.into_iter().chain([&*at_hour(10), &format!("{}.7.partial", at_hour(11))]) {
        fs::write(folder.path().join(name), "").unwrap();
    }
    app.casino().back_up_if_due().await.unwrap();
    assert_eq!(names_in(folder.path()), [&others[..2], &[&*at_hour(12)], &others[2..]].concat());
}

#[tokio::test]
async fn a_backup_that_fails_costs_no_older_one_and_is_tried_again() {
    let folder = TempDir::new().unwrap();
    let app = backed_up_to(folder.path(), 1).await;
    app.casino().back_up_if_due().await.unwrap();
    app.world.advance(2 * HOUR);
    app.books.execute("ALTER TABLE meta RENAME TO mislaid").await;
    let error = app.casino().back_up_if_due().await.unwrap_err();
    assert!(error.to_string().contains("cannot copy"), "{error}");
    assert_eq!(names_in(folder.path()), [at_hour(12)]);
    app.books.execute("ALTER TABLE mislaid RENAME TO meta").await;
    app.casino().back_up_if_due().await.unwrap();
    assert_eq!(names_in(folder.path()), [at_hour(14)]);
}

fn log_bytes(app: &TestApp) -> u64 {
    fs::metadata(format!("{}-wal", app.books.place())).unwrap().len()
}

#[tokio::test]
async fn the_log_shrinks_after_a_burst_but_never_waits_for_a_reader() {
    let app = TestApp::on_sqlite("").await;
    app.books.execute("CREATE TABLE burst AS SELECT zeroblob(40000000)").await;
    assert!(log_bytes(&app) > 40_000_000);
    app.guest("Ana").await;
    assert_eq!(log_bytes(&app), 36_000_000);

    let mut reader = app.books.connect().await;
    reader.execute("BEGIN; SELECT COUNT(*) FROM players").await.unwrap();
    // A write would wait two seconds for a lock.
    let pruned = tokio::time::timeout(Duration::from_secs(2), app.casino().prune()).await;
    pruned.unwrap().unwrap();
    app.guest("Bo").await;
    assert_eq!(log_bytes(&app), 36_000_000);
    reader.execute("COMMIT").await.unwrap();
    app.casino().prune().await.unwrap();
    assert_eq!(log_bytes(&app), 0);
}
