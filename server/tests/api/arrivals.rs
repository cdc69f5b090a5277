//! A cash-out of crash that has to wait for the database.

use std::{sync::Arc, time::Duration};

use futures::FutureExt;
use pete_server::{
    actions::{Casino, perform},
    auth::Caller,
    store::{Access, Database, Pending, Work},
};
use pete_shared::round::crash::Multiplier;
use tokio::{sync::Semaphore, task::unconstrained};

use crate::{
    rounds::{fly, long_flight},
    support::*,
};

/// Makes writes queue until the test lets them through.
struct Turnstile {
    database: Arc<dyn Database>,
    waiting: Arc<Semaphore>,
    passes: Arc<Semaphore>,
}

impl Database for Turnstile {
    fn run<'a>(&'a self, access: Access, work: Work<'a>) -> Pending<'a, ()> {
        Box::pin(async move {
            if access.writes() {
                self.waiting.add_permits(1);
                self.passes.acquire().await.unwrap().forget();
            }
            self.database.run(access, work).await
        })
    }
}

/// Ana and Bo have 100 each on a flight, which is a moment from its bust. This node's writes wait
/// from now on, and another's do not.
struct NearTheBust {
    app: TestApp,
    other: Node,
    riders: [User; 2],
    wallets: Vec<i64>,
    bust: Multiplier,
    waiting: Arc<Semaphore>,
    passes: Arc<Semaphore>,
}

impl NearTheBust {
    async fn new() -> Self {
        let mut app = TestApp::start().await;
        let riders = [app.program("ana").await, app.program("bo").await];
        let bets = riders.each_ref().map(|rider| (rider, json!({"bet": 100})));
        let wallets = long_flight(&app, &bets).await;
        let bust = app.books.numbers("SELECT bust FROM flights WHERE phase = 'climbing'").await[0];
        let bust = Multiplier(bust.try_into().unwrap());
        let climb = bust.busts_after() - Duration::from_millis(1);
        fly(&app, climb.as_secs()).await;
        app.pass(Duration::from_millis(climb.subsec_millis().into())).await;
        let [waiting, passes] = [0, 100].map(|permits| Arc::new(Semaphore::new(permits)));
        let (queue, gate) = (waiting.clone(), passes.clone());
        app.restart_through(|database| {
            Arc::new(Turnstile { database, waiting: queue, passes: gate })
        })
        .await;
        // Opening writes too.
        waiting.forget_permits(100);
        passes.forget_permits(100);
        Self { other: app.another_node().await, app, riders, wallets, bust, waiting, passes }
    }

    async fn until_queued(&self) {
        soon(self.waiting.acquire()).await.unwrap().forget();
    }

    fn paid_at_the_bust_point(&self, rider: usize) -> i64 {
        self.wallets[rider] - 100 + i64::from(self.bust.0)
    }
}

async fn cash_out(casino: &Casino, caller: Caller) {
    let command = json!({"action": "play", "game": "crash", "kind": "cashout"});
    perform(casino, &caller, serde_json::from_value(command).unwrap()).await.unwrap();
}

#[tokio::test]
async fn cash_outs_are_priced_on_arrival_and_another_nodes_sweep_waits_for_them() {
    let near = NearTheBust::new().await;
    let (casino, mut sent) = (near.app.casino(), Vec::new());
    for rider in &near.riders {
        let mut cash_out = Box::pin(cash_out(&casino, near.app.caller(rider).await));
        assert!(unconstrained(&mut cash_out).now_or_never().is_none());
        // Once Ana's commit has begun to wait, Bo's cash-out cannot join it.
        if sent.is_empty() {
            near.until_queued().await;
        }
        sent.push(cash_out);
    }
    for (rider, answer) in sent.into_iter().enumerate() {
        near.app.world.advance(Duration::from_millis(400));
        near.passes.add_permits(1);
        soon(answer).await;
        assert_eq!(near.riders[rider].chips().await, near.paid_at_the_bust_point(rider));
        near.other.sweep().await;
    }
}

#[tokio::test]
async fn a_waiting_cash_out_cannot_be_taken_back_and_holds_up_other_bets_only_briefly() {
    let near = NearTheBust::new().await;
    let ([ana, bo], casino) = (&near.riders, near.app.casino());
    let mut socket = ana.socket(Wire::Json, "/ws").await;
    let caller = near.app.caller(ana).await;
    tokio::select! {
        () = cash_out(&casino, caller) => panic!("it did not wait"),
        () = near.until_queued() => {}
    }
    near.app.world.advance(Duration::from_millis(400));
    near.passes.add_permits(1);
    socket.through(|told| told["chips"] == near.paid_at_the_bust_point(0)).await;

    near.app.world.advance(Duration::from_millis(500));
    near.other.sweep().await;
    assert_eq!(bo.state().await["round"]["view"]["ending"], "busted");
}
