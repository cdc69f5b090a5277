use std::sync::atomic::Ordering;

use pete_shared::protocol::{ErrorCode, Status};

use super::*;
use crate::rig::Fault;

fn plan(house: &House, faults: impl IntoIterator<Item = Option<Fault>>) {
    house.rig.disk.weather.lock().planned = faults.into_iter().collect();
}

#[tokio::test(start_paused = true)]
async fn a_top_up_is_whole_or_absent_whichever_write_fails() {
    for (fault, good_writes) in Fault::ALL.into_iter().flat_map(|fault| [(fault, 0), (fault, 1)]) {
        let house = House::open().await;
        let [ana] = house.guests(["ana"]).await;
        ana.host(2, 1).await;
        let top_up = json!({"id": "t", "action": "move", "kind": "topup", "amount": 100});
        plan(&house, [None].repeat(good_writes).into_iter().chain([Some(fault)]));
        let process = house.process.lock().clone();
        process.unless_dead(ana.send(top_up.clone())).await;
        plan(&house, []);
        house.restart(Duration::ZERO).await;
        house.rig.assert_sound().await;
        assert_eq!(ana.state().await.chips.count() + ana.view().await.stack.count(), 5000);

        let state = ana.send(top_up).await.unwrap();
        assert_eq!((state.chips.count(), holdem(state.view).stack.count()), (4400, 600));
    }
}

#[tokio::test(start_paused = true)]
async fn a_step_is_shown_only_if_it_reached_the_disk() {
    for (fault, shown) in [(Fault::RollBack, 0), (Fault::Doubt, 1)] {
        let house = House::open().await;
        let [ana, ben] = house.guests(["ana", "ben"]).await;
        heads_up(&ana, &ben, 2).await;
        let mut feed = ana.feed(house.casino()).await;
        plan(&house, [Some(fault)]);
        let refusal = ben.send(json!({"action": "move", "kind": "call"})).await.unwrap_err();
        assert_eq!(refusal.code, ErrorCode::Unavailable);
        sleep(Duration::from_secs(1)).await;
        assert_eq!(
            frames(&mut feed).await.iter().filter(|frame| !frame.events.is_empty()).count(),
            shown
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_whose_move_met_a_failing_disk_has_time_to_send_it_again() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    house.pass_until(ben.table().await.deadline_ms.unwrap() - Duration::from_secs(1)).await;
    plan(&house, [Some(Fault::Refuse)]);
    let call = json!({"id": "c", "action": "move", "kind": "call"});
    ben.send(call.clone()).await.unwrap_err();
    house.pass(Duration::from_secs(5)).await;
    assert_eq!(holdem(ben.send(call).await.unwrap().view).pot.count(), 20);
}

#[tokio::test(start_paused = true)]
async fn one_tables_failure_does_not_fail_the_commit_that_it_shares() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let bad = ben.host(2, 1).await;
    ana.host(2, 1).await;
    cy.host(2, 1).await;
    // This takes the id that the table's first line will need.
    house.rig.disk.run_sql(&format!("INSERT INTO chat VALUES ('{bad}', 1, 0, 1, '', '', 0)"));
    let say = json!({"action": "say", "body": "hi"});
    let said = tokio::join!(biased; ana.send(say.clone()), ben.send(say.clone()), cy.send(say));
    assert_eq!([said.0.is_ok(), said.1.is_ok(), said.2.is_ok()], [true, false, true]);
    assert_eq!(house.rig.disk.number("SELECT COUNT(*) FROM chat WHERE body = 'hi'"), 2);
}

/// Ana and Ben's second hand is running at the table that is returned, and Cy plays elsewhere.
async fn two_tables(house: &House) -> (TableId, [Guest<'_>; 4]) {
    let [ana, ben, cy, boss] = house.guests(["ana", "ben", "cy", "boss"]).await;
    let table = heads_up(&ana, &ben, 2).await;
    ben.play("fold").await;
    ana.play("deal").await;
    cy.host(2, 1).await;
    (table, [ana, ben, cy, boss])
}

async fn assert_frozen_then_settled(table: TableId, [ana, ben, cy, boss]: [Guest<'_>; 4]) {
    let (house, frozen) = (ana.house, ana.state().await);
    assert_eq!((frozen.table.unwrap().status, frozen.view), (Status::Impounded, None));
    assert_eq!(ana.send(json!({"action": "get_up"})).await.unwrap_err().code, ErrorCode::Conflict);
    assert_eq!(cy.play("deal").await.table.unwrap().status, Status::Playing);
    assert_eq!(house.rig.audit().await.impounded.len(), 1);

    house.rig.disk.run_sql(&format!(
        "CREATE TABLE kept AS SELECT id, state FROM tables WHERE id = '{table}'"
    ));
    let settle = json!({"action": "settle", "table": table});
    assert_eq!(ana.send(settle.clone()).await.unwrap_err().code, ErrorCode::Forbidden);
    boss.send(settle.clone()).await.unwrap();
    assert_eq!(boss.send(settle).await.unwrap_err().code, ErrorCode::Conflict);
    assert_eq!([ana.home_with().await, ben.home_with().await], [Some(5005), Some(4995)]);
    assert_eq!(house.rig.disk.number("SELECT COUNT(*) FROM tables JOIN kept USING (id, state)"), 1);
}

#[tokio::test(start_paused = true)]
async fn a_table_whose_state_will_not_load_is_impounded() {
    let house = House::open().await;
    let (table, guests) = two_tables(&house).await;
    house
        .rig
        .disk
        .run_sql(&format!("UPDATE tables SET state = substr(state, 1, 2) WHERE id = '{table}'"));
    assert_eq!(house.rig.audit().await.faults, [format!("table {table}: its state will not load")]);
    house.restart(Duration::ZERO).await;
    assert_frozen_then_settled(table, guests).await;
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn a_table_that_does_not_add_up_is_impounded() {
    let house = House::open().await;
    let (table, guests) = two_tables(&house).await;
    house
        .rig
        .disk
        .run_sql(&format!("UPDATE accounts SET balance = balance + 1 WHERE id = 'table:{table}'"));
    house.restart(Duration::ZERO).await;
    assert_frozen_then_settled(table, guests).await;
}

#[tokio::test(start_paused = true)]
async fn a_table_whose_account_does_not_close_at_zero_is_impounded() {
    let house = House::open().await;
    let (table, guests) = two_tables(&house).await;
    house
        .rig
        .disk
        .run_sql(&format!("UPDATE accounts SET balance = balance + 1 WHERE id = 'table:{table}'"));
    guests[0].get_up().await;
    guests[1].get_up().await;
    guests[0].send(json!({"action": "move", "kind": "fold"})).await.unwrap_err();
    assert_frozen_then_settled(table, guests).await;
}

#[tokio::test(start_paused = true)]
async fn a_table_whose_task_panics_is_impounded() {
    let house = House::open().await;
    let [ana, ben, cy, boss] = house.guests(["ana", "ben", "cy", "boss"]).await;
    let table = heads_up(&ana, &ben, 2).await;
    ben.play("fold").await;
    cy.host(2, 1).await;
    house.rig.world.booby_trap.store(true, Ordering::Relaxed);
    let refusal = ana.send(json!({"action": "move", "kind": "deal"})).await.unwrap_err();
    assert_eq!(refusal.code, ErrorCode::Unavailable);
    let guests = [ana, ben, cy, boss];
    assert_frozen_then_settled(table, guests).await;
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn an_admin_can_impound_a_table() {
    let house = House::open().await;
    let (table, guests) = two_tables(&house).await;
    let impound = json!({"action": "impound", "table": table});
    assert_eq!(guests[0].send(impound.clone()).await.unwrap_err().code, ErrorCode::Forbidden);
    guests[3].send(impound).await.unwrap();
    assert_frozen_then_settled(table, guests).await;
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn a_move_made_before_a_table_froze_still_succeeds_when_repeated() {
    let house = House::open().await;
    let [ana, ben, boss] = house.guests(["ana", "ben", "boss"]).await;
    let table = heads_up(&ana, &ben, 2).await;
    let decision = ben.state().await.table.unwrap().decision;
    let call =
        json!({"id": "a", "action": "move", "kind": "call", "table": table, "decision": decision});
    ben.send(call.clone()).await.unwrap();
    for action in ["impound", "settle"] {
        boss.send(json!({"action": action, "table": table})).await.unwrap();
        ben.send(call.clone()).await.unwrap();
        house.restart(Duration::ZERO).await;
        ben.send(call.clone()).await.unwrap();
    }
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn a_newer_releases_table_is_left_alone() {
    let house = House::open().await;
    let (table, [ana, ..]) = two_tables(&house).await;
    house.rig.disk.run_sql(&format!("UPDATE tables SET format = 999 WHERE id = '{table}'"));
    house.restart(Duration::ZERO).await;
    let refusal = ana.send(json!({"action": "get_up"})).await.unwrap_err();
    assert_eq!((refusal.code, house.rig.audit().await.impounded), (ErrorCode::Unavailable, vec![]));
}
