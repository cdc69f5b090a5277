//! Adds a club's ended nights to their season's figures, a whole night at a step.

use std::collections::BTreeMap;

use pete_shared::ids::{ClubId, SeasonNo};

use super::{catch_up, sums};
use crate::{
    model::{HandTally, PlayerId, Scope},
    store::{PlayerTally, Store, StoreError, queries},
};

/// The most that one request waits for.
const NIGHTS_IN_A_READ: u32 = 50;

/// Answers whether every night is now counted. `players` are those who bought in at any.
pub async fn catch_up_season(
    store: &Store,
    season @ (club, number): (ClubId, SeasonNo),
    players: &[PlayerId],
) -> Result<bool, StoreError> {
    if queries!(store.read, db => db.uncounted_nights(season, 1).await).await?.is_empty() {
        return Ok(true);
    }
    catch_up(store, players).await?;
    queries!(store.write, db => {
        let mut steps: BTreeMap<PlayerId, Vec<HandTally>> = BTreeMap::new();
        for night in db.uncounted_nights(season, NIGHTS_IN_A_READ).await? {
            if !db.mark_night_counted(night).await? {
                break;
            }
            for PlayerTally(player, tally) in db.hand_tallies(Scope::Night(night)).await? {
                steps.entry(player).or_default().push(tally);
            }
        }
        for (player, tallies) in steps {
            sums::add(&mut db, (Scope::Season(club, number), player), tallies).await?;
        }
        Ok(db.uncounted_nights(season, 1).await?.is_empty())
    })
    .await
}
