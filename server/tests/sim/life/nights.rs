//! A night's clocks.

use pete_server::actions::nights;
use pete_shared::{
    ids::NightId,
    protocol::{NightStatus, NightView},
};

use super::*;

const HOUR: Duration = Duration::from_hours(1);

impl Guest<'_> {
    pub(super) async fn plan(&self, mut terms: Value) -> NightId {
        (terms["action"], terms["tier"]) = (json!("plan_night"), json!("10/20"));
        match self.send_to(&self.house.casino(), terms).await.unwrap() {
            Done::Planned(night) => night,
            _ => panic!("no night was planned"),
        }
    }

    pub(super) async fn sit_at(&self, night: NightId, buyin: u64) {
        self.send(json!({"action": "sit_at_night", "night": night, "buyin": buyin})).await.unwrap();
    }

    pub(super) async fn tell(&self, night: NightId, kind: &str) {
        self.send(json!({"action": "host_night", "night": night, "kind": kind})).await.unwrap();
    }
}

impl House {
    pub(super) async fn night(&self, id: NightId) -> NightView {
        nights::view(&self.casino(), None, id).await.unwrap()
    }

    /// Lets a long time pass, with only a few sweeps at its end.
    async fn skip(&self, span: Duration) {
        sleep(span - 2 * SECOND).await;
        self.pass(2 * SECOND).await;
    }
}

#[tokio::test(start_paused = true)]
async fn people_wait_for_its_time_and_through_a_pause_without_being_sent_home() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let night = ana.plan(json!({"starts_at_ms": house.now() + 3 * HOUR})).await;
    ana.sit_at(night, 500).await;
    ben.sit_at(night, 500).await;
    house.skip(3 * HOUR - 5 * SECOND).await;
    assert_eq!(
        (house.night(night).await.status, ben.view().await.hand_no.0),
        (NightStatus::Planned, 0)
    );
    house.pass(12 * SECOND).await;
    assert_eq!(
        (house.night(night).await.status, ben.view().await.hand_no.0),
        (NightStatus::Running, 1)
    );

    ana.tell(night, "pause").await;
    ben.play("fold").await;
    house.skip(5 * HOUR).await;
    assert_eq!(ben.view().await.hand_no.0, 1);
    ben.play("away").await;
    ana.tell(night, "resume").await;
    house.pass(IDLE - 2 * SECOND).await;
    assert_eq!(ben.home_with().await, None);
    house.pass(4 * SECOND).await;
    assert_eq!((ben.home_with().await, house.night(night).await.tables.len()), (Some(5000), 0));
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn it_ends_by_itself_twelve_hours_after_it_was_last_touched() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    let night = ana.plan(json!({})).await;
    ana.tell(night, "start").await;
    ana.sit_at(night, 500).await;
    ana.tell(night, "pause").await;
    house.skip(11 * HOUR).await;
    ana.play("away").await;
    house.skip(12 * HOUR - 5 * SECOND).await;
    assert_eq!(house.night(night).await.status, NightStatus::Running);
    house.pass(10 * SECOND).await;
    assert_eq!(
        (house.night(night).await.status, ana.home_with().await),
        (NightStatus::Ended, Some(5000))
    );
}

#[tokio::test(start_paused = true)]
async fn a_weekly_night_that_nobody_comes_to_stops_after_eight_weeks() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    ana.plan(json!({"starts_at_ms": house.now() + HOUR, "weekly": true, "time_zone": "UTC"})).await;
    for _ in 0..10 {
        house.skip(7 * 24 * HOUR).await;
    }
    let count =
        |only: &str| house.rig.disk.number(&format!("SELECT COUNT(*) FROM nights WHERE {only}"));
    assert_eq!((count("status = 'ended'"), count("wake_at > 0")), (8, 0));
}

#[tokio::test(start_paused = true)]
async fn a_chair_with_no_chips_is_freed_in_time_even_if_no_hand_can_be_dealt() {
    let house = House::with("idle_seconds = 3000").await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let night = ana.plan(json!({"seats": 2, "min_buyin": 1, "auto_deal": false})).await;
    for (guest, buyin) in [(&ana, 2000), (&ben, 1), (&cy, 500)] {
        guest.sit_at(night, buyin).await;
    }
    ana.tell(night, "start").await;
    while !ben.view().await.stack.is_zero() {
        ana.play("deal").await;
        for guest in [&ana, &ben] {
            guest.send(json!({"action": "move", "kind": "call"})).await.ok();
        }
    }
    house.pass(175 * SECOND).await;
    assert_eq!((ben.home_with().await, cy.home_with().await), (None, Some(5000)));
    house.pass(10 * SECOND).await;
    assert_eq!((ben.home_with().await, cy.home_with().await), (Some(5000), None));
    house.rig.assert_sound().await;
}
