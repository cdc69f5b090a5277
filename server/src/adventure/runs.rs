//! Expeditions' logs.

use std::time::Duration;

use pete_shared::{
    adventure::{Beat, RunId, RunLine, RunLog, Token},
    protocol::{ApiError, ErrorCode},
};

use super::{Adventure, refused};
use crate::store::queries;

/// The board may not yet show a run that began this lately.
const PUSH_LAG: Duration = Duration::from_mins(5);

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

/// A run whose `end` never came is over once its adventurer is back in town.
pub async fn latest(adventure: &Adventure, of: Option<Token>) -> Result<Vec<RunLine>, ApiError> {
    let store = &adventure.node.store;
    let (stamp, roster) = adventure.roster.latest(store).await?;
    let mut runs = queries!(store.read, db => db.latest_runs(of).await).await?;
    for run in
        runs.iter_mut().filter(|run| run.started_at.0 < (stamp.received_at - PUSH_LAG).seconds().0)
    {
        let who = run.token.as_ref().and_then(|token| roster.find(token));
        if who.is_some_and(|(who, _)| !who.is_on_expedition()) {
            run.outcome.get_or_insert_with(|| "ended".to_owned());
        }
    }
    Ok(runs)
}
