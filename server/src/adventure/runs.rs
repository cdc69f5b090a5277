//! Expeditions' logs.

use pete_shared::{
    adventure::{Beat, RunId, RunLine, RunLog, Token},
    protocol::{ApiError, ErrorCode},
};

use super::{Adventure, refused};
use crate::store::queries;

/// Prose is vetted now as well as when it is shown, as a dispatch's is.
pub async fn take(adventure: &Adventure, body: &[u8]) -> Result<(), ApiError> {
    let (store, mut beats) = (&adventure.node.store, Beat::read_batch(body).map_err(refused)?);
    let (_, roster) = adventure.roster.latest(store).await?;
    beats.iter_mut().for_each(|beat| beat.vet(&roster.names));
    Ok(queries!(store.write, db => db.add_beats(&beats, adventure.node.world.now()).await).await?)
}

pub async fn log(adventure: &Adventure, run: &RunId) -> Result<RunLog, ApiError> {
    let store = &adventure.node.store;
    let (_, roster) = adventure.roster.latest(store).await?;
    let mut beats = queries!(store.read, db => db.beats(run).await).await?;
    if beats.is_empty() {
        return Err(
            ErrorCode::NotFound.because("There is no log of that run. Only the latest are kept.")
        );
    }
    beats.iter_mut().for_each(|beat| beat.vet(&roster.names));
    Ok(RunLog { beats })
}

pub async fn latest(adventure: &Adventure, of: Option<Token>) -> Result<Vec<RunLine>, ApiError> {
    Ok(queries!(adventure.node.store.read, db => db.latest_runs(of).await).await?)
}
