use pete_server::tables::GRACE;
use pete_shared::protocol::{ErrorCode, TableInfo};

use super::*;

#[tokio::test(start_paused = true)]
async fn a_hand_goes_on_after_a_restart_with_grace_for_its_clocks() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    let (table, view) = (ben.table().await, ben.view().await);
    house.restart(2 * IDLE).await;

    let deadline_ms = Some(house.now() + GRACE);
    house.pass(GRACE - Duration::from_secs(1)).await;
    assert_eq!((ben.table().await, ben.view().await), (TableInfo { deadline_ms, ..table }, view));
    ana.chat().await;
    ben.play("call").await;
    house.pass(Duration::from_secs(2)).await;
    assert!(!ana.table().await.you.unwrap().away);
}

#[tokio::test(start_paused = true)]
async fn a_table_that_nobody_returns_to_ends_by_itself_after_a_restart() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    house.restart(2 * IDLE).await;
    house.pass(IDLE).await;
    assert_eq!(house.rig.disk.number("SELECT COUNT(*) FROM tables WHERE status = 'settled'"), 1);
    assert_eq!([ana.home_with().await, ben.home_with().await], [Some(5005), Some(4995)]);
}

#[tokio::test(start_paused = true)]
async fn clocks_that_ran_out_while_the_server_was_down_start_again_in_full() {
    let house = House::with("idle_seconds = 300\nturn_seconds = 120").await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    house.restart(2 * IDLE).await;
    house.pass(119 * SECOND).await;
    let away = async || [ana.table().await, ben.table().await].map(|now| now.you.unwrap().away);
    assert_eq!(away().await, [false, false]);
    house.pass(SECOND).await;
    assert_eq!(away().await, [false, true]);
}

#[tokio::test(start_paused = true)]
async fn a_process_that_was_stopped_gives_grace_as_a_new_one_would() {
    for chat_comes_first in [false, true] {
        let house = House::open().await;
        let [ana, ben] = house.guests(["ana", "ben"]).await;
        heads_up(&ana, &ben, 2).await;
        house.casino().beat();
        sleep(2 * IDLE).await;
        if chat_comes_first {
            ana.chat().await;
        }
        for second in 0..=GRACE.as_secs() {
            assert!(!ben.table().await.you.unwrap().away, "after {second} s");
            house.casino().beat();
            house.casino().sweep().await.unwrap();
            sleep(SECOND).await;
        }
        assert!(ben.table().await.you.unwrap().away);
    }
}

#[tokio::test(start_paused = true)]
async fn of_two_processes_one_wins_and_the_other_decides_again() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = ana.host(2, 0).await;
    let (first, second) = (house.casino(), house.rig.boot().await.casino);
    watching::table(&second, None, table).await.unwrap();

    let sit = json!({"action": "sit", "table": table, "buyin": 500});
    let (won, lost) =
        tokio::join!(biased; ben.send_to(&first, sit.clone()), cy.send_to(&second, sit));
    assert!(won.is_ok());
    assert_eq!(lost.err().unwrap().code, ErrorCode::Conflict);
    assert_eq!(cy.home_with().await, Some(5000));

    // On the version that the second process holds, this move is out of turn.
    ana.play("deal").await;
    assert!(ben.send_to(&second, json!({"action": "move", "kind": "call"})).await.is_ok());
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn a_viewer_watches_the_steps_that_another_process_made() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    let second = house.rig.boot().await.casino;
    let mut feed = ben.feed(second.clone()).await;
    let called = ben.play("call").await;
    second.sweep().await.unwrap();
    let told: Vec<_> =
        frames(&mut feed).await.into_iter().map(|frame| (frame.view, frame.events)).collect();
    assert_eq!(told, [(called.view.and_then(AnyView::table), called.events)]);
}

#[tokio::test(start_paused = true)]
async fn an_id_is_remembered_for_a_day() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    let sit = json!({"id": "once", "action": "sit", "tier": "low", "buyin": 500});
    ana.send(sit.clone()).await.unwrap();
    ana.get_up().await;
    for (hours, seated) in [(23, false), (2, true)] {
        house.restart(Duration::from_hours(hours)).await;
        house.casino().prune().await.unwrap();
        assert_eq!(ana.send(sit.clone()).await.unwrap().table.is_some(), seated);
    }
}
