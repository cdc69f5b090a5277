//! Commitments that come with the frames, and seeds that go with the moves.

use pete_shared::{fair::DealProof, ids::HandNo, protocol::ErrorCode};

use super::*;

impl Guest<'_> {
    async fn told_of_deals(&self, table: TableId) -> Feed {
        let watch = Watch { table: Some(table.into()), next_deal: true, ..Watch::default() };
        Feed::open(self.house.casino(), Some(self.caller.clone()), watch).await.unwrap()
    }

    async fn seed_and(&self, kind: &str, seed: &str) -> Result<PlayerState, ApiError> {
        self.send(json!({"action": "seed_and_move", "kind": kind, "amount": 5, "next_seed": seed}))
            .await
    }
}

async fn deals(feed: &mut Feed) -> Vec<Value> {
    let told = messages(feed).await.into_iter().map(|message| json!(message));
    told.filter(|message| message["type"] == "next_deal").collect()
}

async fn proof(guest: &Guest<'_>, table: TableId, hand: u32) -> DealProof {
    actions::hands::proof(&guest.house.casino(), Some(&guest.caller), (table, HandNo(hand)))
        .await
        .unwrap()
}

#[tokio::test(start_paused = true)]
async fn only_those_with_a_chair_who_ask_are_told_of_each_sealed_deck_once() {
    let house = House::open().await;
    let [ana, bo, cy] = house.guests(["ana", "bo", "cy"]).await;
    let table = ana.host(3, 0).await;
    let (mut anas, mut bos) = (ana.told_of_deals(table).await, bo.told_of_deals(table).await);
    let (mut unasked, mut rail) = (ana.watching(table).await, cy.told_of_deals(table).await);
    let first = deals(&mut anas).await;
    assert_eq!(
        (first.len(), &first[0]["hand_no"], &first[0]["deck"]),
        (1, &json!(1), &json!("standard"))
    );

    bo.join(table).await;
    assert_eq!((deals(&mut anas).await.len(), deals(&mut bos).await.last()), (0, first.last()));
    ana.play("deal").await;
    bo.play("fold").await;
    let second = deals(&mut anas).await;
    assert_eq!((second.len(), &second[0]["hand_no"]), (1, &json!(2)));
    assert_eq!(json!(proof(&ana, table, 1).await.commitment), first[0]["commitment"]);
    assert_eq!([deals(&mut unasked).await.len(), deals(&mut rail).await.len()], [0, 0]);
}

#[tokio::test(start_paused = true)]
async fn a_seed_goes_in_the_step_of_its_move_or_not_at_all() {
    let house = House::open().await;
    let [ana, bo] = house.guests(["ana", "bo"]).await;
    let table = heads_up(&ana, &bo, 2).await;
    let before = ana.table().await.version;
    assert_eq!(ana.seed_and("check", "early").await.unwrap_err().code, ErrorCode::Invalid);
    assert_eq!(bo.seed_and("fold", "é").await.unwrap_err().code, ErrorCode::Invalid);
    assert_eq!(bo.seed_and("topup", "b").await.unwrap_err().code, ErrorCode::Invalid);
    assert_eq!(bo.seed_and("fold", "b").await.unwrap().table.unwrap().version, before.next());

    house.restart(SECOND).await;
    ana.play("deal").await;
    ana.play("fold").await;
    ana.seed_and("deal", "a").await.unwrap();
    bo.play("fold").await;
    for (hand, seeds) in [(1, ""), (2, "b"), (3, "a")] {
        assert_eq!(proof(&ana, table, hand).await.client_seed.0, seeds);
    }
}
