//! Replays and proofs of finished hands. Whoever was dealt in gets their own seat's, and anyone
//! else who has the table's id gets a spectator's.

use pete_shared::{
    fair::DealProof,
    games::{Game, holdem, uno},
    ids::{HandNo, TableId},
    protocol::{ApiError, ErrorCode, NextDeal, PastHand},
};
use serde::de::DeserializeOwned;

use crate::{
    auth::Caller,
    casino::Casino,
    store::{StoredHand, queries},
};

async fn stored(
    casino: &Casino,
    caller: Option<&Caller>,
    hand: (TableId, HandNo),
) -> Result<StoredHand, ApiError> {
    let player = caller.map(Caller::id);
    let found = queries!(casino.store.read, db => db.hand(hand, player).await).await?;
    found.ok_or_else(|| ErrorCode::NotFound.because("There is no such hand, or it is not over."))
}

/// A parser's error could quote the seed, so it is dropped.
fn record<R: DeserializeOwned>(hand: &StoredHand) -> Option<R> {
    serde_json::from_str(&hand.record).ok()
}

pub async fn replay(
    casino: &Casino,
    caller: Option<&Caller>,
    (table, hand_no): (TableId, HandNo),
) -> Result<PastHand, ApiError> {
    let hand = stored(casino, caller, (table, hand_no)).await?;
    let told = record::<holdem::Record>(&hand)
        .and_then(|record| record.retell(hand_no, hand.own_seat().into(), &hand.shown()))
        .ok_or_else(|| ErrorCode::NotFound.because("Only hold'em hands can be replayed."))?;
    Ok(PastHand { table, hand_no, played_at: hand.played_at, told })
}

pub async fn proof(
    casino: &Casino,
    caller: Option<&Caller>,
    (table, hand_no): (TableId, HandNo),
) -> Result<DealProof, ApiError> {
    let hand = stored(casino, caller, (table, hand_no)).await?;
    let viewer = hand.own_seat().into();
    let proof = match hand.game {
        Game::Holdem => record::<holdem::Record>(&hand)
            .and_then(|record| record.prove(hand_no, viewer, &hand.shown())),
        Game::Uno => record::<uno::Record>(&hand).and_then(|record| record.prove(hand_no, viewer)),
        Game::Blackjack => None,
    };
    proof.ok_or_else(not_sealed)
}

pub async fn next_deal(casino: &Casino, table: TableId) -> Result<NextDeal, ApiError> {
    casino.tables.look(table).await?.snapshot.next_deal().ok_or_else(not_sealed)
}

fn not_sealed() -> ApiError {
    ErrorCode::NotFound.because("This table has no such deal to check card by card.")
}
