use pete_shared::{
    games::holdem::Phase,
    ids::Seat,
    protocol::{ErrorCode, Status},
};

use super::*;

#[tokio::test(start_paused = true)]
async fn an_idle_host_closes_an_open_table_for_everyone() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let table = ana.host(3, 1).await;
    ben.join(table).await;
    ben.play("away").await;
    house.pass(IDLE - SECOND).await;
    ben.chat().await;
    assert_eq!(ana.home_with().await, None);

    house.pass(SECOND).await;
    assert_eq!([ana.home_with().await, ben.home_with().await], [Some(5000); 2]);
    let gone = watching::table(&house.casino(), None, table).await.unwrap_err();
    assert_eq!(gone.code, ErrorCode::NotFound);
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn someone_who_walks_off_between_hands_is_sent_home_without_ever_being_away() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let table = heads_up(&ana, &ben, 2).await;
    ben.play("fold").await;
    ben.get_up().await;
    house.pass(IDLE - SECOND).await;
    assert!(!ana.table().await.you.unwrap().away);

    house.pass(SECOND).await;
    assert_eq!(ana.home_with().await, Some(5005));
    assert_eq!(house.rail(table).await.table.status, Status::Settled);
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn the_clocks_moves_are_not_activity() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    house.pass(IDLE - SECOND).await;
    assert!(ben.table().await.you.unwrap().away);
    house.pass(SECOND).await;
    assert_eq!([ana.home_with().await, ben.home_with().await], [Some(5005), Some(4995)]);
}

#[tokio::test(start_paused = true)]
async fn going_idle_in_a_hand_does_not_wait_for_the_turn_clock() {
    let house = House::with("idle_seconds = 5").await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    house.pass(5 * SECOND).await;
    assert_eq!([ana.home_with().await, ben.home_with().await], [Some(5005), Some(4995)]);
}

#[tokio::test(start_paused = true)]
async fn someone_sitting_out_goes_home_in_the_middle_of_the_others_hand() {
    let house = House::with("idle_seconds = 300\nturn_seconds = 600").await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = ana.host(3, 0).await;
    ben.join(table).await;
    cy.join(table).await;
    ana.play("away").await;
    house.pass(IDLE - SECOND).await;
    ben.chat().await;
    cy.chat().await;
    house.pass(SECOND).await;
    assert_eq!(ana.home_with().await, Some(5000));
    assert_eq!((ben.view().await.phase, ben.table().await.host), (Phase::Betting, Some(Seat(1))));
    house.rig.assert_sound().await;
}
