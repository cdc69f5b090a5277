//! A wall clock that is set back while a flight is in the air.

use pete_shared::round::crash::{FlightPhase, Room};

use super::*;

async fn room(house: &House) -> Room {
    watching::crash_room(&house.casino()).await.unwrap()
}

/// Bets 100, and answers with the wallet as it was before, once the flight has taken off.
async fn take_off(rider: &Guest<'_>) -> u64 {
    let before = rider.state().await.chips.count();
    rider.send(json!({"action": "start", "game": "crash", "bet": 100})).await.unwrap();
    while room(rider.house).await.flights[0].phase == FlightPhase::Betting {
        rider.house.pass(SECOND / 4).await;
    }
    before
}

#[tokio::test(start_paused = true)]
async fn nobody_cashes_out_of_a_flight_whose_bust_has_been_shown() {
    let house = House::open().await;
    let [ana, bo] = house.guests(["ana", "bo"]).await;
    let before = take_off(&ana).await;
    while room(&house).await.flights[0].phase == FlightPhase::Climbing {
        sleep(SECOND / 4).await;
        // Anyone's round moves the flight on, and leaves its riders for the next sweep.
        bo.send(json!({"action": "start", "game": "slots", "bet": 5})).await.unwrap();
    }
    assert!(room(&house).await.flights[1].bust.unwrap().busts_after() > 2 * SECOND);
    house.rig.world.step_clock(-1000);
    let cash_out = json!({"action": "play", "game": "crash", "kind": "cashout"});
    assert_eq!(ana.send(cash_out).await.unwrap().chips.count(), before - 100);
}

#[tokio::test(start_paused = true)]
async fn a_flight_is_called_off_and_does_not_hang_for_as_long_as_the_clock_went_back() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    let before = take_off(&ana).await;
    house.rig.world.step_clock(-3_600_000);
    house.pass(SECOND).await;
    assert_eq!(room(&house).await.flights[1].phase, FlightPhase::Interrupted);
    assert_eq!(ana.state().await.chips.count(), before);
}
