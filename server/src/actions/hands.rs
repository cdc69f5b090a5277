//! Replays and proofs of finished hands. Whoever was dealt in gets their own seat's, and anyone
//! else who may see the table gets a spectator's.

use pete_shared::{
    fair::DealProof,
    games::{Game, GameRecord},
    ids::{HandNo, TableId},
    protocol::{AnyPastHand, ApiError, ErrorCode, NextDeal, PastHand, PastUnoHand, PlayId},
    stored::Unreadable,
    time::Timestamp,
};

use super::Casino;
use crate::{
    auth::{Caller, Place, admit},
    store::{PlayedHand, StoredHand, queries},
    tables::Onlooker,
};

const PAGE: u32 = 50;

/// Where a hand comes among a player's.
pub type Bookmark = (Timestamp, PlayId);

/// A hand that cannot be read is `not_found`, since asking again would not help.
async fn stored(
    casino: &Casino,
    caller: Option<&Caller>,
    (table, hand_no): (TableId, HandNo),
) -> Result<(StoredHand, GameRecord), ApiError> {
    let player = caller.map(Caller::id);
    let found = queries!(casino.store.read, db => {
        admit(&mut db, player, Place::Table(table)).await?;
        db.hand((table, hand_no), player).await
    })
    .await?;
    let hand = found
        .ok_or_else(|| ErrorCode::NotFound.because("There is no such hand, or it is not over."))?;
    let record = hand.read().map_err(unreadable)?;
    Ok((hand, record))
}

fn unreadable(why: Unreadable) -> ApiError {
    ErrorCode::NotFound.because(match why {
        Unreadable::Newer => "That hand was recorded by a newer release.",
        Unreadable::Damaged => "That hand's record cannot be read.",
    })
}

pub async fn replay_of_any_game(
    casino: &Casino,
    caller: Option<&Caller>,
    (table, hand_no): (TableId, HandNo),
) -> Result<AnyPastHand, ApiError> {
    let (hand, record) = stored(casino, caller, (table, hand_no)).await?;
    let GameRecord::Uno(deal) = record else {
        return Ok(AnyPastHand::Poker(retold(table, &hand, record)?.into()));
    };
    let too_old = || ErrorCode::NotFound.because("That hand is from before UNO had replays.");
    let (view, events) = deal.retell(hand.own_seat().into()).ok_or_else(too_old)?;
    let (game, played_at) = (Game::Uno, hand.played_at);
    Ok(AnyPastHand::Uno(PastUnoHand { game, table, hand_no, played_at, view, events }.into()))
}

/// For a hand of poker.
pub async fn replay(
    casino: &Casino,
    caller: Option<&Caller>,
    (table, hand_no): (TableId, HandNo),
) -> Result<PastHand, ApiError> {
    let (hand, record) = stored(casino, caller, (table, hand_no)).await?;
    retold(table, &hand, record)
}

/// A page of the caller's hands of poker, oldest first, and what to pass as `after` for the next.
/// A hand that cannot be read is passed over.
pub async fn own(
    casino: &Casino,
    caller: &Caller,
    after: Option<Bookmark>,
) -> Result<(Vec<PastHand>, Option<Bookmark>), ApiError> {
    let player = caller.id();
    let page =
        queries!(casino.store.read, db => db.played_hands(player, after, PAGE).await).await?;
    let next = page.get(PAGE as usize - 1).map(|last| (last.at, last.id));
    let told =
        |played: &PlayedHand| retold(played.table, &played.hand, played.hand.read().ok()?).ok();
    Ok((page.iter().filter_map(told).collect(), next))
}

fn retold(table: TableId, hand: &StoredHand, record: GameRecord) -> Result<PastHand, ApiError> {
    let Some(story) = record.poker() else {
        return Err(ErrorCode::NotFound
            .because("Only poker and UNO are replayed, and only poker is exported."));
    };
    let told = story.retell(hand.own_seat().into(), &hand.shown());
    let told = told.ok_or_else(|| unreadable(Unreadable::Damaged))?;
    Ok(PastHand { table, hand_no: hand.hand_no, played_at: hand.played_at, told })
}

pub async fn proof(
    casino: &Casino,
    caller: Option<&Caller>,
    (table, hand_no): (TableId, HandNo),
) -> Result<DealProof, ApiError> {
    let (hand, record) = stored(casino, caller, (table, hand_no)).await?;
    let mut seen = hand.shown();
    seen.extend(hand.own_seat());
    Ok(record.deal().ok_or_else(not_sealed)?.prove(hand_no, &seen))
}

pub async fn next_deal(
    casino: &Casino,
    caller: Option<&Caller>,
    table: TableId,
) -> Result<NextDeal, ApiError> {
    let table = casino.tables.look(table, Onlooker::of(caller, false)).await?;
    table.snapshot.next_deal().ok_or_else(not_sealed)
}

fn not_sealed() -> ApiError {
    ErrorCode::NotFound.because("This table has no such deal to check card by card.")
}
