//! The feed for a caller who can hold no connection open.

use std::sync::Arc;

use pete_shared::{
    ids::Version,
    protocol::{ApiError, Frame, Poll, ServerMessage, Watch},
};

use super::{Casino, Feed};
use crate::{auth::Caller, store::queries};

/// Someone further behind than this gets the view alone.
const MOST_STEPS: u32 = 16;

/// What a new connection is told, with the events of the steps after `since` in its frame.
pub async fn poll(
    casino: &Arc<Casino>,
    caller: Option<Caller>,
    watch: Watch,
    since: Option<Version>,
) -> Result<Poll, ApiError> {
    let player = caller.as_ref().map(Caller::id);
    let mut messages = Feed::open(casino.clone(), caller, watch).await?.take();
    for message in &mut messages {
        let (ServerMessage::Frame(frame), Some(since)) = (message, since) else { continue };
        let Frame { table, events, .. } = &mut **frame;
        if (1..=MOST_STEPS).contains(&table.version.0.saturating_sub(since.0)) {
            let id = table.id;
            let mut steps =
                queries!(casino.store.read, db => db.reports_after(id, since).await).await?;
            steps.retain(|(version, _)| *version <= table.version);
            if steps.first().is_some_and(|(first, _)| *first == since.next()) {
                events.extend(steps.iter().flat_map(|(_, report)| report.events_for(player)));
            }
        }
    }
    Ok(Poll { messages })
}
