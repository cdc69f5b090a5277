//! The lists of public tables.

use std::cmp::Reverse;

use pete_shared::{
    games::Game,
    protocol::{ApiError, TableSummary},
};

use super::Casino;
use crate::store::{Listed, StoreError, queries};

const TO_JOIN: u8 = 50;
const TO_WATCH: u8 = 10;

/// One game's tables that have a chair free.
pub async fn joinable(casino: &Casino, game: Game) -> Result<Vec<TableSummary>, ApiError> {
    let read = queries!(casino.store.read, db => db.joinable_tables(game, TO_JOIN).await);
    Ok(read.await?.into_iter().map(|Listed(table, _)| table).collect())
}

pub async fn all(casino: &Casino) -> Result<Vec<TableSummary>, ApiError> {
    Ok(queries!(casino.store.scan, db => db.public_tables().await).await?)
}

/// What the front room shows: tables to join, then a few full ones to watch.
pub(crate) async fn front_room(casino: &Casino) -> Result<Vec<TableSummary>, StoreError> {
    queries!(casino.store.snapshot, db => {
        let mut joinable: Vec<Listed> = Vec::new();
        for &game in Game::ALL {
            joinable.extend(db.joinable_tables(game, TO_JOIN).await?);
        }
        joinable.sort_by_key(|Listed(table, active_at)| (Reverse(*active_at), table.id));
        joinable.truncate(TO_JOIN.into());
        let mut tables: Vec<TableSummary> = joinable.into_iter().map(|Listed(table, _)| table).collect();
        tables.extend(db.full_tables(TO_WATCH).await?);
        Ok(tables)
    })
    .await
}
