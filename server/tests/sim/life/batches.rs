//! Rounds, refusals and tables' steps that come together share their commits.

use std::sync::atomic::Ordering;

use futures::future::join_all;
use pete_shared::protocol::ErrorCode;

use super::*;
use crate::rig::Fault;

fn spin(id: &str, bet: u32) -> Value {
    json!({"id": id, "action": "start", "game": "slots", "bet": bet})
}

/// What each guest is told, when all send at once.
async fn all_send(guests: &[Guest<'_>], command: &Value) -> Vec<Option<ErrorCode>> {
    let casino = guests[0].house.casino();
    let sent = guests.iter().map(|guest| guest.send_to(&casino, command.clone()));
    join_all(sent).await.into_iter().map(|outcome| outcome.err().map(|why| why.code)).collect()
}

/// Since this was last asked.
fn transactions(house: &House) -> u32 {
    house.rig.disk.transactions.swap(0, Ordering::Relaxed)
}

fn plays(house: &House) -> i64 {
    house.rig.disk.number("SELECT COUNT(*) FROM plays")
}

#[tokio::test(start_paused = true)]
async fn spins_share_commits_and_so_do_refusals() {
    let house = House::open().await;
    let guests = house.crowd(32).await;
    transactions(&house);
    assert_eq!(all_send(&guests, &spin("spin", 5)).await, [None; 32]);
    assert_eq!((transactions(&house), plays(&house)), (2, 32));

    let check = json!({"id": "check", "action": "move", "kind": "check"});
    assert_eq!(all_send(&guests, &check).await, [Some(ErrorCode::Conflict); 32]);
    assert_eq!(transactions(&house), 2);
    assert_eq!(house.rig.disk.number("SELECT COUNT(refusal) FROM receipts"), 32);
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn a_step_waits_for_others_only_after_a_commit_that_was_shared() {
    let house = House::open().await;
    let guests = house.crowd(2).await;
    for guest in &guests {
        guest.host(2, 0).await;
    }
    let began = house.now();
    guests[0].chat().await;
    guests[1].chat().await;
    all_send(&guests, &json!({"action": "say", "body": "hi"})).await;
    assert_eq!(house.now(), began);

    transactions(&house);
    let late = async {
        sleep(Duration::from_millis(1)).await;
        guests[1].chat().await;
    };
    tokio::join!(guests[0].chat(), late);
    assert_eq!((transactions(&house), house.now().since(began).as_millis()), (1, 2));
}

#[tokio::test(start_paused = true)]
async fn a_spin_that_is_refused_or_fails_leaves_nothing_and_fails_no_other() {
    let house = House::open().await;
    let guests = house.crowd(5).await;
    // The first meets a panic, the third is at a table, and the fourth's ledger key is taken.
    guests[2].host(2, 1).await;
    guests[3].send(spin("first", 5)).await.unwrap();
    house.rig.disk.run_sql("DELETE FROM rounds");
    let before = [guests[0].state().await, guests[3].state().await];
    house.rig.world.booby_trap.store(true, Ordering::Relaxed);

    let (failed, refused) = (Some(ErrorCode::Unavailable), Some(ErrorCode::Conflict));
    assert_eq!(all_send(&guests, &spin("s", 5)).await, [failed, None, refused, failed, None]);
    assert_eq!([guests[0].state().await, guests[3].state().await], before);
    assert_eq!(plays(&house), 3);
    assert_eq!(house.rig.disk.number("SELECT COUNT(*) FROM receipts WHERE command_id = 's'"), 3);
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn copies_of_a_spin_in_one_commit_act_once_whatever_befalls_it() {
    for (fault, kept) in [(Fault::Refuse, 0), (Fault::RollBack, 0), (Fault::Doubt, 2)] {
        let house = House::open().await;
        let guests = house.guests(["ana", "ben", "ana"]).await;
        house.rig.disk.weather.lock().planned = [Some(fault)].into();
        assert_eq!(all_send(&guests, &spin("s", 5)).await, [Some(ErrorCode::Unavailable); 3]);
        assert_eq!(plays(&house), kept);
        assert_eq!(all_send(&guests, &spin("s", 5)).await, [None; 3]);
        assert_eq!(plays(&house), 2);
        house.rig.assert_sound().await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_flights_bets_are_settled_in_shared_commits() {
    let house = House::open().await;
    let guests = house.crowd(32).await;
    all_send(&guests, &json!({"action": "start", "game": "crash", "bet": 5})).await;
    while plays(&house) == 0 {
        transactions(&house);
        house.pass(SECOND).await;
    }
    // One more ends the flight.
    assert_eq!((transactions(&house), plays(&house)), (3, 32));
}

#[tokio::test(start_paused = true)]
async fn spins_behind_a_database_that_serves_nobody_are_given_up_together() {
    let house = House::open().await;
    let guests = house.crowd(64).await;
    let began = house.now();
    {
        let mut weather = house.rig.disk.weather.lock();
        (weather.planned, weather.write_time) = ([Some(Fault::Refuse); 4].into(), 2 * SECOND);
    }
    assert_eq!(all_send(&guests, &spin("s", 5)).await, [Some(ErrorCode::Unavailable); 64]);
    assert_eq!(house.now().since(began), 4 * SECOND);
}
