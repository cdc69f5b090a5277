//! A run of one kind of work does not take the database from the tables.

use std::{
    future::pending,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use futures::{FutureExt, future::join_all};
use parking_lot::Mutex;
use pete_server::{
    actions::{history, lobby},
    store::{Access, Database, Pending, Work},
};
use pete_shared::protocol::Period;

use crate::support::*;

/// Work that is asked for while the flag is set takes a connection, and never gives it back.
struct Endless(Arc<dyn Database>, Arc<AtomicBool>);

impl Database for Endless {
    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Pending<'a, ()> {
        let is_endless = self.1.load(Ordering::Relaxed);
        self.0.run(access, if is_endless { Box::new(|_| Box::pin(pending())) } else { work })
    }
}

#[tokio::test]
async fn clocks_and_moves_go_on_behind_any_number_of_slow_leaderboards_and_lists() {
    let mut app = TestApp::start().await;
    let (pair, reader) = (HeadsUp::dealt(&app.site).await, app.program("cy").await);
    let is_endless = Arc::new(AtomicBool::new(false));
    app.restart_through(|database| Arc::new(Endless(database, is_endless.clone()))).await;
    let casino = app.casino();
    let caller = app.caller(&reader).await;

    is_endless.store(true, Ordering::Relaxed);
    let boards = (0..12).map(|_| history::leaderboard(&casino, &caller, None, Period::All));
    let lists = (0..12).map(|_| lobby::all(&casino));
    let mut reads = Box::pin(futures::future::join(join_all(boards), join_all(lists)));
    assert!(tokio::task::unconstrained(&mut reads).now_or_never().is_none());
    is_endless.store(false, Ordering::Relaxed);
    let play = async {
        pair.turn().await.0.play("call").await;
        let mut socket = pair.ana.socket(Wire::Json, "/ws").await;
        app.pass(Duration::from_secs(60)).await;
        socket.through(|message| message["view"]["street"] == "flop").await;
    };
    tokio::select! {
        _ = reads => panic!("the reads ended"),
        () = soon(play) => {}
    }
}

#[tokio::test]
async fn a_batch_waits_behind_only_a_few_of_the_single_writes_that_came_before_it() {
    let app = TestApp::start().await;
    let (casino, order) = (app.casino(), Mutex::new(Vec::new()));
    let order = &order;
    let writes = [Access::Write; 29].into_iter().chain([Access::Batch]).map(|access| {
        casino.store.run(access, move |_| {
            order.lock().push(access);
            Box::pin(async { Ok(()) })
        })
    });
    assert!(tokio::task::unconstrained(join_all(writes)).await.iter().all(Result::is_ok));
    let ahead = order.lock().iter().position(|access| *access == Access::Batch).unwrap();
    assert!(ahead <= 8, "{ahead} went first");
}
