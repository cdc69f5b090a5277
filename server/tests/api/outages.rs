//! A SQLite database that will not take writes, and play resuming when it does.

use std::sync::Arc;

use parking_lot::Mutex;
use pete_server::store::{Access, Connection, Database, Pending, Work};

use crate::support::*;

/// Sends a line of chat that met an outage again, twice, then plays the hand out.
async fn resume(app: &TestApp, pair: &HeadsUp, say: Value) {
    let count = async || app.books.numbers("SELECT COUNT(*) FROM chat").await[0];
    let before = count().await;
    for _ in 0..2 {
        pair.ana.post(SAY, say.clone()).await.ok();
    }
    assert_eq!(count().await, before + 1);
    pair.check_down().await;
    assert_eq!(app.books.numbers("SELECT COUNT(*) FROM plays").await, [2]);
}

#[tokio::test]
async fn a_locked_database_is_unavailable_until_it_is_let_go() {
    let app = TestApp::on_sqlite("").await;
    let pair = HeadsUp::dealt(&app.site).await;
    let mut holder = app.books.connect().await;
    sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut holder).await.unwrap();
    let say = json!({"id": "a", "body": "hello?"});
    app.refuses("unavailable", pair.ana.post(SAY, say.clone())).await;
    assert_eq!(pair.bo.state().await["table"]["version"], 3);
    sqlx::raw_sql("ROLLBACK").execute(&mut holder).await.unwrap();
    resume(&app, &pair, say).await;
}

/// After a full disk or an I/O error, SQLite may roll the transaction back by itself.
#[tokio::test]
async fn the_writer_recovers_from_a_transaction_that_sqlite_rolled_back() {
    let app = TestApp::on_sqlite("").await;
    let pair = HeadsUp::dealt(&app.site).await;
    let fault =
        "CREATE TRIGGER fault BEFORE INSERT ON chat BEGIN SELECT RAISE(ROLLBACK, 'I/O'); END";
    app.books.execute(fault).await;
    let say = json!({"id": "a", "body": "hello?"});
    app.refuses("unavailable", pair.ana.post(SAY, say.clone())).await;
    app.books.execute("DROP TRIGGER fault").await;
    resume(&app, &pair, say).await;
}

/// Writes through a connection that the test can reach, since a page limit belongs to one.
struct SmallDisk {
    readers: Arc<dyn Database>,
    writer: Arc<Mutex<Connection>>,
}

impl Database for SmallDisk {
    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Pending<'a, ()> {
        match access {
            Access::Write | Access::Batch | Access::Steps => {
                Box::pin(async move { access.run(&mut self.writer.lock(), work) })
            }
            _ => self.readers.run(access, work),
        }
    }
}

#[tokio::test]
async fn a_full_disk_is_unavailable_until_there_is_room() {
    let mut app = TestApp::on_sqlite("").await;
    let pair = HeadsUp::dealt(&app.site).await;
    let Books::File(file) = &app.books else { unreachable!() };
    let writer = Arc::new(Mutex::new(Connection::open(file).unwrap()));
    app.restart_through(|readers| Arc::new(SmallDisk { readers, writer: writer.clone() })).await;
    let pragma = |sql| writer.lock().execute_batch(sql).unwrap();
    // A limit below the file's size becomes that size.
    pragma("PRAGMA max_page_count = 1");
    for id in 0..50 {
        let say = json!({"id": id, "body": "🂡".repeat(240)});
        if pair.ana.post(SAY, say.clone()).await.status != 200 {
            app.refuses("unavailable", pair.ana.post(SAY, say.clone())).await;
            assert_eq!(pair.bo.state().await["table"]["version"], 3 + id);
            pragma("PRAGMA max_page_count = 1000000");
            return resume(&app, &pair, say).await;
        }
    }
    panic!("the disk never filled");
}
