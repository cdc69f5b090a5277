//! A log of steps that have outlived their hour, which a server prunes from the moment it starts.

use pete_shared::{protocol::Bank, time::Timestamp};

use crate::{
    model::{PlayerId, StepReport},
    settings::DatabaseUrl,
    store::{Access, LoggedStep, NodeId, Store, queries},
};

const AT_ONCE: usize = 50_000;
const LONG_AGO: Timestamp = Timestamp(0);

pub async fn write(database: &DatabaseUrl, count: u32) -> anyhow::Result<()> {
    let store = Store::new(database.open(Bank::House).await?);
    for first in (0..count).step_by(AT_ONCE) {
        let written = queries!(store.run_aside(Access::Batch), db => {
            let report = &StepReport::touching(PlayerId(0));
            let step = |_: u32| LoggedStep { at: None, by: None, report, now: LONG_AGO };
            let steps: Vec<LoggedStep> = (first..count).take(AT_ONCE).map(step).collect();
            db.log_steps(&steps, NodeId::COMMAND_LINE).await
        });
        written.await?;
    }
    store.close().await;
    Ok(())
}

pub async fn left(database: &DatabaseUrl) -> anyhow::Result<u32> {
    let store = Store::new(database.inspect().await?);
    let left = queries!(store.read, db => db.steps_before(Timestamp(LONG_AGO.0 + 1)).await).await?;
    store.close().await;
    Ok(left)
}
