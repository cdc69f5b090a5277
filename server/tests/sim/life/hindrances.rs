//! Whoever cannot play is told why, for as long as it is so.

use pete_shared::protocol::HindranceCause::{self, *};

use super::*;

fn cause(table: TableInfo) -> Option<HindranceCause> {
    table.hindrance.map(|hindrance| hindrance.cause)
}

impl Guest<'_> {
    async fn look_at(&self, table: TableId) -> (Option<HindranceCause>, bool) {
        let frame = watching::table(&self.house.casino(), Some(&self.caller), table).await.unwrap();
        (cause(frame.table.clone()), frame.table.can_join)
    }

    async fn hindrance(&self) -> Option<HindranceCause> {
        cause(self.table().await)
    }
}

#[tokio::test(start_paused = true)]
async fn a_missed_turn_and_raised_blinds_are_remembered_until_put_right() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    house.pass(2 * TURN).await;
    house.restart(SECOND).await;
    assert_eq!([ana.hindrance().await, ben.hindrance().await], [None, Some(TimedOut)]);
    ben.play("back").await;
    assert_eq!(ben.hindrance().await, None);

    ana.order(json!({"kind": "change", "tier": "high"})).await.unwrap();
    let told = ben.table().await.hindrance.unwrap();
    assert!(told.cause == RaisedBlinds && told.message.contains("1,000"), "{told:?}");
    ben.top_up(505).await.unwrap();
    assert_eq!(ben.hindrance().await, Some(SittingOut));
}

#[tokio::test(start_paused = true)]
async fn an_empty_stack_is_a_hindrance_but_being_all_in_is_not() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    assert_eq!(cause(ben.play("shove").await.table.unwrap()), None);
    let won = holdem(ana.play("call").await.view).stack;
    let loser = if won.is_zero() { &ana } else { &ben };
    assert_eq!(loser.hindrance().await, Some(Broke));
    loser.top_up(200).await.unwrap();
    assert_eq!(loser.hindrance().await, None);
}

#[tokio::test(start_paused = true)]
async fn a_spectator_is_told_what_keeps_them_from_sitting() {
    let house = House::open().await;
    let [ana, ben, mut cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = ana.host(2, 0).await;
    ben.join(table).await;
    assert_eq!(cy.look_at(table).await, (Some(Full), false));
    ana.order(json!({"kind": "remove", "seat": 1, "bar": true})).await.unwrap();
    assert_eq!(ben.look_at(table).await, (Some(Barred), false));
    house.ban(&mut cy.caller, true).await;
    assert_eq!(cy.look_at(table).await, (Some(Banned), false));
    house.ban(&mut cy.caller, false).await;
    assert_eq!(cy.look_at(table).await, (None, true));
    cy.host(2, 0).await;
    assert_eq!(cy.look_at(table).await, (Some(InAnotherGame), false));
}

#[tokio::test(start_paused = true)]
async fn a_spectators_frame_follows_their_wallet() {
    let house = House::open().await;
    let [ana, ben, boss] = house.guests(["ana", "ben", "boss"]).await;
    let mut feed = ben.watching(ana.host(2, 0).await).await;
    let player = ben.caller.id().0;
    for (way, hindrance) in [("take", Some(Broke)), ("give", None)] {
        let adjust = json!({"action": "adjust", "player": player, "way": way, "amount": 4801, "reason": "Test"});
        boss.send(adjust).await.unwrap();
        assert_eq!(cause(frames(&mut feed).await.pop().unwrap().table), hindrance);
    }
}

#[tokio::test(start_paused = true)]
async fn the_daily_limit_is_told_with_the_hand_that_reaches_it_and_lasts_until_midnight() {
    let house = House::with("daily_house_win = 1\nrake_bps = 0").await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    ana.send(json!({"action": "sit", "game": "blackjack", "tier": "high", "buyin": 5000}))
        .await
        .unwrap();
    let mut feed = ana.feed(house.casino()).await;
    while ana.state().await.capped.is_none() {
        frames(&mut feed).await;
        // Betting a little more than has been lost puts her ahead with her first win.
        let amount = 50 - house.rig.disk.number("SELECT SUM(winnings - bet_amount) FROM plays");
        for kind in ["bet", "deal", "insure", "stand"] {
            let play = json!({"action": "move", "game": "blackjack", "kind": kind, "amount": amount, "take": false});
            assert!(ana.send(play).await.is_ok() || matches!(kind, "insure" | "stand"));
        }
    }
    assert_eq!(cause(frames(&mut feed).await.pop().unwrap().table), Some(DailyLimit));
    assert_eq!(ana.hindrance().await, Some(DailyLimit));

    ana.send(json!({"action": "get_up", "game": "blackjack"})).await.unwrap();
    let table = ben.host(3, 2).await;
    assert_eq!(ana.look_at(table).await, (Some(DailyLimit), false));
    house.restart(Duration::from_hours(24)).await;
    assert_eq!(ana.look_at(table).await, (None, true));
}
