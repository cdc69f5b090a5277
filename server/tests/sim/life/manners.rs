//! Leaving in a hand, sharing a name, missing a turn, and looking elsewhere.

use pete_shared::{
    games::holdem::{SeatState, Street},
    ids::Seat,
    protocol::{Event, TableEvent},
};

use super::*;

#[tokio::test(start_paused = true)]
async fn fold_and_leave_folds_at_once_though_a_check_is_free() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    ben.play("call").await;
    ana.play("fold_and_leave").await;
    assert_eq!((ana.home_with().await, ben.view().await.stack.count()), (Some(4990), 510));
    ben.play("fold_and_leave").await;
    assert_eq!(ben.home_with().await, Some(5010));
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn fold_and_leave_out_of_turn_folds_when_the_turn_comes() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = ana.host(3, 0).await;
    ben.join(table).await;
    cy.join(table).await;
    ana.play("deal").await;
    assert_eq!(holdem(ana.play("fold_and_leave").await.view).seats[0].state, SeatState::Active);
    ben.play("call").await;
    let view = holdem(cy.play("call").await.view);
    assert_eq!((view.street, view.seats[0].state), (Street::Flop, SeatState::Folded));
    cy.play("fold").await;
    assert_eq!(ana.home_with().await, Some(4990));
}

#[tokio::test(start_paused = true)]
async fn people_with_one_name_are_told_apart_in_their_seats_and_in_the_chat() {
    let house = House::open().await;
    let mut guests = house.guests(["ana", "ben", "cy"]).await;
    for (guest, name) in guests.iter_mut().zip(["Ana Lee", "ana  LEE", "AnaLee"]) {
        guest.caller.player.name = name.to_owned();
    }
    let [ana, ben, cy] = &guests;
    let table = heads_up(ana, ben, 3).await;
    assert_eq!(cy.join(table).await.table.unwrap().waiting[0].name, "AnaLee (3)");
    let seats = holdem(ben.play("fold").await.view).seats;
    let names: Vec<String> = seats.into_iter().map(|seat| seat.name).collect();
    assert_eq!(names, ["Ana Lee", "ana  LEE (2)", "AnaLee (3)"]);
    ben.chat().await;
    assert_eq!(watching::chat(&house.casino(), None, table).await.unwrap()[0].name, names[1]);
}

#[tokio::test(start_paused = true)]
async fn the_clock_plays_one_missed_uno_turn_and_takes_over_at_the_second_in_a_row() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    let play = async |kind: &str| {
        ana.send(json!({"action": "move", "game": "uno", "kind": kind})).await.unwrap()
    };
    ana.send(json!({"action": "sit", "game": "uno", "tier": "duel", "buyin": 500})).await.unwrap();
    play("deal").await;
    let mut feed = ana.feed(house.casino()).await;
    let mut miss = async || {
        house.pass_until(ana.table().await.deadline_ms.unwrap()).await;
        let Frame { table, view, events, .. } = frames(&mut feed).await.pop().unwrap();
        let Some(GameView::Uno(view)) = view else { panic!() };
        (events[0].clone(), table.you.unwrap().away, view.turn)
    };
    let seat = Seat(0);
    let forgiven = (Event::Table(TableEvent::MissedTurn { seat }), false, Some(seat));
    assert_eq!(miss().await, forgiven);
    play("draw").await;
    assert_eq!(miss().await, forgiven);
    assert_eq!(
        miss().await,
        (Event::Table(TableEvent::Away { seat, timed_out: true }), true, None)
    );
}

#[tokio::test(start_paused = true)]
async fn a_turn_reaches_someone_who_is_watching_another_table() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    heads_up(&ana, &ben, 2).await;
    let mut feed = ana.watching(cy.host(2, 0).await).await;
    let mut turns = async || {
        let turn = |message| match message {
            ServerMessage::Sync(state) => holdem(state.view).to_act,
            other => panic!("{other:?}"),
        };
        messages(&mut feed).await.into_iter().map(turn).collect::<Vec<_>>()
    };
    ben.chat().await;
    assert_eq!(turns().await, []);
    ben.play("call").await;
    assert_eq!(turns().await, [Some(Seat(0))]);
    ben.chat().await;
    assert_eq!(turns().await, []);
    ana.send(json!({"action": "move", "kind": "raise", "to": 30})).await.unwrap();
    assert_eq!(turns().await, [Some(Seat(1))]);
}
