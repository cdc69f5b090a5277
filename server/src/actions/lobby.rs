//! The lists of public tables.

use pete_shared::{
    games::Game,
    protocol::{ApiError, TableSummary},
};

use crate::{
    casino::Casino,
    store::{Chairs, StoreError, queries},
};

const TO_JOIN: u32 = 50;
const TO_WATCH: u32 = 10;

/// One game's tables that have a chair free.
pub async fn joinable(casino: &Casino, game: Game) -> Result<Vec<TableSummary>, ApiError> {
    let read = queries!(casino.store.read, db => db.public_tables(Some(game), Chairs::SomeFree, TO_JOIN).await);
    Ok(read.await?)
}

pub async fn all(casino: &Casino) -> Result<Vec<TableSummary>, ApiError> {
    Ok(queries!(casino.store.read, db => db.public_tables(None, Chairs::Any, u32::MAX).await)
        .await?)
}

/// What the front room shows: tables to join, then a few full ones to watch.
pub(crate) async fn front_room(casino: &Casino) -> Result<Vec<TableSummary>, StoreError> {
    queries!(casino.store.snapshot, db => {
        let mut tables = db.public_tables(None, Chairs::SomeFree, TO_JOIN).await?;
        tables.extend(db.public_tables(None, Chairs::AllTaken, TO_WATCH).await?);
        Ok(tables)
    })
    .await
}
