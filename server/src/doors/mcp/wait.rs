//! `wait_for_turn`, which follows the caller's feed for as long as one request may take.

use std::time::Duration;

use pete_shared::protocol::{Event, OwnEntry, PlayerState, ServerMessage, TournamentStatus, Watch};
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::time::{Instant, sleep_until};
use tokio_util::sync::CancellationToken;

use super::{
    McpCaller, legal,
    tools::{Arguments, Outcome, shown},
};
use crate::doors::{
    body::Fields,
    connection::{Connection, Wakeup},
};

const USUAL_SECONDS: u64 = 25;
/// Proxies and MCP clients give up on a request after a minute.
const MOST_SECONDS: u64 = 50;

#[derive(Deserialize, JsonSchema)]
pub struct Patience {
    /// 25 by default, and at most 50.
    timeout_seconds: Option<u64>,
}

impl McpCaller {
    pub async fn wait_for_turn(
        &self,
        arguments: Arguments,
        cancelled: &CancellationToken,
    ) -> Outcome {
        let Patience { timeout_seconds } = Fields(arguments).read()?;
        let seconds = timeout_seconds.unwrap_or(USUAL_SECONDS).min(MOST_SECONDS);
        let deadline = Instant::now() + Duration::from_secs(seconds);
        let (casino, caller) = (self.casino.clone(), Some(self.caller.clone()));
        // Opened before the state is read, so that no step falls between the two.
        let mut connection =
            Connection::open(casino, caller, self.address, Watch::default()).await?;
        let mut events: Vec<Event> = Vec::new();
        let mut state = self.state().await?;
        while !is_over(&state) {
            let wakeup = tokio::select! {
                wakeup = connection.wakeup() => wakeup,
                () = sleep_until(deadline) => break,
                () = cancelled.cancelled() => break,
            };
            if matches!(wakeup, Wakeup::Ping) {
                continue;
            }
            let Some(messages) = connection.answer(wakeup).await else { break };
            events.extend(events_in(messages));
            state = self.state().await?;
        }
        connection.feed.check_credential().await?;
        // The state can be ahead of the feed.
        connection.feed.catch_up().await?;
        events.extend(events_in(connection.feed.take()));
        let timed_out = !is_over(&state);
        let mut shown = shown(&PlayerState { events, ..state });
        shown["timed_out"] = timed_out.into();
        Ok(shown)
    }
}

/// Someone who is in no game still waits for a tournament of theirs to start.
fn is_over(state: &PlayerState) -> bool {
    let is_to_come = |entry: &OwnEntry| entry.status == TournamentStatus::Registering;
    (state.game.is_none() && !state.tournaments.iter().any(is_to_come))
        || legal::is_your_turn(state)
}

fn events_in(messages: Vec<ServerMessage>) -> impl Iterator<Item = Event> {
    messages.into_iter().flat_map(|message| match message {
        ServerMessage::Frame(frame) => frame.events,
        _ => Vec::new(),
    })
}
