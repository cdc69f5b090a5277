//! Adds a player's uncounted hands to their sums, oldest first.

use std::{collections::BTreeMap, time::Duration};

use pete_shared::{protocol::Net, table::Viewer};

use super::{hand, sums};
use crate::{
    model::{HandTally, PlayerId, Scope},
    store::{Access, Db, PlayedHand, Store, StoreError, queries},
};

/// The hands in one transaction. A player with fewer waiting is left until somebody asks.
const BATCH: u32 = 200;
/// The most batches that one request waits for.
const BATCHES_IN_A_READ: usize = 10;
/// Between batches that nobody is waiting for, so that the tables come first.
const PAUSE: Duration = Duration::from_millis(50);

/// Answers whether all of these players' hands are now counted.
pub async fn catch_up(store: &Store, players: &[PlayerId]) -> Result<bool, StoreError> {
    let mut full_batches = 0;
    for &player in players {
        while count_batch(store, player).await? {
            full_batches += 1;
            if full_batches == BATCHES_IN_A_READ {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Counts for everyone who has a whole batch waiting, for as long as there is `time_to_spare`.
pub async fn count_backlogs(
    store: &Store,
    time_to_spare: impl Fn() -> bool,
) -> Result<(), StoreError> {
    for player in queries!(store.read, db => db.players_with_uncounted(BATCH).await).await? {
        while time_to_spare() && count_batch(store, player).await? {
            tokio::time::sleep(PAUSE).await;
        }
    }
    Ok(())
}

/// Answers whether more may be waiting.
async fn count_batch(store: &Store, player: PlayerId) -> Result<bool, StoreError> {
    let mut hands = queries!(store.read, db => db.uncounted_hands(player, BATCH).await).await?;
    // The release that wrote such a hand will count it, and those after it.
    let readable = hands.iter().take_while(|played| !played.hand.is_newer()).count();
    hands.truncate(readable);
    let Some(last) = hands.last().map(|played| played.id) else { return Ok(false) };
    // An all-in before the flop takes thousands of boards to price.
    let tallies = tokio::task::spawn_blocking(move || hands.iter().map(tally).collect::<Vec<_>>());
    let tallies = tallies.await.map_err(|_| StoreError::failed("hands could not be counted"))?;
    let added = queries!(store.run(Access::Steps), db => {
        if db.mark_counted(player, last).await? != tallies.len() as u64 {
            return Err(StoreError::Stale);
        }
        add(&mut db, player, tallies).await
    });
    match added.await {
        // Another request has counted some of them meanwhile.
        Err(StoreError::Stale) => Ok(true),
        added => added.map(|()| readable == BATCH as usize),
    }
}

/// A hand whose record cannot be read still counts, with its result.
fn tally(played: &PlayedHand) -> (Vec<Scope>, HandTally) {
    let PlayedHand { hand, net, .. } = played;
    let told = hand.read().ok().and_then(|record| record.poker()?.retell(Viewer::Spectator, &[]));
    let read = told.zip(hand.own_seat()).map(|(told, seat)| hand::tally(&told, seat, hand.rake()));
    let bare = |net: Net| HandTally { hands: 1, net, expected: net, ..HandTally::default() };
    (hand.funding.scopes(), read.unwrap_or(bare(*net)))
}

async fn add(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    tallies: Vec<(Vec<Scope>, HandTally)>,
) -> Result<(), StoreError> {
    let mut by_scope: BTreeMap<Scope, Vec<HandTally>> = BTreeMap::new();
    for (scopes, tally) in tallies {
        scopes.into_iter().for_each(|scope| by_scope.entry(scope).or_default().push(tally));
    }
    for (scope, tallies) in by_scope {
        sums::add(db, (scope, player), tallies).await?;
    }
    Ok(())
}
