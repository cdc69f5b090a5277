//! News from the adventure.

use pete_shared::{
    adventure::{Dispatch, Report},
    protocol::{ApiError, ErrorCode},
};

use super::refused;
use crate::{casino::Casino, store::queries};

pub async fn take(casino: &Casino, body: &[u8]) -> Result<(), ApiError> {
    let mut report = Report::read(body).map_err(refused)?;
    if report.occurred_at <= 0 {
        report.occurred_at = casino.world.now().seconds().0;
    }
    // Now as well as when it is shown, since a bystander may join or leave the board in between.
    report.vet(&casino.adventure.roster.latest(&casino.store).await?.1.names);
    Ok(queries!(casino.store.write, db => db.add_dispatch(&report).await).await?)
}

/// Newest first.
pub async fn latest(casino: &Casino) -> Result<Vec<Dispatch>, ApiError> {
    let (_, roster) = casino.adventure.roster.latest(&casino.store).await?;
    let reports = queries!(casino.store.read, db => db.latest_dispatches().await).await?;
    Ok(reports.into_iter().map(|report| report.told(&roster.names)).collect())
}

pub async fn one(casino: &Casino, guid: String) -> Result<Dispatch, ApiError> {
    let (_, roster) = casino.adventure.roster.latest(&casino.store).await?;
    let report = queries!(casino.store.read, db => db.dispatch(guid).await).await?;
    report
        .map(|report| report.told(&roster.names))
        .ok_or_else(|| ErrorCode::NotFound.because("There is no such dispatch."))
}
