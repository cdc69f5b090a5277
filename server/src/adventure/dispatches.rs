//! News from the adventure.

use pete_shared::{
    adventure::{Dispatch, Report},
    protocol::{ApiError, ErrorCode},
};

use super::{Adventure, refused};
use crate::store::queries;

pub async fn take(adventure: &Adventure, body: &[u8]) -> Result<(), ApiError> {
    let mut report = Report::read(body).map_err(refused)?;
    if report.occurred_at <= 0 {
        report.occurred_at = adventure.node.world.now().seconds().0;
    }
    // Now as well as when it is shown, since a bystander may join or leave the board in between.
    report.vet(&adventure.roster.latest(&adventure.node.store).await?.1.names);
    Ok(queries!(adventure.node.store.write, db => db.add_dispatch(&report).await).await?)
}

/// Newest first.
pub async fn latest(adventure: &Adventure) -> Result<Vec<Dispatch>, ApiError> {
    let (_, roster) = adventure.roster.latest(&adventure.node.store).await?;
    let reports = queries!(adventure.node.store.read, db => db.latest_dispatches().await).await?;
    Ok(reports.into_iter().map(|report| report.told(&roster.names)).collect())
}

pub async fn one(adventure: &Adventure, guid: String) -> Result<Dispatch, ApiError> {
    let (_, roster) = adventure.roster.latest(&adventure.node.store).await?;
    let report = queries!(adventure.node.store.read, db => db.dispatch(guid).await).await?;
    report
        .map(|report| report.told(&roster.names))
        .ok_or_else(|| ErrorCode::NotFound.because("There is no such dispatch."))
}
