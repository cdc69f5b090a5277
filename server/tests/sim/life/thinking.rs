//! Bots that think away from the table, and gentle ones that do not.

use pete_shared::{
    games::holdem::{PublicEvent, Street},
    protocol::{ErrorCode, Event},
};

use super::*;

const PATIENCE: Duration = Duration::from_secs(4);

impl House {
    /// From now on no slow work is done until the test does it.
    fn hold_work(&self) {
        *self.rig.world.held.lock() = Some(Vec::new());
    }

    async fn held_work(&self) -> Vec<pete_server::plumbing::Job> {
        sleep(Duration::from_millis(1)).await;
        self.rig.world.held.lock().replace(Vec::new()).unwrap()
    }
}

impl Guest<'_> {
    async fn is_waiting_for_a_bot(&self) -> bool {
        self.view().await.to_act.is_some_and(|seat| seat.0 != 0)
    }

    /// Deals, checks or calls, and has the acknowledgement without waiting for any bot.
    async fn stay_in(&self) -> Done {
        let view = self.view().await;
        let kind = view.to_act.map_or("deal", |_| if view.can_check { "check" } else { "call" });
        let command = json!({"action": "move", "kind": kind});
        self.send_to(&self.house.casino(), command).await.unwrap()
    }

    /// Answers the move after which the bot has to think.
    async fn play_to_a_thought(&self) -> Done {
        loop {
            let done = self.stay_in().await;
            if self.is_waiting_for_a_bot().await {
                assert!(self.view().await.street >= Street::Turn);
                return done;
            }
        }
    }

    async fn be_gentle(&self, table: TableId, on: bool) -> Result<PlayerState, ApiError> {
        self.send(json!({"action": "host", "table": table, "kind": "gentle", "on": on})).await
    }
}

async fn against_a_bot(house: &House) -> (Guest<'_>, TableId) {
    let [ana] = house.guests(["ana"]).await;
    house.hold_work();
    let table = ana.host(2, 1).await;
    (ana, table)
}

fn is_a_bots_move(event: &Event) -> bool {
    matches!(event, Event::Game(event) if matches!(event.poker(), Some(PublicEvent::Acted { seat, .. }) if seat.0 == 1))
}

#[tokio::test(start_paused = true)]
async fn the_table_goes_on_while_a_bot_thinks_and_the_reply_waits_for_its_move() {
    let house = House::open().await;
    let (ana, _) = against_a_bot(&house).await;
    let (done, casino) = (ana.play_to_a_thought().await, house.casino());
    let (asked, began) = (ana.table().await, house.now());
    let meanwhile = async {
        ana.chat().await;
        let work = house.held_work().await;
        assert_eq!((work.len(), ana.table().await.decision), (1, asked.decision));
        work.into_iter().for_each(|job| job());
        *house.rig.world.held.lock() = None;
    };
    let (reply, ()) = tokio::join!(actions::state(&casino, &ana.caller, Some(&done)), meanwhile);
    let reply = reply.unwrap();
    assert!(house.now().since(began) < SECOND && !ana.is_waiting_for_a_bot().await);
    assert_eq!(reply.table.unwrap().decision, ana.table().await.decision);
    let Done::Step(own) = done else { panic!("no step") };
    let before = own.events_for(pete_server::tables::Onlooker::of(Some(&ana.caller), true));
    assert!(reply.events.starts_with(&before) && is_a_bots_move(&reply.events[before.len()]));
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn a_turn_after_a_thought_begins_when_both_steps_have_been_watched() {
    let house = House::open().await;
    let (ana, _) = against_a_bot(&house).await;
    loop {
        let (done, began) = (ana.play_to_a_thought().await, house.now());
        house.held_work().await.into_iter().for_each(drop);
        *house.rig.world.held.lock() = None;
        let reply = actions::state(&house.casino(), &ana.caller, Some(&done)).await.unwrap();
        if holdem(reply.view).to_act.is_some() {
            let watching: Duration = reply.events.iter().map(Event::playing_time).sum();
            return assert_eq!(reply.table.unwrap().deadline_ms, Some(began + watching + TURN));
        }
        house.hold_work();
    }
}

#[tokio::test(start_paused = true)]
async fn a_thought_that_never_comes_holds_the_hand_for_seconds_and_is_ignored_if_late() {
    let house = House::open().await;
    let (ana, _) = against_a_bot(&house).await;
    ana.play_to_a_thought().await;
    let (asked, late) = (ana.table().await.decision, house.held_work().await);
    house.pass(PATIENCE - SECOND).await;
    assert_eq!(ana.table().await.decision, asked);
    house.pass(SECOND).await;
    let moved_on = ana.table().await;
    assert_ne!(moved_on.decision, asked);
    late.into_iter().for_each(|job| job());
    sleep(Duration::from_millis(1)).await;
    assert_eq!(ana.table().await.version, moved_on.version);
}

#[tokio::test(start_paused = true)]
async fn a_thought_is_begun_again_after_a_restart() {
    let house = House::open().await;
    let (ana, _) = against_a_bot(&house).await;
    ana.play_to_a_thought().await;
    let (asked, _lost) = (ana.table().await.decision, house.held_work().await);
    house.restart(SECOND).await;
    assert_eq!(ana.table().await.decision, asked);
    house.held_work().await.into_iter().for_each(|job| job());
    sleep(Duration::from_millis(1)).await;
    assert_ne!(ana.table().await.decision, asked);
}

#[tokio::test(start_paused = true)]
async fn with_the_pool_full_a_bot_moves_at_once() {
    let house = House::open().await;
    house.hold_work();
    let places = 8 * (std::thread::available_parallelism().unwrap().get() / 2).max(1);
    for number in 0..=places {
        let [guest] = house.guests([&format!("guest{number}")]).await;
        guest.host(2, 1).await;
        while !matches!(
            guest.view().await,
            View { street: Street::Turn | Street::River, to_act: Some(_), .. }
        ) {
            guest.stay_in().await;
            sleep(Duration::from_millis(1)).await;
        }
        if !guest.is_waiting_for_a_bot().await {
            guest.stay_in().await;
        }
        sleep(Duration::from_millis(1)).await;
        assert_eq!(guest.is_waiting_for_a_bot().await, number < places, "at table {number}");
    }
}

#[tokio::test(start_paused = true)]
async fn gentle_bots_begin_with_the_next_hand_and_never_think() {
    let house = House::open().await;
    let (ana, table) = against_a_bot(&house).await;
    ana.be_gentle(table, true).await.unwrap();
    house.restart(SECOND).await;
    assert!(watching::bots(&house.casino(), None, table).await.unwrap().gentle);
    while !matches!(ana.view().await, View { street: Street::Flop, to_act: Some(_), .. }) {
        ana.stay_in().await;
    }
    ana.be_gentle(table, false).await.unwrap();
    while ana.view().await.to_act.is_some() {
        ana.stay_in().await;
        assert!(!ana.is_waiting_for_a_bot().await);
    }
    assert!(ana.view().await.street >= Street::Turn && house.held_work().await.is_empty());
    ana.play_to_a_thought().await;

    let [ben] = house.guests(["ben"]).await;
    assert_eq!(ben.be_gentle(table, true).await.unwrap_err().code, ErrorCode::Forbidden);
}
