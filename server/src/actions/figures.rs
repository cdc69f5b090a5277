//! Reading players' figures.

use pete_shared::protocol::{ApiError, Career, OwnFigures};

use super::Casino;
use crate::{
    auth::Caller,
    figures,
    model::{PlayerId, Scope},
    store::{Db, StoreError, queries},
};

async fn career(db: &mut Db<'_, '_>, scope: Scope, player: PlayerId) -> Result<Career, StoreError> {
    let sum = db.hand_tally(scope, player).await?;
    Ok(figures::career(&sum, db.graph(scope, player).await?))
}

pub async fn own(casino: &Casino, caller: &Caller) -> Result<OwnFigures, ApiError> {
    let player = caller.id();
    let counting = !figures::catch_up(&casino.store, &[player]).await?;
    let read = queries!(casino.store.snapshot, db => Ok(OwnFigures {
        wallet: career(&mut db, Scope::Wallet, player).await?,
        nights: career(&mut db, Scope::Nights, player).await?,
        counting,
    }));
    Ok(read.await?)
}
