//! Top-ups that are asked for during a hand.

use pete_shared::protocol::ErrorCode;

use super::{hosting::kinds, *};

impl Guest<'_> {
    pub(super) async fn top_up(&self, amount: u64) -> Result<PlayerState, ErrorCode> {
        let top_up = json!({"action": "move", "kind": "topup", "amount": amount});
        self.send(top_up).await.map_err(|refusal| refusal.code)
    }

    /// Their wallet, their stack, what they have queued, and what more they could queue.
    async fn money(&self) -> [u64; 4] {
        let (wallet, view) = (self.state().await.chips, self.view().await);
        [wallet, view.stack, view.queued_topup, view.max_queued_topup].map(|chips| chips.count())
    }
}

#[tokio::test(start_paused = true)]
async fn a_top_up_is_paid_for_at_once_and_arrives_when_the_hand_ends_across_a_restart() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    let before = ben.view().await;
    assert_eq!((ben.money().await, before.max_topup.count()), ([4500, 495, 0, 505], 0));
    ben.top_up(100).await.unwrap();
    let after = holdem(ben.top_up(50).await.unwrap().view);
    assert_eq!((after.legal, after.max_raise), (before.legal, before.max_raise));
    for amount in [0, 356] {
        assert_eq!(ben.top_up(amount).await, Err(ErrorCode::Invalid));
    }
    house.rig.assert_sound().await;

    house.restart(SECOND).await;
    assert_eq!(
        [ben.money().await, ana.money().await],
        [[4350, 495, 150, 355], [4500, 490, 0, 510]]
    );
    assert_eq!(kinds(&ben.play("fold").await), ["table.topped_up"]);
    assert_eq!(ben.money().await, [4350, 645, 0, 0]);
    assert_eq!(ben.view().await.bought_in.count(), 650);
    assert_eq!(house.rig.disk.number("SELECT MIN(balance_after) FROM plays"), 4995);
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn someone_who_is_sitting_the_hand_out_tops_up_at_once() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = ana.host(3, 0).await;
    ben.join(table).await;
    cy.join(table).await;
    cy.play("away").await;
    ana.play("deal").await;
    cy.top_up(100).await.unwrap();
    assert_eq!(cy.money().await, [4400, 600, 0, 0]);
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn what_a_win_leaves_no_room_for_goes_back_to_the_wallet() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    ben.play("shove").await;
    ben.top_up(1000).await.unwrap();
    ana.play("fold").await;
    assert_eq!(ben.money().await, [4010, 1000, 0, 0]);
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn a_queued_top_up_needs_the_chips_in_the_wallet() {
    let house = House::open().await;
    let [ana, ben, boss] = house.guests(["ana", "ben", "boss"]).await;
    heads_up(&ana, &ben, 2).await;
    let player = ben.caller.id().0;
    let take = json!({"action": "adjust", "player": player, "way": "take", "amount": 4450, "reason": "Fine"});
    boss.send(take).await.unwrap();
    assert_eq!(ben.top_up(51).await, Err(ErrorCode::Invalid));
    assert_eq!(ben.money().await, [50, 495, 0, 505]);
}

#[tokio::test(start_paused = true)]
async fn a_queued_top_up_goes_home_with_a_leaver_and_from_an_impounded_table() {
    let house = House::open().await;
    let [ana, ben, boss] = house.guests(["ana", "ben", "boss"]).await;
    let table = heads_up(&ana, &ben, 2).await;
    ben.top_up(200).await.unwrap();
    ben.play("fold_and_leave").await;
    assert_eq!(ben.home_with().await, Some(4995));

    ben.join(table).await;
    ana.play("deal").await;
    ben.top_up(200).await.unwrap();
    for action in ["impound", "settle"] {
        boss.send(json!({"action": action, "table": table})).await.unwrap();
    }
    assert_eq!([ana.home_with().await, ben.home_with().await], [Some(5005), Some(4995)]);
    house.rig.assert_sound().await;
}
