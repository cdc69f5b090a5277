use pete_shared::{
    games::holdem::{Phase, SeatState, Street},
    ids::Seat,
    protocol::{ErrorCode, Event, Status},
};

use super::*;

#[tokio::test(start_paused = true)]
async fn the_clock_folds_a_bet_and_marks_the_player_away_until_they_return() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = heads_up(&ana, &ben, 3).await;
    cy.join(table).await;
    let deadline = ben.table().await.deadline_ms.unwrap();
    house.pass_until(deadline - SECOND).await;
    assert_eq!(ben.view().await.to_act, Some(Seat(1)));

    house.pass(SECOND).await;
    assert!(ben.table().await.you.unwrap().away);
    assert_eq!(ben.view().await.stack.count(), 495);

    let sat_out = holdem(ana.play("deal").await.view).seats.remove(1);
    assert_eq!((sat_out.state, sat_out.stack.count()), (SeatState::Out, 495));
    assert!(!ben.play("back").await.table.unwrap().you.unwrap().away);
}

#[tokio::test(start_paused = true)]
async fn an_away_players_later_turns_are_played_at_once() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    ben.play("call").await;
    house.pass_until(ana.table().await.deadline_ms.unwrap()).await;

    // The clock checked for Ana before the flop, and she is first to act after it too.
    let view = ben.view().await;
    assert_eq!((view.street, view.to_act), (Street::Flop, Some(Seat(1))));
    let view = holdem(ben.play("check").await.view);
    assert_eq!((view.street, view.to_act), (Street::Turn, Some(Seat(1))));
}

#[tokio::test(start_paused = true)]
async fn a_turn_starts_when_the_steps_events_have_been_watched() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    ana.host(6, 5).await;
    let dealt = ana.play("deal").await;
    let watching: Duration = dealt.events.iter().map(Event::playing_time).sum();
    assert!(watching > 2 * SECOND);
    assert_eq!(dealt.table.unwrap().deadline_ms, Some(house.now() + watching + TURN));
}

#[tokio::test(start_paused = true)]
async fn nothing_but_a_move_restarts_the_turn_clock() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = heads_up(&ana, &ben, 3).await;
    let before = ben.table().await;
    house.pass(10 * SECOND).await;
    ben.chat().await;
    ben.get_up().await;
    ben.play("stay").await;
    ben.play("back").await;
    let after = cy.join(table).await.table.unwrap();
    assert_eq!((after.deadline_ms, after.decision), (before.deadline_ms, before.decision));
}

#[tokio::test(start_paused = true)]
async fn a_deadline_does_not_fall_on_the_next_decision() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    sleep(2 * TURN).await;
    // The sweep finds Ben's deadline passed, but his call reaches the table before its tick.
    let casino = house.casino();
    let (called, swept) = tokio::join!(biased; ben.play("call"), casino.sweep());
    swept.unwrap();
    house.pass(SECOND).await;
    assert_eq!(ana.table().await.version, called.table.unwrap().version);
}

#[tokio::test(start_paused = true)]
async fn a_delayed_call_does_not_call_a_later_bet() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    let delayed = json!({"action": "move", "kind": "call", "decision": ben.table().await.decision});
    ben.play("call").await;
    ana.play("shove").await;
    assert_eq!(ben.send(delayed).await.unwrap_err().code, ErrorCode::Conflict);
    assert_eq!(ben.view().await.stack.count(), 490);
}

#[tokio::test(start_paused = true)]
async fn a_table_deals_itself_once_two_people_are_present() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let table = ana.host(4, 2).await;
    house.pass(TURN).await;
    assert_eq!(ana.table().await.status, Status::Open);

    let deals_at = ben.join(table).await.table.unwrap().deadline_ms.unwrap();
    assert_eq!(ben.play("away").await.table.unwrap().deadline_ms, None);
    ben.play("back").await;
    house.pass_until(deals_at).await;
    assert_eq!(ana.view().await.phase, Phase::Betting);
}

#[tokio::test(start_paused = true)]
async fn a_table_without_auto_deal_waits_to_be_dealt() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let sit = json!({"action": "sit", "tier": "low", "buyin": 500, "auto_deal": false});
    ben.join(ana.send(sit).await.unwrap().table.unwrap().id).await;
    house.pass(TURN).await;
    assert_eq!(ana.table().await.status, Status::Open);
    assert_eq!(ben.play("deal").await.table.unwrap().status, Status::Playing);
}
