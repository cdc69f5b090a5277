//! A host's orders, and the time bank.

use pete_shared::{
    chips::Chips,
    games::holdem::MoveKind,
    ids::Seat,
    narration::Cast,
    protocol::{
        ErrorCode::{self, Conflict, Forbidden, Invalid},
        Event,
    },
};

use super::*;

impl Guest<'_> {
    pub(super) async fn order(&self, mut order: Value) -> Result<PlayerState, ErrorCode> {
        (order["action"], order["table"]) = (json!("host"), json!(self.table().await.id));
        self.send(order).await.map_err(|refusal| refusal.code)
    }

    async fn refusal(&self, command: Value) -> ErrorCode {
        self.send(command).await.unwrap_err().code
    }
}

pub(super) fn kinds(state: &PlayerState) -> Vec<String> {
    let kinds = state.events.iter().map(|event| json!(event)["kind"].as_str().unwrap().to_owned());
    kinds.filter(|kind| kind.starts_with("table.")).collect()
}

#[tokio::test(start_paused = true)]
async fn changes_are_announced_and_apply_from_the_next_hand() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = heads_up(&ana, &ben, 4).await;
    let change = json!({"kind": "change", "tier": " 3 / 6", "turn_seconds": 10});
    assert_eq!(ben.order(change.clone()).await, Err(Forbidden));
    let deadline = ana.table().await.deadline_ms;
    assert_eq!(kinds(&ana.order(change).await.unwrap()), ["table.changed"]);
    let info = ana.order(json!({"kind": "change", "seats": 2})).await.unwrap().table.unwrap();
    assert_eq!((&*info.tier, info.deadline_ms, info.free), ("low", deadline, vec![]));
    assert_eq!(
        cy.refusal(json!({"action": "sit", "table": table, "buyin": 500, "seat": 3})).await,
        Conflict
    );

    assert_eq!(kinds(&ben.play("fold").await), ["table.changed"]);
    ana.play("deal").await;
    let (info, view) = (ana.table().await, ana.view().await);
    assert_eq!((&*info.tier, info.turn_seconds, info.changes), ("3/6", 10, None));
    assert_eq!((view.pot, view.seats.len()), (Chips::new(9), 2));
    let listed = actions::lobby::all(&house.casino()).await.unwrap().remove(0);
    assert_eq!((&*listed.tier, listed.seats), ("3/6", 2));
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn bots_come_and_go_with_the_houses_chips_and_play_only_the_tiers() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let own = json!({"action": "sit", "tier": "3/6", "buyin": 500, "bots": 1});
    assert_eq!(ana.refusal(own).await, Invalid);
    ben.join(ana.host(2, 1).await).await;
    let bots = async |change: Value| {
        let mut change = change;
        change["kind"] = json!("change");
        let seats = holdem(ana.order(change).await?.view).seats;
        Ok(seats.iter().filter(|seat| seat.bot).map(|seat| seat.stack.count()).collect::<Vec<_>>())
    };
    assert_eq!(bots(json!({"bots": 1})).await, Err(Invalid));
    assert_eq!(bots(json!({"tier": "3/6"})).await, Ok(vec![]));
    // The bot that gave Ben its chair does not come back to these blinds.
    ben.get_up().await;
    assert_eq!(bots(json!({"seats": 6})).await, Ok(vec![]));
    assert_eq!(bots(json!({"bots": 3})).await, Err(Invalid));
    assert_eq!(bots(json!({"bots": 3, "tier": "5/10"})).await, Ok(vec![1000; 3]));
    assert_eq!(bots(json!({"tier": "3/6"})).await, Err(Invalid));
    assert_eq!(bots(json!({"tier": "micro", "seats": 3})).await, Ok(vec![200; 2]));
    for bad in [json!({}), json!({"seats": 11}), json!({"tier": "6/3"}), json!({"turn_seconds": 0})]
    {
        assert_eq!(bots(bad).await, Err(Invalid));
    }
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn nobody_is_dealt_in_unasked_at_blinds_that_dwarf_their_stack() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    ben.join(ana.host(2, 0).await).await;
    ana.order(json!({"kind": "change", "tier": "250/500"})).await.unwrap();
    assert_eq!(ana.refusal(json!({"action": "move", "kind": "deal"})).await, Invalid);
    assert!(ben.table().await.you.unwrap().away);
}

#[tokio::test(start_paused = true)]
async fn a_paused_table_finishes_its_hand_deals_no_more_and_still_ends() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    assert_eq!(kinds(&ana.order(json!({"kind": "pause"})).await.unwrap()), ["table.paused"]);
    assert!(!holdem(ben.play("fold").await.view).legal.contains(&MoveKind::Deal));
    assert_eq!(ben.refusal(json!({"action": "move", "kind": "deal"})).await, Invalid);
    house.pass(TURN).await;
    assert_eq!(ana.view().await.hand_no.0, 1);
    ana.order(json!({"kind": "resume"})).await.unwrap();
    house.pass(SECOND * 5).await;
    assert_eq!(ana.view().await.hand_no.0, 2);
    ana.order(json!({"kind": "pause"})).await.unwrap();
    house.pass(IDLE + SECOND).await;
    assert_eq!(ana.home_with().await.unwrap() + ben.home_with().await.unwrap(), 10_000);
}

#[tokio::test(start_paused = true)]
async fn a_removed_player_plays_the_hand_out_and_goes_home_with_their_chips() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let table = heads_up(&ana, &ben, 2).await;
    assert_eq!(ana.order(json!({"kind": "remove", "seat": 0})).await, Err(Invalid));
    assert_eq!(
        kinds(&ana.order(json!({"kind": "remove", "seat": 1})).await.unwrap()),
        ["table.removing"]
    );
    ben.get_up().await;
    assert_eq!(ben.refusal(json!({"action": "move", "kind": "stay"})).await, Forbidden);
    ben.play("shove").await;
    ana.play("fold").await;
    assert_eq!(ben.home_with().await, Some(5010));

    ben.join(table).await;
    ana.order(json!({"kind": "remove", "seat": 1, "bar": true})).await.unwrap();
    assert_eq!(ben.home_with().await, Some(5010));
    assert_eq!(
        ben.refusal(json!({"action": "sit", "table": table, "buyin": 500})).await,
        Forbidden
    );
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn a_mute_follows_the_person_and_the_table_can_be_handed_over() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let (table, hi) = (ana.host(3, 0).await, json!({"action": "say", "body": "hi"}));
    ben.join(table).await;
    ana.order(json!({"kind": "mute", "seat": 1})).await.unwrap();
    ben.get_up().await;
    cy.join(table).await;
    cy.chat().await;
    assert_eq!(ben.join(table).await.table.unwrap().muted, [Seat(2)]);
    assert_eq!(ben.refusal(hi.clone()).await, Forbidden);
    ana.order(json!({"kind": "mute"})).await.unwrap();
    assert_eq!(cy.refusal(hi.clone()).await, Forbidden);

    assert_eq!(
        kinds(&ana.order(json!({"kind": "hand_over", "seat": 2})).await.unwrap()),
        ["table.host"]
    );
    assert_eq!(ana.order(json!({"kind": "unmute"})).await, Err(Forbidden));
    ben.chat().await;
    ben.order(json!({"kind": "unmute"})).await.unwrap();
    cy.chat().await;
}

#[tokio::test(start_paused = true)]
async fn a_mute_names_the_person_and_not_the_bot_whose_chair_they_wait_for() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = ana.host(3, 1).await;
    cy.join(table).await;
    ana.play("deal").await;
    assert!(ben.join(table).await.table.unwrap().you.unwrap().waiting);
    let muted = ana.order(json!({"kind": "mute", "seat": 1})).await.unwrap();
    let [Event::Table(event)] = &muted.events[..] else { panic!("{:?}", muted.events) };
    let view = muted.view.unwrap().table().unwrap();
    assert_eq!(Cast::of(&view).narrate_table(event).unwrap(), "ben is muted by the host.");
}

#[tokio::test(start_paused = true)]
async fn a_time_bank_follows_the_turn_and_keeps_what_was_not_used() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    let sit = json!({"action": "sit", "tier": "low", "buyin": 500, "bots": 0, "turn_seconds": 10, "time_bank_seconds": 20});
    ben.join(ana.send(sit).await.unwrap().table.unwrap().id).await;
    let run_out = async || house.pass_until(ana.table().await.deadline_ms.unwrap()).await;
    let bank = async |who: &Guest<'_>| {
        who.table().await.you.map(|you| (you.time_bank_seconds, you.away)).unwrap()
    };
    ana.play("deal").await;
    run_out().await;
    assert!(ben.table().await.on_time_bank);
    house.pass(SECOND * 15 / 2).await;
    assert!(!ben.play("call").await.table.unwrap().on_time_bank);
    assert_eq!(bank(&ben).await, (12, false));
    run_out().await;
    assert_eq!(bank(&ana).await, (20, false));
    run_out().await;
    assert_eq!(bank(&ana).await, (0, true));
}

#[tokio::test(start_paused = true)]
async fn giving_a_seed_is_no_sign_of_life() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    let table = ana.host(2, 1).await;
    house.pass(IDLE - SECOND).await;
    ana.send(json!({"action": "seed", "table": table, "client_seed": "abc"})).await.unwrap();
    house.pass(SECOND * 2).await;
    assert_eq!(ana.home_with().await, Some(5000));
}
