//! A tournament's clocks.

use pete_server::actions::tournaments;
use pete_shared::{
    ids::TournamentId,
    protocol::{TournamentStatus, TournamentView},
};

use super::*;

impl Guest<'_> {
    /// It starts once they have all registered.
    pub(super) async fn hold_tournament(
        &self,
        entrants: &[&Guest<'_>],
        mut terms: Value,
    ) -> TournamentId {
        let field = entrants.len() as u64 + terms["bots"].as_u64().unwrap_or(0);
        (terms["action"], terms["buyin"], terms["entrants"]) =
            (json!("plan_tournament"), json!(100), json!(field));
        let Ok(Done::Tournament(id)) = self.send_to(&self.house.casino(), terms).await else {
            panic!("no tournament was planned")
        };
        for entrant in entrants {
            entrant.send(json!({"action": "register", "tournament": id})).await.unwrap();
        }
        id
    }
}

impl House {
    pub(super) async fn tournament(&self, id: TournamentId) -> TournamentView {
        tournaments::view(&self.casino(), None, id).await.unwrap()
    }

    pub(super) async fn pass_until_finished(&self, id: TournamentId) -> TournamentView {
        for _ in 0..100 {
            self.pass(30 * SECOND).await;
            let seen = self.tournament(id).await;
            if seen.status == TournamentStatus::Finished {
                self.rig.assert_sound().await;
                return seen;
            }
        }
        panic!("it would not end");
    }
}

#[tokio::test(start_paused = true)]
async fn a_level_applies_from_the_next_hand_and_downtime_does_not_count() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let levels = json!([{"small": 10, "big": 20}, {"small": 25, "big": 50, "ante": 5}]);
    let id =
        ana.hold_tournament(&[&ana, &ben], json!({"levels": levels, "level_seconds": 20})).await;
    house.pass(10 * SECOND).await;
    house.restart(600 * SECOND).await;
    house.pass(9 * SECOND).await;
    assert_eq!(house.tournament(id).await.level, 1);
    house.pass(3 * SECOND).await;
    assert_eq!((house.tournament(id).await.level, ana.view().await.big_blind.count()), (2, 20));

    let actor = if ana.view().await.legal.is_empty() { &ben } else { &ana };
    actor.play("fold").await;
    actor.play("deal").await;
    assert_eq!((ana.view().await.pot.count(), &*ana.table().await.tier), (85, "25/50"));
}

#[tokio::test(start_paused = true)]
async fn one_that_everybody_has_abandoned_still_ends_and_nobody_is_sent_home_first() {
    let house = House::with("idle_seconds = 20").await;
    let [ana, ben, cy, di, ed] = house.guests(["ana", "ben", "cy", "di", "ed"]).await;
    let all = [&ana, &ben, &cy, &di, &ed];
    let id =
        ana.hold_tournament(&all, json!({"seats": 3, "level_seconds": 30, "break_every": 3})).await;
    house.pass(100 * SECOND).await;
    assert!(ana.table().await.you.unwrap().away);
    let ended = house.pass_until_finished(id).await;
    for (guest, name) in all.into_iter().zip(["ana", "ben", "cy", "di", "ed"]) {
        let prize = ended.entries.iter().find(|entry| entry.name == name).unwrap().prize;
        assert_eq!(guest.home_with().await, Some(4900 + prize.count()));
    }
}

#[tokio::test(start_paused = true)]
async fn tables_of_bots_play_by_themselves_until_the_last_person_is_out() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    let id = ana.hold_tournament(&[&ana], json!({"bots": 8, "seats": 3, "length": 5})).await;
    ana.play("away").await;
    let ended = house.pass_until_finished(id).await;
    assert!(house.rig.disk.number("SELECT COUNT(DISTINCT table_id) FROM hands") >= 3);
    assert!(ended.entries.iter().all(|entry| entry.place.is_some()));
}

#[tokio::test(start_paused = true)]
async fn a_damaged_table_is_impounded_and_the_rest_play_on() {
    let house = House::open().await;
    let [ana, ben, cy, di] = house.guests(["ana", "ben", "cy", "di"]).await;
    let id = ana.hold_tournament(&[&ana, &ben, &cy, &di], json!({"seats": 2})).await;
    let tables = house.tournament(id).await.tables;
    house.rig.disk.run_sql(&format!(
        "UPDATE tables SET state = substr(state, 1, 2) WHERE id = '{}'",
        tables[0]
    ));
    let pause = json!({"action": "host_tournament", "tournament": id, "kind": "pause"});
    assert!(ana.send(pause.clone()).await.unwrap_err().code.is_temporary());
    ana.send(pause).await.unwrap();
    assert!(house.rail(tables[1]).await.table.paused);
    assert_eq!(house.rig.audit().await.impounded.len(), 1);
}
